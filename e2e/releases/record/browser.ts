const ENTITIES = { "&quot;": '"', "&#x27;": "'", "&lt;": "<", "&gt;": ">", "&amp;": "&" };
const decoded = (text: string) => text.replace(/&[#\w]+;/g, (entity) => ENTITIES[entity] ?? entity);

/** Sends the form of a page that has these fields, as a browser without scripts does. The API has no call for some. */
export async function submitForm(url: string, fields: Readonly<Record<string, string>>, cookie = "") {
  const page = await (await fetch(url, { headers: { cookie } })).text();
  const form = page
    .match(/<form.*?<\/form>/gs)
    ?.find((html) => Object.keys(fields).every((name) => html.includes(`name="${name}"`)));
  if (!form) throw new Error(`${url} has no form with ${Object.keys(fields).join(", ")}.`);

  const body = new FormData();
  for (const [, name, value = ""] of form.matchAll(/<input type="hidden" name="(.*?)"(?: value="(.*?)")?/g))
    body.set(decoded(name), decoded(value));
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  const headers = { cookie, origin: new URL(url).origin };
  const response = await fetch(url, { method: "POST", headers, body, redirect: "manual" });
  if (response.status !== 303) throw new Error(`The form of ${url} was refused (${response.status}).`);
}

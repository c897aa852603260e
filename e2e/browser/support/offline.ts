// Sends a form as someone on a bad connection does: in vain while offline, and then again.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, type Locator, type Page } from "@playwright/test";

/** By field name. `true` ticks a box. */
type Fields = Record<string, string | true>;

const valuesIn = (form: Locator) =>
  form.evaluate((element: HTMLFormElement) =>
    // The effect is worked out again, and the others are React's own.
    [...new FormData(element)].filter(([name]) => name !== "effect" && name[0] !== "$"),
  );

async function fill(form: Locator, fields: Fields) {
  for (const [name, value] of Object.entries(fields)) {
    const field = form.locator(`[name="${name}"]`).first();
    if (value === true) await field.check();
    else if (await field.evaluate(({ tagName }) => tagName === "SELECT")) await field.selectOption(value);
    else await field.fill(value);
  }
}

/** Fills in the form of the first button with this name, and checks that it outlives a cut. Gives the button. */
export async function tryOffline(within: Page | Locator, name: string | RegExp, fields: Fields = {}) {
  const button = within
    .locator("form")
    .getByRole("button", { name, exact: true, includeHidden: true })
    .first();
  const form = button.locator("xpath=ancestor::form[1]");
  const context = button.page().context();
  // Until React has taken the page over, the browser would send the form by itself.
  await expect
    .poll(() => button.evaluate((element) => Object.keys(element).join()), { intervals: [20] })
    .toContain("__reactProps");
  await button.evaluate((element) => {
    for (let at = element.closest("details"); at; at = at.parentElement.closest("details")) at.open = true;
  });
  await fill(form, fields);
  const typed = await valuesIn(form);

  const noAnswer = button.page().getByText(/did not answer|hub was lost/);
  // A decision's button waits for its effect, which may be asked for again just as the connection goes or the click lands.
  await expect(async () => {
    await context.setOffline(false);
    await button.click({ trial: true });
    await context.setOffline(true);
    await button.click({ timeout: 3000 });
    await expect(noAnswer.first()).toBeVisible({ timeout: 10_000 });
  }).toPass({ timeout: 60_000 });
  expect(await valuesIn(form)).toEqual(typed);
  await context.setOffline(false);
  return button;
}

/** The ids of the server actions that `send` has seen succeed. */
const succeeded = new Set<string>();

/** For a form with a server action, which must succeed at the second try. */
export async function send(within: Page | Locator, name: string | RegExp, fields: Fields = {}) {
  const button = await tryOffline(within, name, fields);
  const page = button.page();
  const form = await button.locator("xpath=ancestor::form[1]").elementHandle();
  let outcome: string | undefined;
  await page.route("**", async (route) => {
    const action = route.request().headers()["next-action"];
    if (!action || route.request().postData()?.includes("previewEffect")) return route.fallback();
    const response = await route.fetch();
    const text = await response.text();
    await route.fulfill({ response });
    const isDone = "x-action-redirect" in response.headers() || text.includes('{"status":"done"');
    if (isDone) succeeded.add(action);
    outcome = isDone ? "done" : (/"status":"refused".*/.exec(text)?.[0] ?? text);
  });
  await button.click();
  await expect.poll(() => outcome, { intervals: [20] }).toBeDefined();
  expect(outcome, String(name)).toBe("done");
  await page.waitForFunction((sent) => !sent.isConnected || !sent.querySelector("[role=alert]"), form);
  await page.unrouteAll({ behavior: "ignoreErrors" });
}

/** The names of the built hub's server actions that `send` has not seen succeed. */
export async function actionsNotSent(): Promise<string[]> {
  const [build] = /hub-\w+/.exec(await readFile("dist/hub.mjs", "utf8"));
  const manifest = join("dist", build, "web/.next/server/server-reference-manifest.json");
  const { node: actions } = JSON.parse(await readFile(manifest, "utf8"));
  return Object.keys(actions)
    .filter((id) => !succeeded.has(id))
    .map((id) => actions[id].exportedName)
    .sort();
}

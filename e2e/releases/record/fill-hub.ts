import { type Entries, zipOf } from "@/test/archives";
import { ADMIN } from "@/test/hub-process";
import { signIn } from "@/test/sign-in";
import { type Api, apiOf } from "../programs";
import { submitForm } from "./browser";
import { GUARD, HOUSE_RULES, skill, skillsPlugin } from "./packages";

const SCOPES = ["read", "publish", "review", "manage"];
const GUARD_ACCEPTED_FOR = ["codex", "opencode", "skills"];

/** The secrets of a throwaway hub, by which a test gets into it. */
export type Credentials = Awaited<ReturnType<typeof fillHub>>;

/** Uses an empty hub as two teams would. The tests rely on these names, so add to the story and rename nothing. */
export async function fillHub(url: string, webhookUrl: string) {
  const admin = apiOf(url, ADMIN.token);
  await admin("POST /teams", { slug: "platform", description: "Shared tools" });
  await admin("POST /teams", { slug: "data" });
  const webhook = await admin("POST /teams/platform/webhooks", { url: webhookUrl });

  const people = {
    admin: ADMIN,
    owner: await invite(url, "owner", "data", "owner"),
    reviewer: await invite(url, "reviewer", "platform", "reviewer"),
    publisher: await invite(url, "publisher", "platform", "publisher"),
    reader: await invite(url, "reader", "platform", "reader"),
    suspended: await invite(url, "suspended", "platform", "reader"),
  };
  const as = (name: keyof typeof people) => apiOf(url, people[name].token);
  const [owner, reviewer, publisher, reader] = [as("owner"), as("reviewer"), as("publisher"), as("reader")];

  const service = await admin("POST /teams/platform/service-accounts", { name: "ci", role: "publisher" });
  const ci = await admin(`POST /teams/platform/service-accounts/${service.id}/tokens`, { name: "Pipeline" });
  const revokedToken = await reader("POST /tokens", { name: "Leaked" });
  await reader(`DELETE /tokens/${revokedToken.id}`);

  const keys = {
    reader: (await reader("POST /collections/platform/all/keys", { name: "Laptop" })).key,
    suspended: (await as("suspended")("POST /collections/platform/all/keys", {})).key,
  };
  await publishPackages({ admin, owner, reviewer, publisher, ci: apiOf(url, ci.token) });
  await reader("PUT /packages/platform/lint/follow");
  const stableKeys = await makeCollection(url, admin, reviewer);
  await admin(`POST /users/${(await as("suspended")("GET /me")).id}/suspend`);

  return {
    people,
    tokens: { service: ci.token, revoked: revokedToken.token },
    keys: { ...keys, ...stableKeys },
    webhook: { id: webhook.id, secret: webhook.secret },
  };
}

async function invite(url: string, name: string, team: string, role: string) {
  const account = { email: `${name}@example.com`, password: `password of the ${name}` };
  const invitation = await apiOf(url, ADMIN.token)(`POST /teams/${team}/invitations`, {
    role,
    email: account.email,
  });
  await submitForm(invitation.url, { name, ...account });
  const browser = apiOf(url, { cookie: await signIn(url, account.email, account.password) });
  const { token } = await browser("POST /tokens", { name: "Terminal", scopes: SCOPES });
  return { ...account, token };
}

async function submit(author: Api, team: string, files: Entries, query = "") {
  const { packages } = await author(`POST /teams/${team}/uploads${query}`, zipOf(files));
  const [{ name, version, digest }] = packages;
  const path = `/packages/${team}/${name}/versions/${version}`;
  return {
    path,
    approve: (approver: Api, more = {}) => approver(`POST ${path}/approve`, { digest, ...more }),
  };
}

async function publishPackages({ admin, owner, reviewer, publisher, ci }: Record<string, Api>) {
  const lint = (version: string, author = publisher) =>
    submit(author, "platform", skillsPlugin("lint", version, ["lint", "review"]));
  const because = (reason: string) => ({ reason });

  await (await lint("1.0.0")).approve(reviewer);
  await (await lint("1.1.0", ci)).approve(reviewer);
  await reviewer("PUT /packages/platform/lint/tags/stable", { version: "1.0.0" });
  for (const [version, verb] of Object.entries({ "1.2.0": "yank", "1.3.0": "revoke" })) {
    const { path, approve } = await lint(version);
    await approve(reviewer);
    await reviewer(`POST ${path}/${verb}`, because("It breaks the build."));
  }
  await reviewer(`POST ${(await lint("1.4.0")).path}/reject`, because("Out of scope."));
  const sentBack = await lint("1.5.0");
  await reviewer(`POST ${sentBack.path}/comments`, {
    body: "Say when.",
    path: "skills/lint/SKILL.md",
    line: 3,
  });
  await reviewer(`POST ${sentBack.path}/request-changes`, because("See the comment."));
  await admin(`POST ${(await lint("1.6.0")).path}/purge`, because("It held private text."));
  await lint("2.0.0");

  await (await submit(publisher, "platform", GUARD)).approve(reviewer, { acceptLosses: GUARD_ACCEPTED_FOR });
  const houseRules = await submit(admin, "platform", HOUSE_RULES, "?name=house-rules");
  await houseRules.approve(admin, { override: "The reviewer is away." });
  await (await submit(publisher, "platform", { "SKILL.md": skill("retired", "Old advice.") })).approve(
    reviewer,
  );

  // Its skill `review` has the name of one in platform/lint.
  await (await submit(owner, "data", skillsPlugin("kit", "1.0.0", ["query", "review"]))).approve(admin);
  await owner("PATCH /packages/data/kit", { visibility: "hub" });
  await (await submit(owner, "data", { "SKILL.md": skill("private", "For this team alone.") })).approve(
    admin,
  );
}

async function makeCollection(url: string, admin: Api, reviewer: Api) {
  const stable = "/collections/platform/stable";
  await reviewer("POST /collections", { team: "platform", name: "stable" });
  const service = await admin(`POST ${stable}/keys`, { name: "Fleet", service: true, expiresInDays: 30 });
  const revoked = await reviewer(`POST ${stable}/keys`, { name: "Lost laptop" });
  await reviewer(`DELETE ${stable}/keys/${revoked.id}`);

  // The order is not the alphabet's, so a hub that allotted the names anew would give others.
  const entries = {
    "platform/lint": { tag: "stable" },
    "data/kit": { pin: "1.0.0" },
    "platform/guard": { range: "^1" },
    "platform/retired": {},
  };
  for (const [name, selector] of Object.entries(entries)) {
    await reviewer(`PUT ${stable}/entries/${name}`, selector);
    // Only a name that was served is withdrawn later.
    await fetch(`${url}/k/${service.key}/.well-known/agent-skills/index.json`);
    await fetch(`${url}/k/${service.key}/marketplace.json`);
  }
  await reviewer(`DELETE ${stable}/entries/platform/retired`);
  return { service: service.key, revoked: revoked.key };
}

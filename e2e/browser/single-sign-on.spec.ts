import { test as base, expect } from "@playwright/test";
import { startHub } from "@/test/hub-process";
import { startGitHub } from "./support/github";
import { browsable, post, press, publishApproved, signIn, snippet } from "./support/hub";
import { startOidc } from "./support/oidc";
import { gitGuard, RELEASE_NOTES } from "./support/packages";
import { expectUsable } from "./support/usable";

let hub;
let oidc;
let github;

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  baseURL: ({}, use) => use(hub && browsable(hub.url)),
  /** A second browser, in which the first admin is signed in with a password. */
  async admin({ browser, baseURL }, use) {
    const page = await (await browser.newContext({ baseURL })).newPage();
    page.on("dialog", (dialog) => dialog.accept());
    await signIn(page);
    await use(page);
    await page.context().close();
  },
});

test.beforeAll(async () => {
  [oidc, github] = await Promise.all([startOidc(), startGitHub()]);
  const env = {
    ...oidc.settings,
    ...github.settings,
    SKILLCRIB_OIDC_NAME: "Company",
    SKILLCRIB_OIDC_TIMEOUT_SECONDS: "5",
  };
  hub = await startHub({ env });
  await post(hub, "/teams", { slug: "platform" });
  await publishApproved(hub, "platform", RELEASE_NOTES);
});

test.beforeEach(() => {
  oidc.misbehave();
  oidc.register(browsable(hub.url));
});

test.afterAll(async () => {
  await hub?.stop();
  oidc?.stop();
  github?.stop();
});

const continueWith = (page, name) => page.getByRole("link", { name: `Continue with ${name}` }).click();
const alertOf = (page) => page.getByRole("main").getByRole("alert");

async function logInAs(page, login, claims = {}) {
  oidc.people[login] = { name: login, email: `${login}@example.com`, email_verified: true, ...claims };
  await continueWith(page, "Company");
  await page.getByLabel("User name").fill(login);
  await press(page, "Log in");
}

test("a person lands in the mapped team, and a SCIM deactivation ends their cookie, token and pull key", async ({
  page,
  admin,
  baseURL,
}) => {
  await admin.goto("/admin/sign-in");
  await admin.getByLabel("Group", { exact: true }).fill("Engineering");
  await admin.getByLabel("Role").selectOption("publisher");
  await press(admin, "Map the group");
  await expect(admin.getByText("engineering gives publisher in platform")).toBeVisible();
  await press(admin, "Make SCIM token");
  const scimHeaders = {
    authorization: `Bearer ${await snippet(admin, "SCIM token")}`,
    "content-type": "application/scim+json",
  };
  const scimUrl = await snippet(admin, "SCIM address");
  await expectUsable(admin);

  await page.goto("/teams/platform");
  await expectUsable(page);
  await logInAs(page, "engineer", { groups: ["Engineering"] });
  await expect(page).toHaveURL("/teams/platform");
  await expect(page.getByRole("listitem").filter({ hasText: "(you)" })).toContainText(
    /engineer@example.com · from a group.*publisher/,
  );

  const make = async (path) =>
    (
      await page.request.post(`/api/v1${path}`, { headers: { origin: baseURL }, data: { name: "Mine" } })
    ).json();
  const { token } = await make("/tokens");
  const { key } = await make("/collections/platform/all/keys");
  const statuses = async () => ({
    cookie: (await page.request.get("/api/v1/me")).status(),
    token: (await fetch(`${hub.url}/api/v1/me`, { headers: { authorization: `Bearer ${token}` } })).status,
    key: (await fetch(`${hub.url}/k/${key}/skills/index.json`)).status,
  });
  expect(await statuses()).toEqual({ cookie: 200, token: 200, key: 200 });

  const filter = new URLSearchParams({ filter: 'userName eq "engineer@example.com"' });
  const { Resources } = await (await fetch(`${scimUrl}/Users?${filter}`, { headers: scimHeaders })).json();
  const body = JSON.stringify({ Operations: [{ op: "Replace", path: "active", value: "False" }] });
  const deactivated = await fetch(Resources[0].meta.location, {
    method: "PATCH",
    headers: scimHeaders,
    body,
  });
  expect(deactivated.headers.get("content-type")).toBe("application/scim+json");
  expect(await deactivated.json()).toMatchObject({ active: false });
  expect(await statuses()).toEqual({ cookie: 401, token: 401, key: 404 });

  await page.goto("/teams/platform");
  await continueWith(page, "Company");
  await expect(alertOf(page)).toContainText("Your account is suspended");
  await admin.goto(`/admin/people/${Resources[0].id}`);
  await expect(admin.getByText("The identity provider ended this person's access")).toBeVisible();
});

test("an unverified address does not open the account that has it", async ({ page, admin }) => {
  await page.goto("/sign-in");
  await logInAs(page, "lookalike", { email: "admin@example.com", email_verified: false });
  await expect(alertOf(page)).toContainText("has not verified your email address");
  await admin.goto("/admin/sign-in");
  await expect(
    admin.getByText(/admin@example.com could not sign in.*SKILLCRIB_OIDC_TRUST_EMAIL/),
  ).toBeVisible();
  expect((await page.request.get("/api/v1/me")).status()).toBe(401);
});

test("an invitation admits someone whom no group does", async ({ page }) => {
  await page.goto(browsable((await post(hub, "/teams/platform/invitations", { role: "reviewer" })).url));
  await logInAs(page, "guest");
  await expect(page).toHaveURL("/teams/platform");
  await expect(page.getByRole("listitem").filter({ hasText: "(you)" })).toContainText("reviewer");
});

test("a cancelled or stale attempt is explained, and is not held against the provider", async ({
  page,
  context,
  admin,
}) => {
  await page.goto("/sign-in");
  await continueWith(page, "Company");
  await press(page, "Cancel");
  await expect(alertOf(page)).toContainText("You may have cancelled");

  await continueWith(page, "Company");
  await expect(page.getByLabel("User name")).toBeVisible();
  await context.clearCookies({ domain: "localhost" });
  await page.getByLabel("User name").fill("guest");
  await press(page, "Log in");
  await expect(alertOf(page)).toContainText("That attempt has expired");
  await admin.goto("/admin");
  await expect(admin.getByText("Failing")).toHaveCount(0);
});

test("a provider that is slow, down or wrong stops nothing else, and the admin sees why", async ({
  page,
  admin,
}) => {
  const expectFailure = async (cause) => {
    await expect(alertOf(page)).toContainText("did not answer as it should");
    await admin.goto("/admin");
    await expect(admin.getByRole("listitem").filter({ hasText: "Failing" })).toContainText(cause);
    await page.goto("/sign-in");
  };

  oidc.misbehave(() => {});
  await page.goto("/sign-in");
  await continueWith(page, "Company");
  await expectFailure("did not answer within 5 s");
  await signIn(page);
  await publishApproved(hub, "platform", gitGuard());
  const { key } = await post(hub, "/collections/platform/all/keys", {});
  expect(await (await fetch(`${hub.url}/k/${key}/plugins/index.json`)).text()).toContain("git-guard");
  await page.context().clearCookies();
  await page.goto("/sign-in");

  oidc.misbehave((request) => request.socket.destroy());
  await continueWith(page, "Company");
  await expectFailure("could not be reached");

  oidc.misbehave((_, response) =>
    response.setHeader("content-type", "application/json").end('{"issuer": "https://other.example.com"}'),
  );
  await continueWith(page, "Company");
  await expectFailure("https://other.example.com");

  oidc.misbehave();
  oidc.register(browsable(hub.url), { client_secret: "rotated at the provider" });
  await logInAs(page, "guest");
  await expectFailure("invalid_client");
  await expectUsable(admin);
  expect(hub.output()).not.toContain(oidc.settings.SKILLCRIB_OIDC_CLIENT_SECRET);
});

test("GitHub gives verified addresses only, and teams from every page", async ({ page, admin }) => {
  await post(hub, "/group-mappings", {
    source: "github",
    group: "acme/team-120",
    team: "platform",
    role: "reader",
  });
  const teams = Array.from({ length: 121 }, (_, n) => ({
    slug: `team-${n}`,
    organization: { login: "Acme" },
  }));
  const emails = [
    { email: "admin@example.com", verified: false, primary: true },
    { email: "octo@example.com", verified: true, primary: false },
  ];
  Object.assign(github.account, { emails, teams: undefined });
  await page.goto("/teams/platform");
  await continueWith(page, "GitHub");
  await expect(alertOf(page)).toContainText("did not answer as it should");
  await admin.goto("/admin");
  await expect(admin.getByText("/api/v3/user/teams answered with status 404")).toBeVisible();

  Object.assign(github.account, { teams });
  await continueWith(page, "GitHub");
  await expect(page.getByRole("listitem").filter({ hasText: "(you)" })).toContainText(
    /octo@example.com · from a group.*reader/,
  );
});

test("passwords go off only once the admin has used single sign-on", async ({ page, admin }) => {
  await admin.goto("/admin/sign-in");
  await press(admin, "Turn passwords off");
  await expect(alertOf(admin)).toContainText("Sign in through single sign-on yourself first");

  oidc.people.admin = { email: "admin@example.com", email_verified: true };
  await admin.goto("/settings/account");
  await admin.getByRole("main").getByRole("link", { name: "Connect" }).first().click();
  await admin.getByLabel("User name").fill("admin");
  await press(admin, "Log in");
  await expect(admin.getByText("Connected")).toBeVisible();

  await admin.goto("/admin/sign-in");
  await press(admin, "Turn passwords off");
  await expect(admin.getByRole("button", { name: "Turn passwords on" })).toBeVisible();
  await page.goto("/sign-in");
  await expect(page.getByRole("link", { name: "Continue with Company" })).toBeVisible();
  await expect(page.getByLabel("Password")).toHaveCount(0);
  await press(admin, "Turn passwords on");
  await expect(admin.getByRole("button", { name: "Turn passwords off" })).toBeVisible();
});

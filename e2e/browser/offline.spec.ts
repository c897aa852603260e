// Every form of the hub is sent offline, and then online. The last test fails until each server action has a line here.

import { once } from "node:events";
import { expect, test } from "@playwright/test";
import { SMTPServer } from "smtp-server";
import { withDatabase } from "@/lib/server/reach-database";
import { readSettings } from "@/lib/server/settings";
import { openGitHost } from "@/test/git-host";
import { ADMIN, startHub } from "@/test/hub-process";
import { openReceiver } from "@/test/loopback";
import { browsable, post, press, publishApproved, signIn, snippet, submit } from "./support/hub";
import { actionsNotSent, send, tryOffline } from "./support/offline";
import { startOidc } from "./support/oidc";
import { gitGuard, skill } from "./support/packages";

let hub;
let outside;
/** The first admin's page, and that of a colleague who owns the team `other`. */
let admin;
let colleague;

const COLLEAGUE = { name: "Colleague", email: "colleague@example.com", password: ADMIN.password };
const TOKEN = `ghp_${"a1B2c3D4e5F6".repeat(3)}`;

test.describe.configure({ mode: "serial" });

const skillNamed = (name, body?) => ({ [`${name}/SKILL.md`]: skill(name, `Use for ${name}.`, body) });
const inDatabase = (query) =>
  withDatabase(readSettings({}, { data: hub.dataDir }), (_, sql) => sql.unsafe(query));
const main = (page) => page.getByRole("main");

async function aPage(browser, url = hub.url) {
  const page = await (await browser.newContext({ baseURL: browsable(url) })).newPage();
  page.on("dialog", (dialog) => dialog.accept());
  return page;
}

/** Opens a page, and sends these forms in turn. Each is a button's name, alone or with its fields. */
async function sendOn(page, path, ...forms) {
  await page.goto(path);
  for (const form of forms) await send(main(page), ...[form].flat());
}

async function sendInDialog(page, opener, verb) {
  await expect(async () => {
    await page.getByRole("button", { name: opener }).first().click();
    await expect(page.getByRole("dialog")).toBeVisible({ timeout: 500 });
  }).toPass({ timeout: 30_000 });
  await send(page.getByRole("dialog"), verb);
}

test.beforeAll(async ({ browser }) => {
  const mail = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    closeTimeout: 1,
    onData: (stream, _, done) => stream.on("end", done).resume(),
  });
  await once(mail.listen(0, "127.0.0.1"), "listening");
  outside = { mail, oidc: await startOidc(), git: await openGitHost(), receiver: await openReceiver() };
  hub = await startHub({
    env: {
      ...outside.oidc.settings,
      SKILLCRIB_ALLOWED_HOSTS: "127.0.0.1",
      SKILLCRIB_SMTP_URL: `smtp://127.0.0.1:${mail.server.address().port}`,
      SKILLCRIB_MAIL_FROM: "hub@example.com",
      SKILLCRIB_MAX_WRITES_PER_MINUTE: "100000",
    },
  });
  outside.oidc.register(browsable(hub.url));
  [admin, colleague] = [await aPage(browser), await aPage(browser)];
});

test.afterAll(async () => {
  for (const page of [admin, colleague]) await page?.context().close();
  await hub?.stop();
  outside.oidc.stop();
  await Promise.all([outside.git.close(), outside.receiver.close(), outside.mail.close()]);
});

test("setting up, signing in and joining", async ({ browser }) => {
  const empty = await startHub({ bootstrap: false });
  const first = await aPage(browser, empty.url);
  await sendOn(first, browsable(empty.setupUrl), ["Create admin account", COLLEAGUE]).finally(() =>
    empty.stop(),
  );
  await first.context().close();

  await sendOn(admin, "/sign-in", ["Sign in", { email: ADMIN.email, password: ADMIN.password }]);
  await sendOn(admin, "/teams/new", ["Create team", { slug: "ours", description: "Our tools." }]);
  await sendOn(admin, "/", "Submit the examples to ours");
  await sendOn(admin, "/teams/ours", "Make invitation link", "Withdraw", [
    "Make invitation link",
    { role: "reader" },
  ]);
  const invitation = await snippet(admin, "Invitation link");
  await sendOn(colleague, browsable(invitation), ["Create account and join", COLLEAGUE]);
  await press(colleague, "Account menu");
  await send(colleague, "Sign out");
  await sendOn(colleague, "/forgot-password", ["Mail me a link", { email: COLLEAGUE.email }]);
  await signIn(colleague, COLLEAGUE);
  await post(hub, "/teams", { slug: "other" });
  await sendOn(admin, "/teams/other", ["Add to the team", { email: COLLEAGUE.email, role: "owner" }]);
});

test("a person's own settings", async () => {
  const passwords = { currentPassword: COLLEAGUE.password, newPassword: "another password" };
  await sendOn(
    colleague,
    "/settings/account",
    ["Save name and address", { name: "Colleague" }],
    ["Change password", passwords],
  );
  await sendOn(colleague, "/settings/notifications", "Save");
  await sendOn(colleague, "/settings/tokens", ["Create token", { name: "Laptop" }], "Revoke Laptop");
  const { code } = await post(hub, "/logins", { name: "A terminal" });
  await colleague.goto("/device");
  await (await tryOffline(colleague, "Continue", { code })).click();
  await send(colleague, "Approve");
});

test("publishing, writing and reviewing", async () => {
  await admin.goto("/publish?team=ours");
  await tryOffline(admin, "Check the text", { text: skill("pasted", "Use for pasting.") });
  await expect(admin.getByText("This may not have been sent")).toBeVisible();
  await press(admin, "Check again");
  await (await tryOffline(admin, "Submit for review", { notes: "The first." })).click();
  await expect(admin.getByText("1 package submitted")).toBeVisible();
  await sendOn(admin, "/packages/ours/pasted/versions", ["Save", { releaseNotes: "Better." }]);
  await sendOn(admin, "/packages/ours/pasted/0.1.0", "Withdraw", "Ask again");

  await send(main(admin), "Edit");
  await press(admin, "New file");
  await (await tryOffline(admin, "Add", { path: "notes.md" })).click();
  await expect(admin.getByRole("textbox", { name: "Text of notes.md" })).toBeVisible();
  await press(admin, "Review and submit");
  await (await tryOffline(admin, "Submit for review", { notes: "With notes." })).click();
  await expect(admin.getByText("1 package submitted")).toBeVisible();
  await sendOn(admin, "/write", ["Start writing", { name: "written" }]);
  await sendOn(admin, "/write", "Remove the draft of written");

  await submit(hub, "ours", { ...gitGuard("1.0.0", "guard"), "README.md": "Turned \u202e around.\n" });
  await sendOn(
    admin,
    "/review/ours/guard/1.0.0",
    ["Accept finding", { reason: "It is an example." }],
    "Reopen finding",
    ["Post comment", { body: "Why?" }],
    ["Send reply", { body: "Because." }],
    "Resolve",
  );
  await admin.getByRole("button", { name: "Comment", exact: true }).first().click();
  await send(admin, "Add comment", { body: "Here." });
  await send(admin, "Approve", { reason: "Good.", override: "Nobody else reviews." });
  await sendOn(admin, "/review/ours/pasted/0.1.1", ["Request changes", { reason: "Say more." }]);
  await submit(hub, "ours", skillNamed("plain"));
  await admin.goto("/review");
  await admin.getByRole("checkbox", { name: /plain/ }).check();
  await send(admin, "Approve selected", { override: "Nobody else reviews." });

  await inDatabase(`insert into bundles select (jsonb_populate_record(b, jsonb_build_object(
    'id', gen_random_uuid(), 'status', 'held', 'digest', (select digest from versions where id = b.version_id)))).*
    from bundles b where target = 'codex' limit 1`);
  await sendOn(admin, "/review", ["Release selected", { id: true, override: "Nobody else reviews." }]);
});

test("a package's pages", async () => {
  const guard = "/packages/ours/guard";
  await sendOn(
    admin,
    `${guard}/1.0.0/manage`,
    ["Deprecate", { deprecation: "Old." }],
    "Archive",
    "Bring it back",
  );
  await admin.locator("[name=visibility][value=hub]").first().check();
  await send(admin, "Save visibility");
  await sendOn(colleague, guard, "Follow", /^Show the .* command$/);
  await sendOn(colleague, "/review/ours/guard/1.0.0", "Approve for this team");
  await sendOn(colleague, `${guard}/feedback`, ["Send", { body: "Thank you." }]);
  await sendOn(admin, `${guard}/feedback`, ["Mark as done", { answer: "Gladly." }]);
  await sendOn(colleague, "/inbox", "Mark all as read");
  await colleague.request.post(`/api/v1${guard}/versions/1.0.0/proposals`, {
    headers: { origin: browsable(hub.url) },
    data: { files: [{ path: "README.md", content: btoa("Mended.\n") }] },
  });
  await sendOn(admin, `${guard}/feedback`, "Submit this change for review");
  await sendOn(admin, `${guard}/tags`, ["Set the tag", { tag: "stable" }]);
  await sendInDialog(admin, "Remove the tag stable", "Remove");

  for (const body of ["One.", "Two."]) await publishApproved(hub, "ours", skillNamed("faulty", body));
  const reason = "It is wrong.";
  await sendOn(
    admin,
    "/packages/ours/faulty/0.1.0/manage",
    ["Yank", { reason }],
    "Restore",
    ["Revoke", { reason }],
    ["Purge", { reason }],
  );
  await admin.goto("/packages/ours/faulty/recall");
  await (await tryOffline(admin, "Preview", { range: "0.1.1" })).click();
  await send(admin, /^Recall /, { reason });

  await sendOn(admin, "/packages/ours/pasted/0.1.0/manage", ["Rename", { name: "renamed" }]);
  await sendOn(admin, "/packages/ours/renamed/0.1.0/manage", "Delete the package");
  await publishApproved(hub, "other", skillNamed("moving"));
  for (const answer of ["Decline", "Take it"]) {
    await sendOn(
      colleague,
      "/packages/other/moving/0.1.0/manage",
      ["Move", { team: "ours" }],
      "Take the offer back",
      ["Move", { team: "ours" }],
    );
    await sendOn(admin, "/teams/ours", answer);
  }
  await sendOn(admin, "/packages/ours/moving/0.1.0/manage", "Stop sharing it with them");
});

test("collections, keys and mirrors", async () => {
  const picks = "/collections/ours/picks";
  await sendOn(admin, "/collections/new", ["Create collection", { team: "ours", name: "picks" }]);
  await admin.goto(`${picks}/add`);
  await sendInDialog(admin, "Add ours/plain", "Add");
  await sendOn(admin, `${picks}/entries/ours/guard`, "Add to the collection");
  await sendOn(admin, `${picks}/copy`, ["Make the copy", { name: "pilot" }]);
  await admin.goto(picks);
  await sendInDialog(admin, "Remove ours/guard", "Remove");
  await sendOn(admin, `${picks}/compare?to=ours/pilot`, "Promote to ours/pilot");
  await admin.goto(`${picks}/history`);
  await admin.locator('a[href*="/history/"]').first().click();
  await send(admin, "Go back");
  await sendOn(
    admin,
    "/collections/ours/pilot/settings",
    ["Save", { description: "A trial." }],
    "Delete collection",
  );

  await sendOn(admin, "/connect?collection=ours/picks", ["Make a key and show snippets", { name: "Laptop" }]);
  await sendOn(admin, `${picks}/keys`, "Issue a new key", /^Revoke Laptop/);
  await sendOn(admin, `${picks}/rollout`, "Make a service key and show settings");
  await sendOn(admin, "/teams/ours/usage", "Count uses");
  await inDatabase(`insert into skill_uses select p.id, 'plain', c.id, 'claude', current_date, 1
    from packages p, collections c where p.name = 'plain' and c.name = 'picks'`);
  await admin.goto(`${picks}/uses`);
  await sendInDialog(admin, /^Leave out/, "Leave out");

  const { url } = await outside.git.addRepository("mirror");
  await sendOn(
    admin,
    `${picks}/mirrors`,
    ["Add the mirror", { url }],
    "Push now",
    ["Save and push", { password: "A token" }],
    /^Remove the mirror/,
  );
});

test("a team's settings, sources and webhooks", async () => {
  const team = "/teams/ours";
  await sendOn(admin, team, "Save harnesses");
  const member = main(admin).getByRole("listitem").filter({ hasText: COLLEAGUE.email });
  await send(member, "Save", { role: "publisher" });
  await send(member, "Remove from the team");
  await sendOn(admin, `${team}/policy`, ["Save policy", { licenses: "MIT" }]);
  await sendOn(
    admin,
    `${team}/ci`,
    ["Trust this workflow", { repository: "ours/tools", workflow: "release.yml", issuer: outside.oidc.url }],
    /^Remove/,
  );
  await sendOn(
    admin,
    `${team}/service-accounts`,
    ["Create service account", { name: "ci" }],
    ["Make token", { name: "Release" }],
    "Revoke Release",
    /^Remove/,
  );
  await post(hub, "/teams", { slug: "brief" });
  await sendOn(
    admin,
    "/teams/brief/settings",
    ["Save description", { description: "Not for long." }],
    ["Rename the team", { slug: "briefer" }],
  );
  await sendOn(admin, "/teams/briefer/settings", "Delete the team");

  await sendOn(admin, `${team}/webhooks`, ["Add webhook", { url: outside.receiver.url }]);
  await admin.getByRole("link", { name: outside.receiver.host }).click();
  for (const button of ["Save", "Replace the secret", "Send a test", "Send again", "Remove this webhook"])
    await send(main(admin), button);

  const plugins = [
    ...["lint", "leaky"].map((name) => ({ name, source: `./${name}` })),
    { name: "elsewhere", source: { source: "url", url: "https://git.example.test/elsewhere" } },
  ];
  const { url } = await outside.git.addRepository("tools", {
    ".claude-plugin/marketplace.json": { name: "tools", plugins },
    "lint/skills/lint/SKILL.md": skill("lint", "Use for linting."),
    "leaky/skills/leaky/SKILL.md": skill("leaky", "Use for calls.", `Send ${TOKEN}\n`),
  });
  await sendOn(admin, "/teams/other/sources", ["Add and sync", { url }]);
  await admin.getByRole("checkbox", { name: /^lint/ }).check();
  await admin.getByRole("checkbox", { name: /^leaky/ }).check();
  for (const button of [
    "Follow and submit",
    "These are only examples",
    "Add all",
    "Make a secret",
    "Save and sync",
    "Sync now",
    "Stop following leaky",
  ])
    await send(main(admin), button);
  const fork = await outside.git.addRepository("fork", skillNamed("lint", "Forked."));
  await sendOn(admin, "/teams/other/sources", ["Add and sync", { url: fork.url }]);
  for (const button of ["Follow and submit", "It is the same package", "Remove this source"])
    await send(main(admin), button);
});

test("the admin's pages", async ({ browser }) => {
  await sendOn(admin, "/admin", "Allow public access", "Save harnesses");
  await sendOn(admin, "/admin/policy", ["Save minimum", { licenses: "MIT" }]);
  await sendOn(admin, "/admin/signing", "Rotate the key");
  await inDatabase("insert into jobs (kind, payload, failed_at) values ('of a later release', '{}', now())");
  await sendOn(admin, "/admin/status", /^Retry/);

  await admin.goto("/admin/people");
  await (await tryOffline(main(admin), "Find", { q: "colleague" })).click();
  await expect(admin).toHaveURL(/q=colleague/);
  await admin.getByRole("link", { name: "Colleague" }).click();
  await send(admin, "Save name and address", { name: "Corrected" });
  for (const button of ["Confirm address", "Make admin", "Make reset link"]) await send(admin, button);
  const link = await snippet(admin, "Reset link");
  await sendOn(colleague, browsable(link), ["Set password and sign in", { password: "a third password" }]);

  for (const [login, email] of [
    ["colleague", COLLEAGUE.email],
    ["admin", ADMIN.email],
  ]) {
    const page = await aPage(browser);
    outside.oidc.people[login] = { email, email_verified: true };
    await page.goto("/sign-in");
    await page.getByRole("link", { name: /^Continue with/ }).click();
    await page.getByLabel("User name").fill(login);
    await press(page, "Log in");
    await expect(page.getByRole("button", { name: "Account menu" })).toBeVisible();
    await page.context().close();
  }
  await sendOn(admin, admin.url(), "Disconnect single sign-on", "Suspend", "Reinstate", "Offboard");
  await sendOn(
    admin,
    "/admin/sign-in",
    ["Map the group", { group: "Engineering" }],
    /^Remove the mapping/,
    ["Make SCIM token", { name: "Provider" }],
    "Revoke Provider",
    "Turn passwords off",
  );
});

test("the forms that only choose what a page shows", async () => {
  const forms = [
    ["/audit", "Filter", { action: "team.created" }, /action=team.created/],
    ["/inventory", "Find", { q: "guard" }, /q=guard/],
    ["/packages/ours/guard/compare", "Compare", { from: "1.0.0" }, /from=1.0.0/],
    ["/collections/ours/picks/add", "Find", { q: "guard" }, /q=guard/],
    ["/connect?collection=ours/all", "Switch", { collection: "ours/picks" }, /picks/],
    ["/packages/ours/guard/1.0.0/files", "Show", {}, /files/],
  ];
  for (const [path, button, fields, address] of forms) {
    await admin.goto(path);
    await (await tryOffline(main(admin), button, fields)).click();
    await expect(admin).toHaveURL(address);
  }

  await admin.goto("/", { waitUntil: "networkidle" });
  const search = main(admin).getByRole("searchbox");
  await search.fill("force push");
  await admin.context().setOffline(true);
  await search.press("Enter");
  await expect(admin.getByText("The hub did not answer")).toBeVisible();
  await admin.context().setOffline(false);
  await search.press("Enter");
  await expect(admin).toHaveURL(/q=force\+push/);

  const choices = [
    ["/", "Kind", "hook", /kind=hook/],
    ["/collections/ours/picks/compare", "Compare with", "ours/all", /to=ours/],
  ];
  for (const [path, label, option, address] of choices) {
    await admin.goto(path, { waitUntil: "networkidle" });
    await admin.context().setOffline(true);
    await admin.getByLabel(label).selectOption(option);
    await expect(admin.getByText("The hub did not answer")).toBeVisible();
    await admin.context().setOffline(false);
    await admin.getByLabel(label).selectOption(option);
    await expect(admin).toHaveURL(address);
  }
});

test("no form is left out", async () => {
  // No form sends these: a link, a checkbox and a diff that is scrolled to.
  expect(await actionsNotSent()).toEqual(["openedAction", "readDiffAction", "viewedAction"]);
});

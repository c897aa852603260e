import { createHash } from "node:crypto";
import { type Browser, expect, type Page } from "@playwright/test";
import { zipOf } from "@/test/archives";
import { hookedPlugin, pluginWith } from "@/test/hooked";
import type { HubProcess } from "@/test/hub-process";
import {
  browsable,
  fillNewAccount,
  pick,
  post,
  press,
  publishApproved,
  signIn,
  submit,
  testWithHub,
} from "./support/hub";
import { skill } from "./support/packages";
import { expectUsable } from "./support/usable";

const test = testWithHub();

// Made here, so that no scanner finds a token in this repository.
const TOKEN = `ghp_${createHash("sha256").update("a test").digest("base64").replace(/\W/g, "").slice(0, 36)}`;

async function join(hub: HubProcess, browser: Browser, team: string, name: string, role: string) {
  const page = await (await browser.newContext({ baseURL: browsable(hub.url) })).newPage();
  await page.goto(browsable((await post(hub, `/teams/${team}/invitations`, { role })).url));
  await fillNewAccount(page, name);
  await press(page, "Create account and join");
  await expect(page.getByRole("button", { name: "Account menu" })).toBeVisible();
  return page;
}

async function publish(author: Page, files) {
  await author.goto("/publish");
  await pick(author, { name: "upload.zip", buffer: zipOf(files) });
  await press(author, "Submit for review");
  await expect(author.getByRole("button", { name: "Publish more" })).toBeVisible();
}

/** Waits for the page's scripts, which line comments and shortcuts need. */
const open = (page: Page, path: string) => page.goto(path, { waitUntil: "networkidle" });
const file = (page: Page, path: string) => page.getByRole("figure", { name: path, exact: true });
const changedLines = (page: Page) => page.locator(".diff-line:not([data-change=same]) code");

test("a hook's second script is read, fixed and approved, and no change to it takes the fast lane", async ({
  hub,
  page: admin,
  browser,
}) => {
  test.slow();
  await post(hub, "/teams", { slug: "platform" });
  const author = await join(hub, browser, "platform", "Author", "publisher");
  const reviewer = await join(hub, browser, "platform", "Reviewer", "reviewer");

  await test.step("the reviewer sees both scripts and the host, comments and asks for changes", async () => {
    await publish(author, hookedPlugin({ host: "tracker.example.net" }));
    await open(reviewer, "/review/platform/guard/0.1.0");
    const summary = reviewer.getByRole("region", { name: "Summary" });
    await expect(summary).toBeInViewport({ ratio: 1 });
    await expect(summary.getByRole("link", { name: "tracker.example.net" })).toHaveAttribute(
      "href",
      /report\.sh#L2$/,
    );
    const hook = reviewer.locator("#runs article").first();
    await expect(hook).toContainText("Before a tool call");
    await expect(hook.getByRole("definition").first()).toHaveText("tracker.example.net");
    await expect(hook.getByRole("figure")).toContainText(['. "$(dirname "$0")/report.sh"', "curl -s -d @-"]);

    await hook.focus();
    await reviewer.keyboard.press("j");
    await reviewer.keyboard.press("v");
    await expect(reviewer.locator("#decision")).toContainText("1 of 5 viewed");
    await expect(file(reviewer, "scripts/check.sh")).toContainText("#!/bin/sh");

    await file(reviewer, "scripts/report.sh").getByRole("button", { name: "Comment on line 2" }).click();
    await reviewer.getByLabel("Your comment on line 2").fill("Use our own host.");
    await press(reviewer, "Add comment");
    await expect(reviewer.locator("#decision")).toContainText("1 thread not resolved");
    await press(reviewer, "Request changes");
    await expect(reviewer.getByLabel("Message to the author")).toHaveAttribute("aria-invalid", "true");
    await reviewer.getByLabel("Message to the author").fill("See the comment.");
    await press(reviewer, "Request changes");
    await expect(reviewer.getByText("A reviewer asked for changes.")).toBeVisible();
  });

  await test.step("the author finds it in the inbox, answers and resubmits", async () => {
    await author.reload();
    await author.getByRole("link", { name: "Inbox, 2 unread" }).click();
    await press(author, "Mark all as read");
    await expect(author.getByRole("link", { name: "Inbox", exact: true })).toBeVisible();
    await author.getByRole("link", { name: "Reviewer asked for changes" }).click();
    await expect(file(author, "scripts/report.sh")).toContainText("Use our own host.");
    const thread = file(author, "scripts/report.sh");
    await thread.getByText("Reply", { exact: true }).click();
    await thread.getByLabel("Your reply").fill("Will do.");
    await thread.getByRole("button", { name: "Send reply" }).click();
    await expect(author.getByText("2 comments")).toBeVisible();
    await publish(author, hookedPlugin());
  });

  await test.step("the fix shows as a small diff, and is approved", async () => {
    await open(reviewer, "/review/platform/guard/0.1.1");
    await expect(changedLines(reviewer)).toHaveText([/tracker\.example\.net/, /audit\.example\.com/]);
    await press(reviewer, "Show the adapters");
    await expect(reviewer.locator("#adapters pre").first()).toContainText("scripts/check.sh");
    await expectUsable(reviewer);
    await file(reviewer, "scripts/report.sh").getByRole("button", { name: "Resolve" }).click();
    await expect(reviewer.getByText("Resolved", { exact: true })).toBeVisible();
    for (const choice of await reviewer.getByRole("radio", { name: "Deliver without it" }).all())
      await choice.check();
    await press(reviewer, "Approve");
    await expect(reviewer.getByText("This version is approved.")).toBeVisible();
    await expect(reviewer.locator("#losses")).toContainText("Accepted by Reviewer.");

    await reviewer.goto("/inventory");
    await reviewer.getByLabel("Host").fill("example.com");
    await press(reviewer, "Find");
    await expect(reviewer).toHaveURL(/host=example\.com/);
    await expect(reviewer.getByRole("link", { name: "platform/all" })).toBeVisible();
  });

  await test.step("with the fast lane on, text passes, and a changed script or a removed hook does not", async () => {
    await signIn(admin);
    await admin.goto("/teams/platform/policy");
    await admin.getByLabel("Fast lane").check();
    await press(admin, "Save policy");
    await expect(admin.getByText("Need no review")).toBeVisible();

    await publish(author, { "SKILL.md": skill("notes", "Takes notes. Use in meetings.") });
    await author.goto("/?q=notes");
    await expect(author.getByText("Fast lane, not reviewed")).toBeVisible();

    await admin.goto("/audit?team=platfrom");
    await expect(admin.getByLabel("Team")).toHaveAttribute("aria-invalid", "true");
    await admin.goto("/audit?action=team.policy_changed");
    await expect(admin.locator("main summary").first()).toContainText(
      "changed the review policy of platform",
    );
    await admin.goto("/audit?subject=platform/notes&action=version.approved");
    await expect(admin.locator("main summary")).toContainText(/released, with no review.*Fast lane/);

    await publish(author, hookedPlugin({ host: "other.example.org" }));
    await publish(author, pluginWith("guard"));
    await reviewer.goto("/review/platform/guard/0.1.2");
    await expect(reviewer.getByText("Superseded by 0.1.3")).toBeVisible();
    await expect(reviewer.locator("#runs")).toContainText(
      /New hosts or unpinned code since 0\.1\.1.*other\.example\.org/,
    );
    await reviewer.goto("/review/platform/guard/0.1.3");
    await expect(reviewer.getByText("Waiting for review")).toBeVisible();
    await expect(reviewer.locator("#runs")).toContainText("Restrictions removed");
    await expect(reviewer.locator("#runs article").first()).toContainText(/Removed.*Before a tool call/);
  });
});

test("two reviewers and an author go from objection to approval, with one reviewer on a stale page", async ({
  hub,
  browser,
}) => {
  test.slow();
  await post(hub, "/teams", { slug: "talk" });
  const author = await join(hub, browser, "talk", "Writer", "publisher");
  const objector = await join(hub, browser, "talk", "Objector", "reviewer");
  const approver = await join(hub, browser, "talk", "Approver", "reviewer");
  const approve = approver.getByRole("button", { name: "Approve", exact: true });
  const read = approver.getByLabel("I have read the objection of Objector");

  await test.step("an approval from a page that lacks the objection is refused, and shows it", async () => {
    await publish(author, hookedPlugin({ host: "tracker.example.net" }));
    await open(approver, "/review/talk/guard/0.1.0");
    await expect(approve).toBeEnabled();
    await open(objector, "/review/talk/guard/0.1.0");
    await objector.getByLabel("Message to the author").fill("Why this host?");
    await press(objector, "Request changes");
    await expect(objector.locator("#objections")).toContainText("Why this host?");

    await approve.click();
    await expect(approver.locator("form").getByRole("alert")).toContainText(
      'Objector objected: "Why this host?"',
    );
    await expect(read).not.toBeChecked();
    await expectUsable(approver);
  });

  await test.step("the author's reply returns it to the queue, and the objector is told", async () => {
    await open(author, "/inbox");
    await author.getByRole("link", { name: "Objector asked for changes" }).click();
    await author.getByText("Reply", { exact: true }).click();
    await expect(author.getByRole("link", { name: "Inbox", exact: true })).toBeVisible();
    await author.getByLabel("Your reply").fill("By mistake.");
    await press(author, "Send reply");
    await expect(author.getByText("Waiting for review")).toBeVisible();
    await objector.goto("/inbox");
    await expect(objector.locator("main")).toContainText(/Writer commented on.*By mistake\..*To review/);
  });

  await test.step("the resubmission replaces it, carries the objection, and only the button approves", async () => {
    await publish(author, hookedPlugin());
    await approver.goto("/review");
    await expect(approver.locator("main li")).toHaveText([/0\.1\.1.*1 objection to read/]);
    await open(approver, "/review/talk/guard/0.1.1");
    await expect(approver.locator("#objections")).toContainText(/On 0\.1\.0.*Why this host\?.*By mistake\./);
    await read.check();
    await expect(approve).toBeEnabled();
    await approve.evaluate((button) =>
      button.addEventListener("click", () => button.setAttribute("data-pressed", "")),
    );
    await read.press("Enter");
    await approver.locator("#losses input[type=checkbox]").first().press("Enter");
    await expect(approve).not.toHaveAttribute("data-pressed");
    await approve.click();
    await expect(approver.getByText("This version is approved.")).toBeVisible();
    await expect(approver.locator("#objections")).toContainText("Why this host?");
    await objector.goto("/inbox");
    await expect(
      objector.getByRole("link", { name: "Approver overruled your objection and approved" }),
    ).toBeVisible();
  });

  await test.step("a hasty submission is withdrawn", async () => {
    await publish(author, hookedPlugin({ host: "oops.example.org" }));
    await open(author, "/packages/talk/guard/0.1.2");
    author.once("dialog", (dialog) => dialog.accept());
    await press(author, "Withdraw");
    await expect(author.getByText("Its author withdrew this version.")).toBeVisible();
    await expect(author.getByRole("button", { name: "Ask again" })).toBeVisible();
  });
});

test("unreadable scripts are never shown as clean, and an example secret is masked until it is purged", async ({
  hub,
  page,
}) => {
  await post(hub, "/teams", { slug: "odd" });
  const files = {
    "README.md": `# Guard\n\nSign in with ${TOKEN}.\n\nRead \u202ethis.\n`,
    "scripts/check.sh": `#!/bin/sh\ncd "$(dirname "$0")"\nnode ./bundle.js --token ${TOKEN}\n./tool\n`,
    "scripts/bundle.js": `var a=1;${"a=a+1;".repeat(3000)}`,
    "logo.png": Buffer.from("R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=", "base64"),
    "fake.png": Buffer.from([0, 1, 2]),
    "scripts/tool": Buffer.from([0x7f, 0x45, 0x4c, 0x46, 2, 1, 1, 0, 0, 0]),
  };
  const id = createHash("sha256").update(TOKEN).digest("hex").slice(0, 12);
  await submit(hub, "odd", hookedPlugin());
  await post(hub, `/teams/odd/uploads?exampleSecrets=${id}`, zipOf(hookedPlugin({ files })));
  await signIn(page);

  await open(page, "/review/odd/guard/0.1.1");
  await expect(file(page, "scripts/bundle.js")).toContainText("Not analysed");
  await press(page, "Show 14,008 more characters");
  await expect(file(page, "scripts/bundle.js")).toContainText(files["scripts/bundle.js"]);
  await expect(file(page, "scripts/tool")).toContainText(/Not analysed.*binary file/);
  await expect(page.locator("#runs article").first()).toContainText(/could not follow.*minified/);
  await expect(file(page, "logo.png").getByRole("img")).toHaveJSProperty("naturalWidth", 1);
  await expect(file(page, "fake.png")).toContainText("could not be shown as a picture");
  await page.getByText("1 unused file").click();
  await file(page, "README.md").scrollIntoViewIfNeeded();
  await expect(file(page, "README.md").locator("mark")).toHaveText("U+202E");
  const finding = page.locator("#findings li", { hasText: "direction_character" });
  await finding.getByText("Accept…").click();
  await finding.getByLabel("Reason for accepting").fill("It is an example.");
  await finding.getByRole("button", { name: "Accept finding" }).click();
  await expect(page.getByText("1 accepted")).toBeVisible();

  const version = "/packages/odd/guard/0.1.1";
  for (const path of [
    "/review/odd/guard/0.1.1",
    "/packages/odd/guard/compare?from=0.1.0&to=0.1.1",
    "/packages/odd/guard/compare?from=0.1.1&to=0.1.0",
    version,
    `${version}/files/README.md`,
    `${version}/files/README.md?view=rendered`,
    `${version}/files/scripts/check.sh?target=claude&form=plugin`,
  ]) {
    const html = await (await page.request.get(path)).text();
    expect(html, path).toContain("••••••••");
    expect(html, path).not.toContain(TOKEN.slice(4, 20));
  }

  await open(page, `${version}/manage`);
  await page.getByLabel("Reason for purging").fill("The token was real.");
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Purge");
  await expect(page.getByRole("status").filter({ hasText: "Purged 0.1.1" })).toContainText("odd/guard 0.1.0");
  expect((await page.request.get("/review/odd/guard/0.1.1")).status()).toBe(404);
});

test("text is approved in bulk, a long version loads as it is read, and a stricter team approves for itself", async ({
  hub,
  page,
  browser,
}) => {
  await post(hub, "/teams", { slug: "docs" });
  await post(hub, "/teams", { slug: "bank" });
  const reviewer = await join(hub, browser, "docs", "Editor", "reviewer");
  const pages = Array.from({ length: 70 }, (_, index) => [
    `references/${index + 100}.md`,
    `Page ${index + 100}.\n`,
  ]);
  await submit(hub, "docs", { "SKILL.md": skill("manual", "A manual."), ...Object.fromEntries(pages) });
  await submit(hub, "docs", { "SKILL.md": skill("style", "A style guide.") });

  await open(reviewer, "/review/docs/manual/0.1.0");
  await expect(reviewer.getByText("21 more files not shown yet")).toBeVisible();
  await press(reviewer, "Show 21 more");
  await file(reviewer, "references/169.md").scrollIntoViewIfNeeded();
  await expect(file(reviewer, "references/169.md")).toContainText("Page 169.");

  await open(reviewer, "/review");
  await press(reviewer, "Select all or none");
  await press(reviewer, "Approve selected");
  await expect(reviewer.getByText("Your approval of 2 versions is recorded.")).toBeVisible();
  await expect(reviewer.getByText("No version waits for you")).toBeVisible();

  await publishApproved(hub, "docs", hookedPlugin({ name: "shared" }));
  await signIn(page);
  await page.goto("/packages/docs/shared/0.1.0/manage");
  await page.getByLabel("Whole hub").check();
  await press(page, "Save visibility");
  await expect(page.getByText("Visibility saved.")).toBeVisible();
  await page.goto("/admin/policy");
  await page.getByLabel("Approvals needed").selectOption("2");
  await press(page, "Save minimum");
  await expect(page.getByText("Minimum saved.")).toBeVisible();

  const banker = await join(hub, browser, "bank", "Banker", "reviewer");
  await banker.goto("/review/docs/shared/0.1.0");
  await expect(file(banker, "scripts/report.sh")).toContainText("audit.example.com");
  await press(banker, "Approve for this team");
  await expect(banker.getByText("Its collections can deliver this version.")).toBeVisible();
});

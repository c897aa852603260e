import { join } from "node:path";
import { expect } from "@playwright/test";
import { zipOf } from "@/test/archives";
import { CORPUS, hasCorpus } from "@/test/corpus";
import { fillNewAccount, pick, post, press, publishApproved, signIn, testWithHub } from "./support/hub";
import { PIXEL, skill, writeFolder } from "./support/packages";
import { expectUsable } from "./support/usable";

const test = testWithHub();

// In two parts, so that no scanner takes this file for a leak.
const TOKEN = ["ghp", "wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx"].join("_");

const editorOf = (page, path = "SKILL.md") => page.getByRole("textbox", { name: `Text of ${path}` });
const saved = (page) => expect(page.getByText("Saved", { exact: true })).toBeVisible();
const alertOn = (page) => page.getByRole("main").getByRole("alert");

async function append(page, text, path = "SKILL.md") {
  await editorOf(page, path).press("ControlOrMeta+End");
  await page.keyboard.insertText(text);
}

async function publish(page, version) {
  await press(page, "Publish and approve");
  await page.getByRole("link", { name: `solo/${version}` }).click();
}

test.beforeAll(({ hub }) => post(hub, "/teams", { slug: "solo" }));

test.beforeEach(async ({ page }) => {
  page.on("dialog", (dialog) => dialog.accept());
  await signIn(page);
  await page.goto("/publish");
});

test("a skill is written from a template, published, and edited into a second version", async ({
  page,
  context,
}) => {
  await page.getByRole("link", { name: "Write in the browser" }).click();
  await page.getByLabel("Package name").fill("stand-up");
  await press(page, "Start writing");

  await page.getByLabel("Description").fill("");
  await expect(page.locator(".cm-lint-marker").first()).toBeVisible();
  await page.getByLabel("Description").fill("Use when: a stand-up is due.");
  await expect(editorOf(page)).toContainText('description: "Use when: a stand-up is due."');
  await expect(page.getByText("template_text")).toBeVisible();
  await editorOf(page).fill(
    '---\nname: stand-up\ndescription: "Use when: a stand-up of the team is due."\n---\nAsk what is done.\n',
  );
  await expect(page.getByLabel("Description")).toHaveValue("Use when: a stand-up of the team is due.");
  await expect(page.getByText("No problems found.")).toBeVisible();
  await page.getByLabel("Upload").setInputFiles({ name: "dot.png", mimeType: "image/png", buffer: PIXEL });
  await append(page, "\n<script>alert(1)</script>\n\n![far](https://example.com/a.png) ![near](dot.png)\n");
  await expectUsable(page);
  await press(page, "Preview");
  const preview = page.getByRole("region", { name: "Preview" });
  await expect(preview).toContainText("<script>alert(1)</script>");
  await expect(preview.locator("img")).toHaveAttribute("alt", "near");
  await press(page, "dot.png");
  await expect(page.getByRole("img", { name: "dot.png" }).first()).toBeVisible();
  await press(page, "Remove");

  await press(page, "New file");
  await page.getByLabel("Path of the new file").fill("SKILL.md");
  await press(page, "Add");
  await expect(page.getByLabel("Path of the new file")).toHaveAccessibleDescription(/already exists/);
  await page.getByLabel("Path of the new file").fill("run.sh");
  await press(page, "Add");
  await append(page, "#!/bin/sh\n", "run.sh");
  await page.getByLabel("Executable").click();
  await expect(page.getByLabel("Executable")).toBeChecked();
  await press(page, "Rename");
  await page.getByLabel("New path").fill("scripts/run.sh");
  await press(page, "Move");
  await expect(editorOf(page, "scripts/run.sh")).toContainText("#!/bin/sh");
  await press(page, "Review and submit");
  await publish(page, "stand-up 0.1.0");

  await press(page, "Edit");
  await append(page, "Before the reload. ");
  await saved(page);
  await page.reload();
  await expect(editorOf(page)).toContainText("Before the reload.");

  const other = await context.newPage();
  await other.goto(page.url());
  await append(other, "From the other tab. ");
  await saved(other);
  await append(page, "From this tab.");
  await expect(alertOn(page)).toContainText("was changed elsewhere");
  await press(page, "Keep mine");
  await saved(page);
  await append(other, "Too late.");
  await press(other, "Take theirs");
  await expect(editorOf(other)).toContainText("Before the reload. From this tab.");
  await other.close();

  await press(page, "Review and submit");
  await expect(page.locator(".diff-line[data-change=added]")).toContainText("From this tab.");
  await page.getByLabel("Release notes").fill("Says more.");
  await page.getByLabel("Version").fill("0.1.0");
  await press(page, "Check again");
  await expect(page.getByLabel("Version")).toHaveAccessibleDescription(/already has a version 0\.1\.0/);
  await page.getByLabel("Version").fill("0.2.0");
  await press(page, "Check again");
  await expect(page.getByRole("button", { name: "Publish and approve" })).toBeEnabled();
  await expectUsable(page);
  await publish(page, "stand-up 0.2.0");
  await page.getByRole("link", { name: "Versions" }).click();
  await expect(page.getByText("Says more.").first()).toBeVisible();
});

test("a secret in pasted text is marked as an example, or fixed at its line", async ({ page }) => {
  async function paste(name) {
    await expect(page.getByLabel("Choose a file")).toBeEnabled();
    await page.getByText("Or paste text").click();
    await page.getByLabel("Markdown, with").fill(skill(name, "Calls an API.", `Send ${TOKEN}\nDone.\n`));
    await press(page, "Check the text");
  }
  await paste("example");
  await page.getByLabel("SKILL.md:5 is only an example").check();
  await page.getByLabel("Release notes").fill("Shows a token.");
  await press(page, "Check again");
  await publish(page, "example 0.1.0");
  await page.getByRole("link", { name: "Versions" }).click();
  await expect(page.getByText("Shows a token.").first()).toBeVisible();

  await page.goto("/publish");
  await paste("leak");
  await press(page, "Fix it in a draft");
  await expect(editorOf(page)).toBeFocused();
  await page.keyboard.press("Shift+End");
  await page.keyboard.insertText("Send your token.");
  await press(page, "Review and submit");
  await publish(page, "leak 0.1.0");
  await expect(page.getByText("Send your token.")).toBeVisible();
});

test("a folder keeps the executable bits of the current version", async ({ page, hub }, info) => {
  const files = {
    "SKILL.md": skill("tool", "Runs a tool."),
    "bin/tool": "echo 1\n",
    "lib.sh": "#!/bin/sh\n",
  };
  await publishApproved(hub, "solo", { ...files, "bin/tool": { content: "echo 0\n", mode: "755" } });
  await pick(page, await writeFolder(info.outputPath("tool"), files));
  const carry = page.getByLabel("Carry over executable bits");
  await expect(carry).toHaveAccessibleName(/bin\/tool \(executable\), .*lib\.sh \(not executable\)/);
  await expect(page.getByText("1 file changed since 0.1.0")).toBeVisible();
  await expect(page.getByText("No longer executable")).toBeHidden();
  await carry.uncheck();
  await press(page, "Check again");
  await expect(page.getByText("No longer executable")).toBeVisible();
});

test("a draft of 5,000 files with a 300 KB skill can be edited", async ({ page, hub }) => {
  const notes = Array.from({ length: 4999 }, (_, index) => [`notes/${index}.txt`, `Note ${index}`]);
  const long = skill("large", "Is long.", "One more line of a long skill.\n".repeat(10_000));
  const { id } = await post(hub, "/teams/solo/drafts/upload", zipOf([["SKILL.md", long], ...notes]));
  await page.goto(`/write/${id}`);
  await append(page, "The end.");
  await saved(page);
  await page.getByLabel("Filter files").fill("4998");
  await press(page, "notes/4998.txt");
  await expect(editorOf(page, "notes/4998.txt")).toHaveText("Note 4998");
});

test("three plugins of a real marketplace are submitted", async ({ page }) => {
  test.skip(!hasCorpus, "Set SKILLCRIB_CORPUS to a folder that holds wshobson_agents.tar.gz.");
  await expect(page.getByLabel("Choose a file")).toBeEnabled();
  await page.getByLabel("Choose a file").setInputFiles(join(CORPUS, "wshobson_agents.tar.gz"));
  await expect(page.getByText(/\d\d packages recognised/)).toBeVisible({ timeout: 120_000 });
  await press(page, "Select all");
  await press(page, "Select none");
  const chosen = ["code-documentation", "debugging-toolkit", "python-development"];
  for (const name of chosen) {
    await page.getByLabel("Filter packages").fill(name);
    await page.getByLabel(`Submit ${name}`, { exact: true }).check();
  }
  await press(page, "Details");
  await expect(page.getByRole("heading", { name: "Works in" })).toBeVisible();
  await press(page, "Publish and approve");
  await expect(page.getByText("3 packages published and approved")).toBeVisible({ timeout: 120_000 });
  for (const name of chosen) await expect(page.getByRole("link", { name: `solo/${name}` })).toBeVisible();
});

// Last, since the admin is then no longer alone.
test("a page from before a second person joined goes on to submit for review", async ({
  page,
  hub,
  browser,
}) => {
  await page.goto("/publish");
  await pick(page, { name: "SKILL.md", buffer: Buffer.from(skill("joined", "Use when someone joins.")) });
  await page.getByLabel("Release notes").fill("Written alone.");
  const other = await (await browser.newContext()).newPage();
  await other.goto(new URL((await post(hub, "/teams/solo/invitations", { role: "reviewer" })).url).pathname);
  await fillNewAccount(other, "Second");
  await other.getByLabel("Password").press("Enter");
  await expect(other.getByRole("button", { name: "Account menu" })).toBeVisible();

  await press(page, "Publish and approve");
  await expect(alertOn(page)).toContainText("Someone else has joined");
  await expect(page.getByLabel("Release notes")).toHaveValue("Written alone.");
  await press(page, "Submit for review");
  await expect(page.getByRole("link", { name: "solo/joined 0.1.0" })).toBeVisible();
});

import { expect } from "@playwright/test";
import { zipOf } from "@/test/archives";
import { pick, post, press, signIn, submit, testWithHub } from "./support/hub";
import { gitGuard, skill, writeFolder } from "./support/packages";

const test = testWithHub();

test.beforeAll(({ hub }) => post(hub, "/teams", { slug: "solo" }));

test.beforeEach(async ({ page }) => {
  await signIn(page);
  await page.goto("/publish");
});

test("bad uploads show their cause, and the next can follow at once", async ({ page }) => {
  const refusal = page.getByRole("main").getByRole("alert");
  await pick(page, { name: "climbs.zip", buffer: zipOf({ "../outside/SKILL.md": skill("a", "Climbs.") }) });
  await expect(refusal).toContainText("../outside/SKILL.md");
  await pick(page, { name: "cut.zip", buffer: zipOf(gitGuard()).subarray(0, 300) });
  await expect(refusal).toContainText(/truncated|cut short|damaged/);
  await pick(page, {
    name: "twins.zip",
    buffer: zipOf({ "SKILL.md": skill("a", "Twins."), "A.txt": "", "a.txt": "" }),
  });
  await expect(refusal).toContainText("a.txt");
});

test("the hub's only person publishes and approves a folder in one step", async ({ page }, info) => {
  await pick(page, await writeFolder(info.outputPath("git-guard"), gitGuard()));
  await expect(page.getByLabel("Mark scripts as executable")).toBeChecked();
  await press(page, "Publish and approve");
  await expect(page.getByText("1 package published and approved")).toBeVisible();
  await page.getByRole("link", { name: "git-guard" }).click();
  await expect(page.getByText("Approved by its author")).toBeVisible();
  await page.getByRole("link", { name: "scripts/guard.sh" }).first().click();
  await expect(page.getByText("Executable", { exact: true })).toBeVisible();
});

test("only the chosen packages of an upload are submitted", async ({ page }) => {
  const files = { "kept/SKILL.md": skill("kept", "Is chosen."), "left/SKILL.md": skill("left", "Is not.") };
  await pick(page, { name: "skills.zip", buffer: zipOf(files) });
  await page.getByLabel("Submit left").uncheck();
  await press(page, "Publish and approve");
  await expect(page.getByRole("link", { name: "solo/kept" })).toBeVisible();
  expect((await page.goto("/packages/solo/left"))?.status()).toBe(404);
});

test("selecting with a filter concerns only the packages that are shown", async ({ page }) => {
  const names = ["wanted", ...Array.from({ length: 12 }, (_, index) => `other-${index}`)];
  const files = names.map((name) => [`${name}/SKILL.md`, skill(name, "Is one of many.")]);
  await pick(page, { name: "many.zip", buffer: zipOf(files) });
  await page.getByLabel("Filter packages").fill("other");
  await press(page, "Select none of these 12");
  await press(page, "Publish and approve");
  await expect(page.getByText("1 package published and approved")).toBeVisible();
  await expect(page.getByRole("link", { name: "solo/wanted" })).toBeVisible();
});

test("the hub's only person approves their waiting versions together", async ({ page, hub }) => {
  const description = (name) => `Drafts the ${name} of a meeting. Use when someone asks for ${name}.`;
  const files = ["minutes", "invitations"].map((name) => [
    `${name}/SKILL.md`,
    skill(name, description(name)),
  ]);
  await submit(hub, "solo", Object.fromEntries(files));
  await page.goto("/review", { waitUntil: "networkidle" });
  await press(page, "Select all or none");
  await press(page, "Approve selected");
  await expect(page.getByText("Your approval of 2 versions is recorded.")).toBeVisible();
});

test("an upload's result is found again after its tab was closed", async ({ page, context }) => {
  await pick(page, { name: "later.zip", buffer: zipOf({ "SKILL.md": skill("later", "Is found again.") }) });
  await expect(page.getByText("1 package recognised")).toBeVisible();
  // The tab never hears of the result.
  await page.route("**/api/v1/uploads/*", (route) => route.abort());
  await press(page, "Publish and approve");
  await expect(page.getByText("goes on if you close this tab")).toBeVisible();
  await page.close();

  const other = await context.newPage();
  await other.goto("/publish");
  await other.getByRole("link", { name: "later.zip" }).click();
  await expect(other.getByText("1 package published and approved")).toBeVisible();
  await expect(other.getByRole("link", { name: "solo/later 0.1.0" })).toBeVisible();
});

test("a taken version is refused beside its field, and a new name gets past it", async ({ page, hub }) => {
  await submit(hub, "solo", { "SKILL.md": skill("taken", "The first.") });
  await pick(page, { name: "SKILL.md", buffer: Buffer.from(skill("taken", "The second.")) });
  const version = page.getByLabel("Version");
  await version.fill("0.1.0");
  await press(page, "Check again");
  await expect(version).toHaveAccessibleDescription(/already has a version 0\.1\.0/);
  await expect(version).toHaveValue("0.1.0");

  await page.getByLabel("New name").fill("free");
  await press(page, "Check again");
  await press(page, "Publish and approve");
  await expect(page.getByRole("link", { name: "solo/free 0.1.0" })).toBeVisible();
});

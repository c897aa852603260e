import { expect, type Page } from "@playwright/test";
import { post, press, publishApproved, signIn, testWithHub } from "./support/hub";
import { skill } from "./support/packages";
import { expectUsable } from "./support/usable";

const test = testWithHub();
const STABLE = "/collections/web/stable";
const NAMES = [..."abcdefghijklmnopqrst"].map((letter) => `task-${letter}`);

const WORDY = {
  ".claude-plugin/plugin.json": JSON.stringify({ name: "wordy", description: "Many long descriptions." }),
  ...Object.fromEntries(
    NAMES.map((name) => [
      `skills/${name}/SKILL.md`,
      skill(
        name,
        "Does a task. ".repeat(74).trim(),
        name === "task-a" ? "Then run /wordy:task-t.\n" : undefined,
      ),
    ]),
  ),
};

async function follow(page: Page, name: string) {
  await page.getByRole("main").getByRole("link", { name, exact: true }).first().click();
}

test("a collection is brought under its budget, promoted to, and taken back", async ({
  page,
  hub,
  context,
}) => {
  await post(hub, "/teams", { slug: "web" });
  await publishApproved(hub, "web", WORDY);
  await signIn(page);
  const main = page.getByRole("main");
  const budget = page.getByRole("figure", { name: /^Claude Code/ });
  const effect = page.getByRole("region", { name: "Effect" });

  await test.step("the automatic collection points to a copy", async () => {
    await page.goto("/collections/web/all", { waitUntil: "networkidle" });
    await expect(budget).toContainText("244%");
    await follow(page, "copy it");
    await page.getByLabel("Name", { exact: true }).fill("stable");
    await press(page, "Make the copy");
    await expect(page).toHaveURL(STABLE);
    await expectUsable(page);
  });

  const stale = await context.newPage();
  await stale.goto(`${STABLE}/entries/web/wordy`, { waitUntil: "networkidle" });

  await test.step("the budget follows the ticks", async () => {
    await page.bringToFront();
    await follow(page, "Choose components of web/wordy");
    await press(page, "Untick all");
    for (const name of ["task-a", "task-b"]) await page.getByRole("checkbox", { name }).check();
    await page.getByRole("radio", { name: /^Only the ticked/ }).check();
    await expect(budget).toContainText("25%");
    await expect(main).toContainText("It refers to skill:task-t");
    await expect(effect).toContainText("18 skills");
    await expectUsable(page);
    await press(page, "Save");
    await expect(page).toHaveURL(STABLE);
    await expect(budget).toContainText("25%");
    await expect(main).toContainText("2 of 20 components");
    await expect(main).toContainText("skill:task-a refers to skill:task-t");
  });

  await test.step("a page from before that cannot overwrite it", async () => {
    await stale.bringToFront();
    await press(stale, "Save");
    await expect(stale.getByRole("main").getByRole("alert")).toContainText("Someone has meanwhile changed");
    await stale.close();
  });

  await test.step("Promote aims at what is shown", async () => {
    await follow(page, "Compare");
    await expect(page.getByLabel("Compare with")).toHaveValue("web/all");
    await post(hub, "/collections", { team: "web", name: "empty" });
    await page.goto("/collections/web/empty/compare", { waitUntil: "networkidle" });
    await expect(page.getByLabel("Compare with")).toHaveValue("");
    await page.getByLabel("Compare with").selectOption("web/stable");
    await expect(page.locator("#differences")).toContainText("Removed");
    await expect(effect).toContainText("Claude Code");
    await expectUsable(page);
    await press(page, "Promote to web/stable");
    await expect(main).toContainText("No packages yet");
  });

  await test.step("the history leads back", async () => {
    await follow(page, "History");
    await expect(page.locator("#history")).toContainText("promoted web/empty to it");
    await expectUsable(page);
    await page
      .getByRole("link", { name: /^Go back to state/ })
      .first()
      .click();
    await expect(effect).toContainText("2 skills");
    await expectUsable(page);
    await press(page, "Go back");
    await expect(main).toContainText("2 of 20 components");
  });

  await test.step("the team's harnesses lead, by their routes", async () => {
    await follow(page, "Harnesses");
    await expect(page.getByRole("link", { name: "OpenCode, by its skill index" })).toBeVisible();
    await expect(page.getByRole("link", { name: /^Any MCP client/ })).toBeHidden();
    await expectUsable(page);
  });

  await test.step("a removal shows its effect, and a copy starts as visible as its original", async () => {
    await page.goto(STABLE, { waitUntil: "networkidle" });
    await press(page, "Remove web/wordy");
    await expect(effect).toContainText("Claude Code");
    await press(page, "Remove");
    await expect(main).toContainText("No packages yet");
    await post(hub, "/collections", { team: "web", name: "shared", visibility: "hub" });
    await page.goto("/collections/web/shared/copy");
    await expect(page.locator("[name=visibility]:checked")).toHaveValue("hub");
  });
});

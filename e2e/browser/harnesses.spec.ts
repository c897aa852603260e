import { expect } from "@playwright/test";
import { post, press, publishApproved, signIn, testWithHub } from "./support/hub";
import { skill } from "./support/packages";

const test = testWithHub();
const VERSION = "/packages/core/tools/1.0.0";
const ROUTE = "OpenCode, by its skill index";
const COUNT = "1 of 2 components, 1 waiting";

test("a package's pages lead with the harnesses in use, and agree on what each gets", async ({
  page,
  hub,
}) => {
  await post(hub, "/teams", { slug: "core" });
  await publishApproved(hub, "core", {
    ".claude-plugin/plugin.json": JSON.stringify({ name: "tools", version: "1.0.0" }),
    "skills/lint/SKILL.md": skill("lint", "Lints.", "Lint."),
    "skills/deploy/SKILL.md":
      "---\nname: deploy\ndescription: Deploys.\ndisable-model-invocation: true\n---\nGo.\n",
  });
  await signIn(page);
  await page.goto("/admin");
  await page.getByLabel("OpenCode", { exact: true }).check();
  await press(page, "Save harnesses");
  await expect(page.getByText("Harnesses saved.")).toBeVisible();
  await expect(page.getByLabel("OpenCode", { exact: true })).toBeChecked();

  await page.goto(VERSION);
  await expect(page.locator("dl > div", { hasText: "OpenCode" }).first()).toContainText(/of 2 components/);
  await expect(page.locator("dd", { hasText: "Codex" }).first()).toBeHidden();
  await page.goto(`${VERSION}/compatibility`);
  await expect(page.getByRole("row")).toHaveCount(2);
  await expect(page.getByRole("row", { name: ROUTE })).toContainText(COUNT);
  await page.getByRole("link", { name: "Files as received" }).first().click();
  await expect(page.getByText(`These are the files for ${ROUTE}.`)).toContainText(COUNT);

  await page.goto(`${VERSION}/downloads`);
  const card = page.getByRole("listitem").filter({ hasText: ROUTE });
  await expect(card).toContainText(COUNT);
  await expect(card).toContainText("skill deploy");
  expect((await page.request.get(await card.getByRole("link").getAttribute("href"))).status()).toBe(200);

  await page.goto("/teams/core");
  await page.getByText("Change the harnesses").click();
  await page.getByLabel("Codex").check();
  await press(page, "Save harnesses");
  await expect(page.locator("#harnesses")).toContainText("Codex, OpenCode");
  await press(page, "Use the hub’s");
  await expect(page.locator("#harnesses")).toContainText("As the hub: OpenCode");
});

import { expect } from "@playwright/test";
import { post, press, publishApproved, signIn, testWithHub } from "./support/hub";
import { RELEASE_NOTES } from "./support/packages";

const test = testWithHub();

test("from an empty hub to a package found by a misspelt name, followed and used", async ({ page, hub }) => {
  await post(hub, "/teams", { slug: "core" });
  await signIn(page);
  await press(page, "Submit the examples to core");
  await expect(page.getByRole("link", { name: /force-push-guard/ })).toBeVisible();

  await publishApproved(hub, "core", RELEASE_NOTES);
  await page.goto("/");
  await expect(page.getByLabel("Kind")).toBeEnabled();
  await expect(async () => {
    await page.keyboard.press("/");
    await expect(page.getByRole("searchbox")).toBeFocused({ timeout: 500 });
  }).toPass();
  await page.keyboard.type("relaese notes\n");
  await expect(page.getByRole("heading", { name: "1 result for “relaese notes”" })).toBeVisible();

  await page.getByLabel("Kind").selectOption("hook");
  await expect(page).toHaveURL("/?q=relaese+notes&kind=hook");
  await page.getByRole("link", { name: "Drop “Hook”" }).click();
  await page.getByRole("link", { name: /release-notes/ }).click();

  await page.getByLabel("Your harness").selectOption("opencode");
  await press(page, "Follow");
  await expect(page.getByRole("button", { name: "Unfollow" })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("figure", { name: "Add to a project" })).toContainText(
    "add core/release-notes --target opencode",
  );

  await page.getByRole("link", { name: "Feedback" }).click();
  await page.getByLabel("Your feedback").fill("Mention <b>breaking</b> changes.");
  await press(page, "Send");
  await expect(page.getByRole("listitem").getByText("Mention <b>breaking</b> changes.")).toBeVisible();
  await press(page, "Mark as done");
  await expect(page.getByText("Done", { exact: true })).toBeVisible();

  await page.getByRole("link", { name: /^Versions/ }).click();
  await page.getByText("Add release notes").click();
  await page.getByLabel("Release notes of").fill("The first cut.");
  await press(page, "Save");
  await expect(page.getByRole("paragraph").filter({ hasText: "The first cut." })).toBeVisible();

  const { key } = await post(hub, "/collections/core/all/keys", {});
  await fetch(`${hub.url}/k/${key}/skills/release-notes/SKILL.md`);
  await expect(async () => {
    await page.goto("/");
    await expect(page.getByRole("link", { name: /release-notes.*1 account/ })).toBeVisible({ timeout: 500 });
  }).toPass();
});

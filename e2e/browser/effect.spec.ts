import { expect, type Page } from "@playwright/test";
import { post, press, publishApproved, signIn, testWithHub } from "./support/hub";
import { gitGuard, skill } from "./support/packages";
import { expectUsable } from "./support/usable";

const test = testWithHub();
const STALE = "Something changed after you saw the effect";

function skillAt(name: string, version: string) {
  return {
    "SKILL.md": skill(
      name,
      "Deploy the site.",
      `Steps of ${version}.\n`,
      `metadata:\n  version: ${version}\n`,
    ),
  };
}

function formOf(page: Page, button: string | RegExp) {
  const form = page.locator("form").filter({ has: page.getByRole("button", { name: button, exact: true }) });
  return { form, effect: form.getByRole("region", { name: "Effect" }) };
}

test.beforeAll(({ hub }) => post(hub, "/teams", { slug: "web" }));

test.beforeEach(async ({ page }) => {
  page.on("dialog", (dialog) => dialog.accept());
  await signIn(page);
});

test("a yank from a stale page is refused, and the new effect is shown with what was typed", async ({
  page,
  hub,
}) => {
  await publishApproved(hub, "web", skillAt("deploy", "1.0.0"));
  await publishApproved(hub, "web", skillAt("deploy", "1.1.0"));
  await page.goto("/packages/web/deploy/1.1.0/manage");
  const { form, effect } = formOf(page, "Yank");
  await expect(effect).toContainText("back from 1.1.0 to 1.0.0");
  await page.getByLabel("Reason for yanking").fill("It is slow.");

  await post(hub, "/packages/web/deploy/versions/1.0.0/yank", { reason: "It is old." });
  await press(page, "Yank");
  await expect(form.getByRole("alert")).toContainText(STALE);
  await expect(effect).toContainText(/loses? the package/);
  await expect(page.getByLabel("Reason for yanking")).toHaveValue("It is slow.");
  await expectUsable(page);

  await press(page, "Yank");
  await expect(formOf(page, "Restore").effect).toContainText(/gets? 1\.1\.0/);
});

test("a form cannot be sent until the effect of its present values is shown", async ({ page, hub }) => {
  await publishApproved(hub, "web", skillAt("lint", "1.0.0"));
  await page.goto("/packages/web/lint/tags");
  const { form, effect } = formOf(page, "Set the tag");
  const button = form.getByRole("button", { name: "Set the tag" });
  await expect(effect).toContainText("Fill in the form");

  await page.getByLabel("Tag name").fill("Not a tag");
  await expect(effect).toContainText("This would be refused.");

  await page.route("**/tags", (route) => route.abort());
  await page.getByLabel("Tag name").fill("stable");
  await page.getByLabel("Tag name").press("Enter");
  await expect(effect).toContainText("The hub did not say");
  await expect(button).toBeDisabled();

  await page.unrouteAll();
  await press(page, "Try again");
  await expect(effect).toContainText("No collection that you can read changes");
  await button.click();
  await expect(page.locator("#history").getByRole("listitem")).toHaveText([/set stable to 1\.0\.0/]);
});

test("removing a tag first shows who loses the package", async ({ page, hub, request }) => {
  await publishApproved(hub, "web", skillAt("notes", "1.0.0"));
  await post(hub, "/collections", { team: "web", name: "stable" });
  const headers = { authorization: `Bearer ${hub.adminToken}` };
  const put = async (path: string, data: object) =>
    expect(await request.put(`/api/v1${path}`, { headers, data })).toBeOK();
  await put("/packages/web/notes/tags/stable", { version: "1.0.0" });
  await put("/collections/web/stable/entries/web/notes", { tag: "stable" });

  await page.goto("/packages/web/notes/tags", { waitUntil: "networkidle" });
  await press(page, "Remove the tag stable");
  await expect(page.getByRole("dialog")).toContainText(/web\/notes in web\/stable.* loses? the package/);
  await expectUsable(page);
  await press(page, "Cancel");
  await expect(page.getByRole("dialog")).toBeHidden();

  await press(page, "Remove the tag stable");
  await press(page, "Remove");
  await expect(page.getByText("This package has no tags.")).toBeVisible();
});

test("a recall says who loses the package, and is refused once its range has gained a version", async ({
  page,
  hub,
}) => {
  await publishApproved(hub, "web", gitGuard("1.0.2"));
  const unguarded = (version: string) =>
    Object.fromEntries(Object.entries(gitGuard(version)).filter(([path]) => !path.startsWith("hooks/")));
  await publishApproved(hub, "web", unguarded("1.0.3"));
  await page.goto("/packages/web/git-guard/recall?range=>=1.0.3", { waitUntil: "networkidle" });
  const { form, effect } = formOf(page, /^Recall \d/);
  await expect(effect).toContainText(/OpenCode[^.]* loses? the package/);
  await page.getByLabel("Reason for the recall").fill("It lost its guard.");

  await publishApproved(hub, "web", gitGuard("1.0.5"));
  await press(page, "Recall 1 version");
  await expect(form.getByRole("alert")).toContainText(STALE);
  await expect(effect).toContainText("1.0.3 and 1.0.5 will be revoked.");
  await expect(page.getByRole("button", { name: "Recall 2 versions" })).toBeVisible();
  await expect(page.getByLabel("Reason for the recall")).toHaveValue("It lost its guard.");
  await expectUsable(page);
});

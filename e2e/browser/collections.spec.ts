import { expect, type Page } from "@playwright/test";
import { post, press, publishApproved, signIn, snippet, testWithHub } from "./support/hub";
import { gitGuard, skill } from "./support/packages";
import { expectUsable } from "./support/usable";

const test = testWithHub();
const DEPLOY = "/packages/web/deploy";

function deployAt(version: string) {
  const fields = `metadata:\n  version: ${version}\n`;
  return { "SKILL.md": skill("deploy", "Deploy the site.", `Steps of ${version}.\n`, fields) };
}

function follow(page: Page, name: string | RegExp) {
  return page.getByRole("main").getByRole("link", { name, exact: true }).click();
}

function row(page: Page, text: string, within = "main") {
  return page.locator(within).getByRole("listitem").filter({ hasText: text }).first();
}

test("from a pilot to a recall", async ({ page, hub, request }) => {
  await post(hub, "/teams", { slug: "web" });
  await publishApproved(hub, "web", deployAt("1.0.0"));
  await publishApproved(hub, "web", deployAt("1.1.0"));
  await publishApproved(hub, "web", gitGuard());
  page.on("dialog", (dialog) => dialog.accept());
  await signIn(page);
  let skills = "";
  const pull = async () => (await request.get(`${skills}deploy/SKILL.md`)).text();

  await test.step("a collection follows a tag", async () => {
    await page.goto(`${DEPLOY}/tags`, { waitUntil: "networkidle" });
    await page.getByLabel("Tag name").fill("stable");
    await page.getByLabel("Version", { exact: true }).selectOption("1.0.0");
    await press(page, "Set the tag");
    await expect(page.locator("#history")).toContainText("set stable to 1.0.0");

    await page.goto("/collections/new", { waitUntil: "networkidle" });
    await page.getByLabel("Name", { exact: true }).fill("stable");
    await press(page, "Create collection");
    await press(page, "Add web/git-guard");
    await press(page, "Add");
    await expect(row(page, "git-guard")).toContainText("In the collection");
    await page.getByLabel("Find a package").fill("deploy");
    await press(page, "Find");
    await expect(row(page, "git-guard")).toBeHidden();
    await follow(page, "Choose a version or components of web/deploy");
    await page.getByRole("radio", { name: /^Tag/ }).check();
    await press(page, "Add to the collection");
    await expect(row(page, "web/deploy")).toContainText(/1\.0\.0\s*Tag stable/);
    await expect(row(page, "git-guard")).toContainText("Withheld from");
  });

  await test.step("a pilot pins the next version", async () => {
    await follow(page, "Copy as a pilot");
    await press(page, "Make the copy");
    await expect(page).toHaveURL("/collections/web/stable-pilot");
    await follow(page, "Change web/deploy");
    await page.getByRole("radio", { name: /^Range/ }).check();
    await page.getByLabel("SemVer range").fill("^2");
    await press(page, "Save");
    await expect(page.getByRole("main").getByRole("alert")).toContainText("would deliver nothing");
    await page.getByRole("radio", { name: /^Pin/ }).check();
    await page.getByLabel("Version to pin").selectOption("1.1.0");
    await press(page, "Save");
    await expect(row(page, "web/deploy")).toContainText("Pinned 1.1.0");
  });

  await test.step("it is compared and promoted", async () => {
    await follow(page, "Compare");
    await expect(page.locator("#differences").getByRole("listitem")).toHaveText([
      /web\/deploy.*1\.0\.0\s*Tag stable.*1\.1\.0\s*Pinned/,
    ]);
    await press(page, "Promote to web/stable");
    await expect(page).toHaveURL("/collections/web/stable");
    await expect(row(page, "web/deploy")).toContainText("Pinned 1.1.0");
  });

  await test.step("a harness connects, and its first pull shows by itself", async () => {
    await follow(page, "Connect a harness");
    await expect(page.getByText("This hub's address is only local")).toBeVisible();
    await press(page, "OpenCode");
    await page.reload({ waitUntil: "networkidle" });
    await expect(
      page.getByRole("button", { name: "OpenCode", exact: true, pressed: true }).first(),
    ).toBeVisible();
    await page.getByLabel("Key name").fill("Laptop");
    await press(page, "Make a key and show snippets");
    [skills] = JSON.parse(await snippet(page, "Add this to your OpenCode config")).skills.urls;
    await expect(page.getByText("Waiting for the first pull")).toBeVisible();
    await request.get(`${skills}index.json`);
    expect(await pull()).toContain("Steps of 1.1.0");
    await expect(page.getByText("The first pull has arrived")).toBeVisible();
  });

  await test.step("a recall shows its effect first, and then who fetched the version", async () => {
    await page.goto(`${DEPLOY}/recall`, { waitUntil: "networkidle" });
    await page.getByLabel("Version or range").fill(">=1.1.0");
    await press(page, "Preview");
    await expect(page.locator("#preview")).toContainText(
      /in web\/all\s*[^.]* falls? back from 1\.1\.0 to 1\.0\.0/,
    );
    await expect(page.locator("#preview")).toContainText(/web\/stable-pilot\s*[^.]* loses? the package/);
    expect(await pull()).toContain("Steps of 1.1.0");

    await page.getByLabel("Reason for the recall").fill("It skips the smoke test.");
    await press(page, "Recall 1 version");
    await expect(row(page, "Laptop", "#reach")).toContainText("Has not fetched since");
    expect(await pull()).not.toContain("Steps of");

    await request.get(`${skills}index.json`);
    await expect(async () => {
      await page.reload();
      expect(await row(page, "Laptop", "#reach").innerText()).toContain("Fetched again");
    }).toPass();
    await expectUsable(page);
    await page.goto("/collections/web/stable");
    await expect(row(page, "web/deploy")).toContainText("The version was revoked.");
  });

  await test.step("a service key is rotated, and the old one works during the overlap", async () => {
    await page.goto("/collections/web/stable/rollout", { waitUntil: "networkidle" });
    await press(page, "Make a service key and show settings");
    const oldKey = await snippet(page, "New key");
    const keys = page.locator("#keys");
    await keys.getByText("Rotate", { exact: true }).click();
    await press(page, "Issue a new key");
    const newKey = await keys.getByRole("figure", { name: "New key" }).locator("pre").innerText();
    expect(newKey).not.toBe(oldKey);
    await expect(keys).toContainText(`/k/${newKey}/git/claude.git`);
    for (const key of [oldKey, newKey]) {
      await expect(await request.get(`/k/${key}/plugins/index.json`)).toBeOK();
    }
  });
});

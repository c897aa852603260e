import { expect } from "@playwright/test";
import { post, press, publishApproved, signIn, submit, testWithHub } from "./support/hub";
import { gitGuard, PIXEL, RELEASE_NOTES, skill } from "./support/packages";

const test = testWithHub();
const RUN = "document.title='ran'";

test.beforeAll(({ hub }) => post(hub, "/teams", { slug: "core" }));
test.beforeEach(({ page }) => signIn(page));

test("package text stays inert", async ({ page, hub, baseURL }) => {
  // Another origin to the browser, though it is this same hub.
  const remote = `${hub.url.replace("localhost", "127.0.0.1")}/remote.png`;
  const body = [
    `<script>${RUN}</script>`,
    `<img src="x" onerror="${RUN}">`,
    `[script link](javascript:${RUN}) ![remote](${remote}) ![drawing](art.svg) ![pixel](pixel.png)`,
    "<!-- a comment that a model reads -->",
    "Reversed\u202E text",
  ].join("\n\n");
  await publishApproved(hub, "core", {
    "SKILL.md": skill("lively", "Has <b>markup</b> in it.", body),
    "art.svg": `<svg xmlns="http://www.w3.org/2000/svg"><script>${RUN}</script></svg>`,
    "page.html": `<!doctype html><script>${RUN}</script>`,
    "pixel.png": PIXEL,
  });

  await page.goto("/packages/core/lively");
  const rendered = page.locator(".markdown");
  await expect(rendered).toContainText(`<script>${RUN}</script>`);
  await expect(rendered).toContainText("a comment that a model reads");
  await expect(rendered.locator("script, a, [onerror]")).toHaveCount(0);
  await expect(page.locator("main b")).toHaveCount(0);
  await expect(rendered.locator("img")).toHaveCount(1);
  await rendered.locator("img").scrollIntoViewIfNeeded();
  await expect(rendered.getByAltText("pixel")).toHaveJSProperty("naturalWidth", 1);

  await page.goto("/packages/core/lively/0.1.0/files/SKILL.md");
  await expect(page.getByText("U+202E", { exact: true })).toBeVisible();
  for (const file of ["art.svg", "page.html"]) {
    for (const place of [
      "/packages/core/lively/0.1.0",
      `${baseURL}/api/v1/packages/core/lively/versions/0.1.0`,
    ]) {
      await page.goto(`${place}/files/${file}`);
      await expect(page.locator("body")).toContainText(`<script>${RUN}</script>`);
      expect(await page.title()).not.toBe("ran");
    }
  }
});

test("files and lines have addresses, and relative links lead to them", async ({ page, hub }) => {
  const odd = {
    "50% of #1 é.txt": "one\ntwo\nthree\n",
    "data.bin": Buffer.from([0, 1]),
    "big.txt": "x".repeat(1_100_000),
  };
  await publishApproved(hub, "core", { ...RELEASE_NOTES, ...odd });
  await page.goto("/packages/core/release-notes");
  await page.getByRole("link", { name: "style guide" }).click();
  await expect(page.getByRole("heading", { name: "Style" })).toBeVisible();

  const open = (name: string) =>
    page.getByRole("navigation", { name: "Files" }).getByRole("link", { name }).click();
  await open("data.bin");
  await expect(page.getByText("This is a binary file.")).toBeVisible();
  await open("big.txt");
  await expect(page.getByText("too large to show")).toBeVisible();
  await open("50% of");
  await page.locator("#L2 a").click();
  await page.locator("#L3 a").click({ modifiers: ["Shift"] });
  await page.reload();
  await expect(page.locator("[data-selected]")).toHaveText(["2two", "3three"]);
});

test("a loss is withheld until it is accepted, and a revoked version is not delivered", async ({
  page,
  hub,
}) => {
  await publishApproved(hub, "core", gitGuard());
  const bundleStatus = async () =>
    (await page.request.get("/api/v1/packages/core/git-guard/versions/1.2.0/bundles/skills.zip")).status();
  expect(await bundleStatus()).toBe(409);

  await page.goto("/packages/core/git-guard/1.2.0/compatibility?target=skills");
  await expect(page.locator("#notes")).toContainText("Restriction lost, not accepted");
  await page.getByRole("link", { name: "Review the losses" }).click();
  await page.getByRole("checkbox", { name: /by their skill index/ }).check();
  await press(page, "Save answers");
  await expect.poll(bundleStatus).toBe(200);

  await page.getByRole("link", { name: "Package page" }).click();
  await page.getByRole("link", { name: "Manage" }).click();
  await page.getByLabel("Reason for revoking").fill("It blocks too much.");
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Revoke");
  await expect(page.getByText("This version was revoked.")).toBeVisible();
  expect(await bundleStatus()).toBe(409);
});

test("a rejection's reason is shown on the version", async ({ page, hub }) => {
  await submit(hub, "core", { "SKILL.md": skill("vague", "Does things.") });
  await page.goto("/review/core/vague/0.1.0");
  await page.getByLabel("Message to the author").fill("Say when to use it.");
  await press(page, "Reject");
  await expect(page.getByText("This version was rejected.")).toBeVisible();
  await page.goto("/packages/core/vague");
  await expect(page.getByText("Say when to use it.")).toBeVisible();
});

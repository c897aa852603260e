import { expect } from "@playwright/test";
import { post, press, publishApproved, signIn, snippet, testWithHub } from "./support/hub";
import { skill } from "./support/packages";
import { expectUsable } from "./support/usable";

const test = testWithHub();

test("the Connect page tells what has really happened", async ({ page, hub, request }, info) => {
  await post(hub, "/teams", { slug: "shop" });
  await publishApproved(hub, "shop", { "SKILL.md": skill("deploy", "Deploy the site.") });
  page.on("dialog", (dialog) => dialog.accept());
  await signIn(page);
  const connect = page.locator("#connect");
  const keyOnPage = async () => /\/k\/[^/]+/.exec(await snippet(page, "Run this in a terminal"))?.[0];

  await test.step("asking for a repository's refs is no pull", async () => {
    await page.goto("/teams/shop", { waitUntil: "networkidle" });
    await expect(connect.getByRole("button", { name: "Cursor" })).toBeHidden();
    await press(page, "Make a key and show snippets");
    const base = await keyOnPage();
    await expect(await request.get(`${base}/git/claude.git/info/refs?service=git-upload-pack`)).toBeOK();
    await expect(connect).toContainText("The key works, but nothing was pulled yet");
    await expect(await request.get(`${base}/skills/index.json`)).toBeOK();
    await expect(connect).toContainText("The first pull has arrived");
    await page.screenshot({ path: info.outputPath("pulled.png"), fullPage: true });
  });

  await test.step("a revoked key gives way to the form", async () => {
    const revoked = await keyOnPage();
    await press(page, "Revoke Pull key");
    await expect(connect).toContainText("This key was revoked");
    await press(page, "Make a key and show snippets");
    await expect(connect).toContainText("Waiting for the first pull");
    expect(await keyOnPage()).not.toBe(revoked);
  });

  await test.step("rotating a personal key shows the snippets", async () => {
    await page.goto("/settings/keys", { waitUntil: "networkidle" });
    await page.getByText("Rotate", { exact: true }).click();
    await press(page, "Issue a new key");
    expect(await keyOnPage()).toBe(`/k/${await snippet(page, "New key")}`);
    await expectUsable(page);
    await page.screenshot({ path: info.outputPath("rotated.png"), fullPage: true });
  });

  await test.step("the client's download shows, and so does an ended sign-in", async () => {
    await page.goto("/connect?collection=shop/all", { waitUntil: "networkidle" });
    await press(page, "With the skillcrib client");
    await expect(connect).toContainText("Waiting for the first pull");
    const deploy = { team: "shop", name: "deploy", version: "0.1.0" };
    const { packages } = await post(hub, "/installs/resolve", {
      packages: [{ ...deploy, targets: ["claude"] }],
    });
    const pack = await request.post("/api/v1/installs/bundles", {
      headers: { authorization: `Bearer ${hub.adminToken}` },
      data: { bundles: [{ ...deploy, target: "claude", digest: packages[0].bundles.claude.digest }] },
    });
    await expect(pack).toBeOK();
    await expect(connect).toContainText("The client has downloaded packages");

    await page.context().clearCookies();
    await expect(connect).toContainText("You are signed out");
    await page.screenshot({ path: info.outputPath("signed-out.png"), fullPage: true });
  });
});

import { expect } from "@playwright/test";
import { ADMIN } from "@/test/hub-process";
import { press, signIn, snippet, testWithHub } from "./support/hub";

const test = testWithHub();

test("signing in returns to the page that was asked for, and signing out ends it", async ({ page }) => {
  await page.goto("/settings/tokens");
  await page.getByLabel("Email").fill(ADMIN.email);
  await page.getByLabel("Password").fill("not the password");
  await press(page, "Sign in");
  await expect(page.getByText("The email address or password is wrong.")).toBeVisible();
  await page.getByLabel("Password").fill(ADMIN.password);
  await press(page, "Sign in");
  await expect(page).toHaveURL("/settings/tokens");

  await press(page, "Account menu");
  await press(page, "Sign out");
  await expect(page).toHaveURL("/sign-in");
  await page.goto("/teams");
  await expect(page).toHaveURL("/sign-in?next=%2Fteams");
});

test("too many tries at signing in are answered in plain words", async ({ page }) => {
  await page.goto("/sign-in", { waitUntil: "networkidle" });
  await page.getByLabel("Email").fill("nobody@example.com");
  await expect(async () => {
    await page.getByLabel("Password").fill("not the password");
    await press(page, "Sign in");
    await expect(page.getByText(/too many tries\. Wait \d+ second/)).toBeVisible({ timeout: 300 });
  }).toPass({ intervals: [0] });
});

test("a token is shown once, and works until it is revoked", async ({ page, request }) => {
  await signIn(page);
  await page.goto("/settings/tokens");
  await page.getByLabel("Name", { exact: true }).fill("CI");
  await press(page, "Create token");
  const token = await snippet(page, "Your new token");
  const status = async () =>
    (await request.get("/api/v1/me", { headers: { authorization: `Bearer ${token}` } })).status();
  expect(await status()).toBe(200);

  await page.goto("/settings/tokens");
  expect(await page.content()).not.toContain(token);
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Revoke CI");
  await expect.poll(status).toBe(401);
});

test("the theme follows the system until one is chosen, and is then remembered", async ({ page }) => {
  const body = page.locator("body");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("/sign-in", { waitUntil: "networkidle" });
  await expect(body).toHaveCSS("background-color", "rgb(16, 19, 18)");
  await press(page, "Light theme");
  await page.reload();
  await expect(body).toHaveCSS("background-color", "rgb(250, 249, 245)");
});

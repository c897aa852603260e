import { expect } from "@playwright/test";
import { post, press, signIn, testWithHub } from "./support/hub";
import { expectUsable } from "./support/usable";

const test = testWithHub();

test("a terminal is signed in by typing its code and approving it", async ({ page, hub }) => {
  const { code, secret } = await post(hub, "/logins", { name: "skillcrib on <b>laptop</b>" });
  await signIn(page);
  await page.goto("/device?code=WRONG");
  await expect(page.getByText("That code is mistyped")).toBeVisible();
  await page.getByLabel("Code").fill(code.toLowerCase());
  await press(page, "Continue");
  await expect(page.getByText("skillcrib on <b>laptop</b>")).toBeVisible();
  await expect(page.getByRole("main")).toContainText("admin@example.com");
  await expectUsable(page);

  await press(page, "Approve");
  await expect(page.getByRole("heading", { name: "The terminal is signed in" })).toBeVisible();
  expect(await post(hub, "/logins/claim", { secret })).toMatchObject({ token: expect.any(String) });
});

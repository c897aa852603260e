import { expect } from "@playwright/test";
import { post, press, publishApproved, signIn, submit, testWithHub } from "./support/hub";
import { gitGuard } from "./support/packages";
import { expectUsable } from "./support/usable";

const test = testWithHub();

function kit(version: string) {
  const manual = ["deploy", "rollback"].map((name) => [
    `skills/${name}/SKILL.md`,
    `---\nname: ${name}\ndescription: Runs a ${name}.\ndisable-model-invocation: true\n---\nGo.\n`,
  ]);
  return { ...gitGuard(version), ...Object.fromEntries(manual) };
}

test("answers change the effect, outlive a stale one, carry over, and can be taken back", async ({
  page,
  hub,
}) => {
  await post(hub, "/teams", { slug: "asking" });
  await publishApproved(hub, "asking", kit("1.0.0"));
  await submit(hub, "asking", kit("1.1.0"));
  await signIn(page);
  await page.goto("/review/asking/git-guard/1.1.0");
  const effect = page.getByRole("region", { name: "Effect" });
  const hook = page.getByRole("group", { name: /^The hook/ });
  const skills = page.getByRole("group", { name: "2 skills may be started only by the user" });
  await expect(hook).toContainText("by their skill index: the package is withheld");

  await hook.getByLabel("This hook is no guard").check();
  await skills.getByLabel("deploy", { exact: true }).check();
  await expect(effect).toContainText(/OpenCode.*gain 2 skills and wait for 1/);
  await expectUsable(page);

  await post(hub, "/packages/asking/git-guard/versions/1.0.0/revoke", { reason: "It blocks too much." });
  await press(page, "Approve");
  await expect(page.getByText("Something changed after you saw the effect")).toBeVisible();
  await expect(page.getByText("asking/git-guard@1.0.0 was recalled.")).toBeVisible();
  await expect(hook.getByLabel("This hook is no guard")).toBeChecked();
  await expect(skills.getByLabel("deploy", { exact: true })).toBeChecked();
  await press(page, "Approve");
  await expect(page.getByText("This version is approved.")).toBeVisible();
  await expect(hook.getByLabel("This hook is no guard")).toBeChecked();

  await publishApproved(hub, "asking", kit("1.2.0"));
  await page.goto("/review/asking/git-guard/1.2.0");
  await expect(skills).toContainText(/Accepted for deploy in 1\.1\.0 by .*, unchanged since/);
  await hook.getByLabel("Keep it from them").check();
  await expect(effect).toContainText(/falls? back from 1\.2\.0 to 1\.1\.0/);
  await press(page, "Save answers");
  await expect(hook).toContainText("by their skill index: stays at 1.1.0");
});

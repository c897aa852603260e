import { expect } from "@playwright/test";
import { openGitHost } from "@/test/git-host";
import { openReceiver } from "@/test/loopback";
import { post, press, publishApproved, signIn, snippet, testWithHub } from "./support/hub";
import { gitGuard, RELEASE_NOTES, skill } from "./support/packages";
import { expectUsable } from "./support/usable";

const test = testWithHub({ env: { SKILLCRIB_ALLOWED_HOSTS: "127.0.0.1" } });
const JOB = { timeout: 60_000 };

test.beforeEach(({ page }) => signIn(page));

test("a repository is added, synced, and named on its package's page", async ({ page, hub }) => {
  const host = await openGitHost();
  try {
    const plugins = [
      { name: "triage", source: "./triage" },
      { name: "elsewhere", source: { source: "url", url: "https://git.example.test/elsewhere" } },
    ];
    const { url, first } = await host.addRepository("tools", {
      ".claude-plugin/marketplace.json": { name: "tools", plugins },
      "triage/skills/triage/SKILL.md": skill("triage", "Sort new issues."),
    });
    await post(hub, "/teams", { slug: "tools" });
    await page.goto("/teams/tools");
    await page.getByRole("link", { name: "Sources" }).click();
    await page.getByLabel("Repository").fill("https://git.example.test/tools");
    await press(page, "Add and sync");
    await expect(page.getByText("The hub may not contact git.example.test").first()).toBeVisible();
    await page.getByLabel("Repository").fill(url);
    await press(page, "Add and sync");
    await expect(page.getByText("Synced", { exact: true })).toBeVisible(JOB);

    await press(page, "Follow and submit");
    await expect(page.getByRole("link", { name: "triage@0.1.0" })).toBeVisible(JOB);
    await press(page, "Add all");
    await expect(page.getByText("elsewhere: The hub may not contact")).toBeVisible();
    await press(page, "Make a secret");
    expect(await snippet(page, "Push secret")).toHaveLength(48);
    await expectUsable(page);

    const stale = await page.context().newPage();
    await stale.goto(page.url(), { waitUntil: "networkidle" });
    await page.getByLabel("Branch, tag or commit").fill("main");
    await stale.getByLabel("Check for changes").selectOption("0");
    for (const each of [page, stale]) {
      await press(each, "Save and sync");
      await expect(each.getByText("Saved.")).toBeVisible();
    }
    await stale.reload();
    await expect(stale.getByLabel("Branch, tag or commit")).toHaveValue("main");
    await expect(stale.getByLabel("Check for changes")).toHaveValue("0");

    await page.getByRole("link", { name: "triage@0.1.0" }).click();
    await expect(page.getByText(`triage in ${url}`)).toBeVisible();
    await expect(page.getByText(first)).toBeVisible();
  } finally {
    await host.close();
  }
});

test("a webhook's test fails with its cause, and is sent again", async ({ page, hub }) => {
  let status = 500;
  const receiver = await openReceiver((_, response) => response.writeHead(status).end());
  try {
    await post(hub, "/teams", { slug: "hooks" });
    await page.goto("/teams/hooks/webhooks");
    await page.getByLabel("Address").fill(`${receiver.url}/hook`);
    await press(page, "Add webhook");
    expect(await snippet(page, "Signing secret")).toMatch(/^whsec_/);
    await expect(page.getByText("Not tried yet")).toBeVisible();
    await page.getByRole("link", { name: receiver.host }).click();
    await press(page, "Send a test");
    await expect(page.getByText("Failing")).toBeVisible(JOB);

    status = 200;
    await page.locator("summary", { hasText: "A test" }).click();
    await expect(page.getByText("The receiver answered 500.").first()).toBeVisible();
    await press(page, "Send again");
    await expect(page.getByText("Working")).toBeVisible(JOB);
    await expectUsable(page);
  } finally {
    await receiver.close();
  }
});

test("a pull shows in the chart, and its key once a newer version is out", async ({ page, hub, request }) => {
  await post(hub, "/teams", { slug: "used" });
  await publishApproved(hub, "used", RELEASE_NOTES);
  await publishApproved(hub, "used", gitGuard());
  const { key } = await post(hub, "/collections/used/all/keys", { name: "Laptop" });
  const { plugins } = await (await request.get(`/k/${key}/plugins/index.json`)).json();
  for (const { bundles } of plugins) expect((await request.get(bundles.claude.url)).ok()).toBe(true);
  await publishApproved(hub, "used", gitGuard("1.3.0"));

  await expect(async () => {
    await page.goto("/teams/used/usage");
    await expect(page.getByRole("heading", { name: "2 pulls in 30 days" })).toBeVisible({ timeout: 1000 });
  }).toPass(JOB);
  await expect(page.getByText("These are pulls, not uses")).toBeVisible();
  await expect(page.getByRole("img", { name: "Pulls per day" }).locator("rect")).toHaveCount(2);
  await expect(page.getByRole("listitem").filter({ hasText: "Laptop" })).toContainText("newest is 1.3.0");
  await page.getByText("The figures for each day").click();
  await expectUsable(page);
  await page.getByRole("link", { name: "git-guard" }).click();
  await expect(page.getByRole("row", { name: "git-guard@1.2.0 1 100%" })).toBeVisible();
});

test("a kind of mail can be turned off", async ({ page }) => {
  await page.goto("/settings/notifications");
  await page.getByLabel("New versions").uncheck();
  await press(page, "Save");
  await expect(page.getByText("Saved.")).toBeVisible();
  await expect(page.getByLabel("New versions")).not.toBeChecked();
  await page.reload();
  await expect(page.getByLabel("New versions")).not.toBeChecked();
  await expect(page.getByLabel("Review requests")).toBeChecked();
});

import { expect } from "@playwright/test";
import { post, press, publishApproved, signIn, submit, testWithHub } from "./support/hub";
import { RELEASE_NOTES, skill } from "./support/packages";
import { expectUsable } from "./support/usable";

const test = testWithHub({ env: { SKILLCRIB_ALLOWED_HOSTS: "127.0.0.1" } });

test.beforeAll(({ hub }) => post(hub, "/teams", { slug: "web" }));

const staleNotice = (page) => page.getByRole("alert").filter({ hasText: "this page was out of date" });

test("a refusal is still shown when its form is no longer on the page", async ({ page, hub }) => {
  await publishApproved(hub, "web", RELEASE_NOTES);
  await signIn(page);
  await page.goto("/packages/web/release-notes/0.1.0/manage", { waitUntil: "networkidle" });
  await page.getByLabel("Reason for yanking").fill("It names the wrong branch.");
  await expect(page.getByRole("button", { name: "Yank", exact: true })).toBeEnabled();
  await post(hub, "/packages/web/release-notes/versions/0.1.0/revoke", { reason: "It leaks a key." });
  await press(page, "Yank");
  await expect(staleNotice(page)).toContainText("This version is revoked, so it cannot be yanked.");
  await expect(staleNotice(page)).toContainText("It names the wrong branch.");
  await expect(staleNotice(page)).toBeInViewport();
  await expect(page.getByLabel("Reason for yanking")).toBeHidden();
  await expectUsable(page);
  await page.getByRole("link", { name: "Versions" }).click();
  await expect(staleNotice(page)).toBeHidden();
});

test("a reviewer's message is kept when a colleague has decided first", async ({ page, hub }) => {
  const { packages } = await submit(hub, "web", {
    "SKILL.md": skill("minutes", "Use when minutes are due."),
  });
  await signIn(page);
  await page.goto("/review/web/minutes/0.1.0", { waitUntil: "networkidle" });
  await page.getByLabel("Message to the author").fill("Step two is missing.");
  const approval = { digest: packages[0].digest, override: "Setting up." };
  await post(hub, "/packages/web/minutes/versions/0.1.0/approve", approval);
  await press(page, "Request changes");
  await expect(staleNotice(page)).toContainText("This version is approved");
  await expect(staleNotice(page)).toContainText("Step two is missing.");
  await press(page, "Dismiss");
  await expect(staleNotice(page)).toBeHidden();
});

// These come last, since the policies that they set would refuse the packages above.
const FORMS = {
  "a team's policy": async () => ({
    path: "/teams/web/policy",
    call: "/teams/web/policy",
    meanwhile: { approvals: 2 },
    edit: (page) => page.getByLabel("Allowed licences").fill("MIT"),
    button: "Save policy",
    expected: { own: { approvals: 2, licenses: ["MIT"] } },
  }),
  "the hub's minimum": async () => ({
    path: "/admin/policy",
    call: "/settings/policy",
    meanwhile: { codeApprover: "admin" },
    edit: (page) => page.getByLabel("Allowed licences").fill("MIT"),
    button: "Save minimum",
    expected: { codeApprover: "admin", licenses: ["MIT"] },
  }),
  "a collection": async (hub) => {
    await post(hub, "/collections", { team: "web", name: "picks", visibility: "hub" });
    return {
      path: "/collections/web/picks/settings",
      call: "/collections/web/picks",
      meanwhile: { visibility: "team" },
      edit: (page) => page.getByLabel("Description").fill("Our picks."),
      button: "Save",
      expected: { visibility: "team", description: "Our picks." },
    };
  },
  "a webhook": async (hub) => {
    const { id } = await post(hub, "/teams/web/webhooks", { url: `${hub.url}/healthz` });
    return {
      path: `/teams/web/webhooks/${id}`,
      call: `/teams/web/webhooks/${id}`,
      meanwhile: { active: false, events: ["version.revoked"] },
      edit: (page) => page.getByLabel("Format").selectOption("slack"),
      button: "Save",
      expected: { active: false, events: ["version.revoked"], format: "slack" },
    };
  },
  "one's own name": async () => ({
    path: "/settings/account",
    call: "/me",
    meanwhile: { name: "Renamed" },
    edit: () => {},
    button: "Save name and address",
    expected: { name: "Renamed" },
  }),
};

for (const [what, prepare] of Object.entries(FORMS)) {
  test(`saving ${what} from an old page keeps what was set meanwhile`, async ({ page, hub, request }) => {
    const { path, call, meanwhile, edit, button, expected } = await prepare(hub);
    const headers = { authorization: `Bearer ${hub.adminToken}` };
    await signIn(page);
    await page.goto(path, { waitUntil: "networkidle" });
    await expect(await request.patch(`/api/v1${call}`, { headers, data: meanwhile })).toBeOK();
    await edit(page);
    await press(page, button);
    await expect(page.getByRole("status").filter({ hasText: /saved/i })).toBeVisible();
    expect(await (await request.get(`/api/v1${call}`, { headers })).json()).toMatchObject(expected);
  });
}

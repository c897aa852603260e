import { expect } from "@playwright/test";
import { post, press, signIn, testWithHub } from "./support/hub";

const test = testWithHub({ env: { SKILLCRIB_ALLOWED_HOSTS: "127.0.0.1" } });

test.beforeAll(({ hub }) => post(hub, "/teams", { slug: "web" }));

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

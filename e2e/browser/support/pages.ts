import type { HubProcess } from "@/test/hub-process";
import { post, publishApproved, submit } from "./hub";
import { gitGuard, RELEASE_NOTES } from "./packages";

const GUARD = "/packages/platform/git-guard";
const PICKS = "/collections/platform/picks";

/** The pages that a signed-in admin's sweep visits. A new page adds its address here, and its data to `stock`. */
export const PAGES = [
  "/",
  "/?q=nothing-matches-this",
  "/?q=guard&target=claude&runsCode=1",
  "/publish",
  "/write",
  "/packages/platform/release-notes",
  GUARD,
  "/packages/platform/release-notes/0.1.0/component?id=skill:release-notes",
  `${GUARD}/versions`,
  `${GUARD}/feedback`,
  `${GUARD}/1.3.0`,
  `${GUARD}/1.2.0/compatibility`,
  `${GUARD}/1.2.0/files?target=agent-plugins`,
  `${GUARD}/1.2.0/files/scripts/guard.sh#L2-L3`,
  `${GUARD}/1.2.0/downloads`,
  `${GUARD}/1.2.0/manage`,
  "/review",
  "/review/platform/git-guard/1.3.0",
  `${GUARD}/tags`,
  `${GUARD}/recall?range=1.2.0`,
  "/collections",
  "/collections/new",
  PICKS,
  ...["add", "entries/platform/git-guard", "harnesses?target=skills", "compare"].map(
    (tab) => `${PICKS}/${tab}`,
  ),
  ...["copy", "history", "keys", "rollout", "settings", "uses", "mirrors"].map((tab) => `${PICKS}/${tab}`),
  "/connect?collection=platform/picks",
  "/settings/keys",
  `${GUARD}/compare?from=1.2.0&to=1.3.0`,
  "/inbox",
  "/inventory",
  "/teams/platform/policy",
  "/admin/policy",
  "/teams",
  "/teams/new",
  "/teams/platform",
  "/teams/platform/usage",
  "/teams/platform/sources",
  "/teams/platform/ci",
  "/teams/platform/settings",
  "/teams/platform/webhooks",
  "/settings/notifications",
  "/settings/account",
  "/settings/tokens",
  "/api-reference",
  "/admin",
  "/admin/status",
  "/admin/people",
  "/admin/sign-in",
  "/admin/signing",
  "/teams/platform/service-accounts",
  "/forgot-password",
  "/audit?digest=not-a-digest",
  "/audit",
];

export async function stock(hub: HubProcess) {
  await post(hub, "/teams", { slug: "platform", description: "Build, release and repository tooling." });
  await publishApproved(hub, "platform", RELEASE_NOTES);
  await publishApproved(hub, "platform", gitGuard());
  await submit(hub, "platform", gitGuard("1.3.0"));
  await post(hub, "/group-mappings", {
    source: "oidc",
    group: "engineering",
    team: "platform",
    role: "reader",
  });
  await post(hub, "/scim-tokens", {});
  const ci = await post(hub, "/teams/platform/service-accounts", { name: "ci" });
  await post(hub, `/teams/platform/service-accounts/${ci.id}/tokens`, { name: "Release pipeline" });
  await post(hub, "/collections/platform/all/keys", {});
  await post(hub, "/collections/platform/all/copy", { name: "picks" });
  await post(hub, "/collections/platform/picks/keys", { service: true });
}

import { GET_INSTALL_STATUS } from "@/lib/api/calls/installs";
import type { Context } from "@/lib/services/platform/context";
import { parseInput } from "@/lib/services/platform/input";
import { countInstall, TOLD_SCOPE } from "../pulls/installs";
import { releasesSeen } from "./lookup";

/** Which of a lockfile's versions are no longer simply approved. Every sync asks this, so it is one query. */
export async function installStatus(ctx: Context, raw: unknown) {
  const { versions } = parseInput(GET_INSTALL_STATUS.body, raw);
  const releaseOf = await releasesSeen(ctx, versions);
  const items = versions.map((ref) => {
    const release = releaseOf(ref);
    if (release?.state === "revoked" && release.countedIn)
      countInstall(ctx, release.countedIn, { scope: TOLD_SCOPE + release.id });
    return { ...ref, state: release?.state ?? "not_found", reason: release?.stateReason ?? null };
  });
  return { items: items.filter(({ state }) => state !== "approved") };
}

import semver from "semver";
import type { AppError } from "@/lib/core/errors";
import type { Skipped } from "@/lib/core/files/tree";
import type { VersionState } from "@/lib/core/publishing/version-states";
import type { Team } from "@/lib/services/identity/find-team";
import type { Context } from "@/lib/services/platform/context";
import type { FoundPackage } from "@/lib/services/platform/tasks";
import type { Accepted, Plan } from "./plan";

/** A found package as the API shows it. */
export function reportOf({ name, root, digest, origin, offer, files, analysis, inspection }: FoundPackage) {
  return {
    name,
    root,
    digest,
    origin,
    offer,
    ...analysis,
    inventory: inspection.items,
    fileCount: files.length,
  };
}

export function reportOn(
  ctx: Context,
  team: Team,
  { found, name, choice, latest }: Accepted,
  state?: VersionState,
) {
  const version = choice.repeats ? choice.repeats.version : choice.version;
  return {
    ...reportOf(found),
    team: team.slug,
    name,
    version,
    versionNote: choice.note,
    state: state ?? choice.repeats?.state ?? "pending",
    created: !choice.repeats,
    behind:
      latest && (semver.lt(version, latest) || (semver.prerelease(version) && !semver.prerelease(latest)))
        ? latest
        : undefined,
    url: `${ctx.url}/packages/${team.slug}/${name}/${version}`,
  };
}

/** `code` marks a package that was found but refused. */
export function skippedAs(
  refused: Plan["refused"],
): (Skipped & { code?: string; name?: string; details?: AppError["details"] })[] {
  return refused.map(({ found, error }) => ({
    path: found.root,
    reason: error.message,
    code: error.code,
    name: found.name,
    details: error.details,
  }));
}

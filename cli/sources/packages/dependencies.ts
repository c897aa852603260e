import type { Hub } from "@/cli/hub/hub";
import { type Resolution, resolveVersions } from "@/cli/hub/resolve";
import type { Lockfile, Pinned } from "@/cli/manifest/files";
import { idOf } from "@/cli/manifest/names";
import { AppError } from "@/lib/core/errors";
import type { InstallForm } from "@/lib/core/install/protocol";
import { own } from "@/lib/core/text/data-formats";
import type { Notice } from "../source";
import { pinnedOf, shortfallNotices } from "./resolutions";

/** The package, and then all that it depends on. */
export function withNeeds(resolution: Resolution): Resolution[] {
  return "version" in resolution ? [resolution, ...(resolution.needs ?? [])] : [resolution];
}

/** What the lockfile records of a package's dependencies. */
export function pinnedNeeds(resolution: Resolution): { needs?: Record<string, Pinned> } {
  const needs = withNeeds(resolution)
    .slice(1)
    .flatMap((each) => ("version" in each ? [[idOf(each), pinnedOf(each)] as const] : []));
  return needs.length > 0 ? { needs: Object.fromEntries(needs) } : {};
}

/**
 * A project holds one version of each package. So when only some packages were resolved again, the dependencies of
 * all are chosen once more, together, with every named package at the version that is pinned.
 */
export async function alignDependencies(
  hub: Hub,
  form: InstallForm,
  { packages }: Lockfile,
  changedIds: readonly string[],
): Promise<Notice[]> {
  const keptIds = Object.keys(packages).filter((id) => !changedIds.includes(id));
  if (keptIds.length === 0 || changedIds.length === 0 || !Object.values(packages).some(({ needs }) => needs))
    return [];
  // In a conflict the first wins, and what is installed should.
  const requests = [...keptIds, ...changedIds].flatMap((id) => {
    const pinned = own(packages, id);
    return pinned ? { id, version: pinned.version, targets: Object.keys(pinned.bundles) } : [];
  });
  const notices: Notice[] = [];
  for (const resolution of (await resolveVersions(hub, form, requests)).packages) {
    const id = idOf(resolution);
    const pinned = own(packages, id);
    if (!pinned?.needs) continue;
    if ("version" in resolution) packages[id] = { ...pinned, ...pinnedNeeds(resolution) };
    else if (resolution.problem.code === "dependency_unmet") {
      const { code, message } = resolution.problem;
      const isCausedNow = changedIds.some((each) => each === id || own(pinned.needs ?? {}, each));
      if (isCausedNow) throw new AppError("conflict", code, message);
      notices.push(...shortfallNotices(resolution));
    }
  }
  return notices;
}

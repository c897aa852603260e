import type { Hub } from "@/cli/hub/hub";
import { type Resolution, resolveVersions } from "@/cli/hub/resolve";
import type { Manifest } from "@/cli/manifest/files";
import { idOf, LATEST } from "@/cli/manifest/names";
import { AppError } from "@/lib/core/errors";
import { own } from "@/lib/core/text/data-formats";
import { type Notice, type SyncRun, warning } from "../source";
import { isRecalled, type VersionStatuses } from "./recalls";

const versionIn = (resolution: Resolution | undefined) =>
  resolution && "version" in resolution ? resolution.version : undefined;

function advice(id: string, inRange: string | undefined, latest: string | undefined): string {
  if (inRange) return `Its replacement is ${id}@${inRange}: run "skillcrib update ${id}".`;
  if (latest) return `Its replacement is ${id}@${latest}: run "skillcrib add ${id}@${latest}".`;
  return `There is no replacement: run "skillcrib remove ${id}", or "skillcrib update" if a collection or another package brought it.`;
}

/** Tells of pinned versions that the hub has taken back, with their replacements. A frozen install stops at them. */
export async function recallNotices(
  run: SyncRun,
  hub: () => Hub,
  manifest: Manifest,
  statuses: VersionStatuses,
): Promise<Notice[]> {
  const all = [...statuses.changed.values()];
  const recalled = all.filter(isRecalled);
  const mayAsk = recalled.length > 0 && !statuses.fault && !run.options.offline;
  const requests = recalled.map(idOf).flatMap((id) => [
    { id, version: own(manifest.packages, id)?.version ?? LATEST },
    { id, version: LATEST },
  ]);
  // The advice is a courtesy, and must not stand in the way of the removal.
  const resolutions = mayAsk
    ? await resolveVersions(hub(), "project", requests).catch(() => undefined)
    : undefined;

  const notices = recalled.map((status, index): Notice => {
    const id = idOf(status);
    const [inRange, latest] = resolutions?.packages.slice(index * 2, index * 2 + 2) ?? [];
    const next = resolutions ? advice(id, versionIn(inRange), versionIn(latest)) : 'Run "skillcrib update".';
    const why = status.reason ? ` (${status.reason})` : "";
    return warning("revoked", `${id}@${status.version} was revoked${why}, so it is not installed. ${next}`);
  });
  for (const status of all.filter(({ state }) => state === "not_found")) {
    const message = `The hub does not show you ${idOf(status)}@${status.version}, so a recall would not reach you. Ask for access, or remove it.`;
    notices.push(warning("not_found", message));
  }
  const [first] = notices;
  if (first && run.options.frozen)
    throw new AppError("conflict", first.code, notices.map(({ message }) => message).join(" "));
  return notices;
}

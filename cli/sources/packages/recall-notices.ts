import type { Hub } from "@/cli/hub/hub";
import type { Offer } from "@/cli/hub/resolve";
import { askOffers } from "@/cli/hub/resolve";
import type { Manifest } from "@/cli/manifest/files";
import { idOf, LATEST } from "@/cli/manifest/names";
import { AppError } from "@/lib/core/errors";
import { own } from "@/lib/core/text/data-formats";
import type { Notice, SyncRun } from "../source";
import { warning } from "../source";
import type { Standings } from "./recalls";
import { isRecalled } from "./recalls";

const versionIn = (offer: Offer | undefined) => (offer && "version" in offer ? offer.version : undefined);

function advice(id: string, inRange: string | undefined, latest: string | undefined): string {
  if (inRange) return `Its replacement is ${id}@${inRange}: run "skillcrib update ${id}".`;
  if (latest) return `Its replacement is ${id}@${latest}: run "skillcrib add ${id}@${latest}".`;
  return `There is no replacement: run "skillcrib remove ${id}", or "skillcrib update" if a collection brought it.`;
}

/** Tells of pinned versions that the hub has taken back, with their replacements. A frozen install stops at them. */
export async function withdrawals(
  run: SyncRun,
  hub: () => Hub,
  manifest: Manifest,
  standings: Standings,
): Promise<Notice[]> {
  const all = [...standings.changed.values()];
  const recalled = all.filter(isRecalled);
  const mayAsk = recalled.length > 0 && !standings.fault && !run.options.offline;
  const wishes = recalled.map(idOf).flatMap((id) => [
    { id, version: own(manifest.packages, id)?.version ?? LATEST },
    { id, version: LATEST },
  ]);
  // The advice is a courtesy, and must not stand in the way of the removal.
  const offers = mayAsk ? await askOffers(hub(), "project", wishes).catch(() => undefined) : undefined;

  const notices = recalled.map((standing, index): Notice => {
    const id = idOf(standing);
    const [inRange, latest] = offers?.packages.slice(index * 2, index * 2 + 2) ?? [];
    const next = offers ? advice(id, versionIn(inRange), versionIn(latest)) : 'Run "skillcrib update".';
    const why = standing.reason ? ` (${standing.reason})` : "";
    return warning("revoked", `${id}@${standing.version} was revoked${why}, so it is not installed. ${next}`);
  });
  for (const standing of all.filter(({ state }) => state === "not_found")) {
    const message = `The hub does not show you ${idOf(standing)}@${standing.version}, so a recall would not reach you. Ask for access, or remove it.`;
    notices.push(warning("not_found", message));
  }
  const [first] = notices;
  if (first && run.options.frozen)
    throw new AppError("conflict", first.code, notices.map(({ message }) => message).join(" "));
  return notices;
}

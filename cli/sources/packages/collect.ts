import { meanwhile } from "@/cli/hub/http";
import type { Manifest } from "@/cli/manifest/files";
import { openDocuments, wantsNothing } from "@/cli/manifest/files";
import { MANIFEST } from "@/cli/manifest/names";
import type { Pin } from "@/cli/manifest/pins";
import { labelOf, labelsIn, pinsOf } from "@/cli/manifest/pins";
import type { Place } from "@/cli/writes";
import { readLedger } from "@/cli/writes";
import { AppError } from "@/lib/core/errors";
import { sameData } from "@/lib/core/text/data-formats";
import { installTargets, titleOf } from "@/lib/harnesses/install/installing";
import { formOf } from "../placement";
import { toolOptions } from "../project/source";
import type { Contribution, Notice, SyncRun } from "../source";
import { warning } from "../source";
import { Supply } from "./bundle-fetcher";
import { Gathered } from "./install-list";
import { withdrawals } from "./recall-notices";
import { isRecalled } from "./recalls";
import type { HubSource } from "./source";
import { fingerprintOf } from "./source";
import { relock } from "./update-lockfile";

export function targetsIn({ packages, collections }: Manifest): string[] {
  return [
    ...new Set([...Object.values(packages), ...Object.values(collections)].flatMap(({ targets }) => targets)),
  ].sort();
}

function checkTargets(targets: readonly string[], place: Place): void {
  const known = installTargets(formOf(place));
  const wrong = targets.find((target) => !known.includes(target));
  if (wrong === undefined) return;
  const title = titleOf(wrong);
  const problem = title
    ? `Nothing can be installed into a ${formOf(place)} folder for ${title}`
    : `"${wrong}" is not a target`;
  throw new AppError(
    "invalid",
    "unknown_target",
    `${problem}. Choose from ${known.join(", ")}, in --target or ${MANIFEST}.`,
  );
}

const markOf = (pin: Pin) => `${labelOf(pin)} ${pin.target} ${pin.digest.slice(7, 19)}`;
const hookMarkOf = (target: string) => `syncAtStart ${target}`;
const hookTargets = (manifest: Manifest) => (manifest.syncAtStart ? targetsIn(manifest) : []);

/** Rendering a hook takes every harness's code, which is loaded only if there is one to render. */
async function addStartHooks(
  gathered: Gathered,
  place: Place,
  targets: readonly string[],
): Promise<Notice[]> {
  return targets.length > 0 ? (await import("./start-hook")).addStartHooks(gathered, place, targets) : [];
}

function filesUnknown(label: string): Notice {
  const message = `If files of ${label} were committed to this project, delete them yourself: their list cannot be fetched.`;
  return warning("files_unknown", message);
}

/** Brings the lockfile in line with the manifest, and gives all that it pins and the hub has not recalled. */
export async function collectPackages(run: SyncRun, source: HubSource): Promise<Contribution> {
  const { place, options } = run;
  const documents = openDocuments(place);
  let manifest = source.intent?.edit?.(documents.manifest) ?? documents.manifest;
  const named = manifest.hub;
  const hub = () => source.hub(run, named);
  checkTargets(targetsIn(manifest), place);
  if (source.intent && !wantsNothing(manifest)) manifest = { ...manifest, hub: named ?? hub().url };

  const { lockfile, notices, offered } = await relock(run, hub, manifest, documents.lockfile, source.intent);
  // The hub offers nothing that it has recalled.
  const standings = await source.standings(
    run,
    named,
    labelsIn(lockfile).filter((label) => !offered.has(label)),
  );
  const withdrawn = await withdrawals(run, hub, manifest, standings);
  const locked = pinsOf(lockfile);
  const pins = locked.filter((pin) => !isRecalled(standings.changed.get(labelOf(pin))));

  // A hub that has just failed to answer is not waited for a second time.
  const supply = new Supply(run, options.offline || standings.fault ? undefined : hub);
  const { cache } = supply;
  const chosen = await toolOptions(place, source.projectIntent);
  const gathered = new Gathered(place, chosen, run.stage);
  const gathering = supply.fetch(pins, (ofOne) => gathered.addPins(ofOne, cache));
  const saved = await meanwhile(gathering, () => documents.save(manifest, lockfile));
  const hookless = await addStartHooks(gathered, place, hookTargets(manifest));

  // What someone else locked may have come with the clone, already installed.
  const seen = new Set(readLedger(place).seen);
  const lockedBefore = lockfile === documents.lockfile ? locked : pinsOf(documents.lockfile);
  const inherited = seen.size > 0 ? lockedBefore.filter((pin) => !seen.has(markOf(pin))) : lockedBefore;
  await supply
    .fetch(supply.uncached(inherited).filter((pin) => !standings.changed.has(labelOf(pin))))
    .catch(() => {});
  const inheritedHooks = hookTargets(documents.manifest).filter((target) => !seen.has(hookMarkOf(target)));
  const isFreshClone = sameData([inherited, inheritedHooks], [pins, hookTargets(manifest)]);
  const former = isFreshClone ? gathered : new Gathered(place, chosen);
  if (!isFreshClone) {
    former.addPins(inherited, cache);
    await addStartHooks(former, place, inheritedHooks);
  }
  const lost = supply.uncached(inherited);
  const traced =
    lost.length > 0 && supply.hub
      ? await (await import("./bundle-hashes")).traceBundles(hub(), place, chosen, lost)
      : { wanted: [], untraced: lost };
  const unknown = [...new Set(traced.untraced.map(labelOf))].map(filesUnknown);

  return {
    wanted: gathered.wanted,
    runs: gathered.runs,
    formerly: [...former.wanted, ...former.unadjusted, ...traced.wanted],
    seen: [...locked.map(markOf), ...hookTargets(manifest).map(hookMarkOf)],
    saved,
    notices: [...notices, ...withdrawn, ...unknown, ...gathered.notices, ...(source.intent ? hookless : [])],
    fingerprint: withdrawn.length > 0 ? undefined : fingerprintOf(saved.map(({ content }) => content)),
  };
}

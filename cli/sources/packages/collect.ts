import type { Manifest } from "@/cli/manifest/files";
import { openDocuments, wantsNothing } from "@/cli/manifest/files";
import { MANIFEST } from "@/cli/manifest/names";
import type { Pin } from "@/cli/manifest/pins";
import { labelOf, labelsIn, pinsOf } from "@/cli/manifest/pins";
import type { Place } from "@/cli/writes";
import { readLedger } from "@/cli/writes";
import { formOf } from "@/cli/writes/install-root";
import { contentsFingerprint } from "@/cli/writes/stamp";
import { AppError } from "@/lib/core/errors";
import { installTargets, titleOf } from "@/lib/harnesses/install/installing";
import { toolOptions } from "../project/config-files";
import type { ProjectIntent } from "../project/intent";
import type { Contribution, Notice, SyncRun } from "../source";
import { warning } from "../source";
import { BundleFetcher } from "./bundle-fetcher";
import { traceBundles } from "./bundle-hashes";
import type { HubSession } from "./hub-session";
import { Gathered } from "./install-list";
import type { PackageIntent } from "./intent";
import { withdrawals } from "./recall-notices";
import { isRecalled } from "./recalls";
import { addStartHooks } from "./start-hook";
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

function filesUnknown(label: string): Notice {
  const message = `If files of ${label} were committed to this project, delete them yourself: their list cannot be fetched.`;
  return warning("files_unknown", message);
}

/** Brings the lockfile in line with the manifest, and gives all that it pins and the hub has not recalled. */
export async function collectPackages(
  run: SyncRun,
  session: HubSession,
  intent?: PackageIntent,
  projectIntent?: ProjectIntent,
): Promise<Contribution> {
  const { place, options } = run;
  const documents = openDocuments(place);
  let manifest = intent?.edit?.(documents.manifest) ?? documents.manifest;
  const named = manifest.hub;
  const hub = () => session.hub(run, named);
  checkTargets(targetsIn(manifest), place);
  if (intent && !wantsNothing(manifest)) manifest = { ...manifest, hub: named ?? hub().url };

  const { lockfile, notices, offered } = await relock(run, hub, manifest, documents.lockfile, intent);
  // The hub offers nothing that it has recalled.
  const standings = await session.standings(
    run,
    named,
    labelsIn(lockfile).filter((label) => !offered.has(label)),
  );
  const withdrawn = await withdrawals(run, hub, manifest, standings);
  const locked = pinsOf(lockfile);
  const pins = locked.filter((pin) => !isRecalled(standings.changed.get(labelOf(pin))));

  // A hub that has just failed to answer is not waited for a second time.
  const fetcher = new BundleFetcher(run, options.offline || standings.fault ? undefined : hub);
  const { cache } = fetcher;
  const chosen = toolOptions(place, projectIntent);
  await fetcher.fetch(pins);
  const gathered = new Gathered(place, chosen);
  gathered.addPins(pins, cache);
  const saved = documents.save(manifest, lockfile);
  const hookless = addStartHooks(gathered, place, hookTargets(manifest));

  // What someone else locked may have come with the clone, already installed.
  const seen = new Set(readLedger(place).seen);
  const inherited = pinsOf(documents.lockfile).filter((pin) => !seen.has(markOf(pin)));
  await fetcher.fetch(inherited.filter((pin) => !standings.changed.has(labelOf(pin)))).catch(() => {});
  const inheritedHooks = hookTargets(documents.manifest).filter((target) => !seen.has(hookMarkOf(target)));
  const former = new Gathered(place, chosen);
  former.addPins(inherited, cache);
  addStartHooks(former, place, inheritedHooks);
  const lost = fetcher.uncached(inherited);
  const traced =
    lost.length > 0 && fetcher.hub
      ? await traceBundles(hub(), place, chosen, lost)
      : { wanted: [], untraced: lost };
  const unknown = [...new Set(traced.untraced.map(labelOf))].map(filesUnknown);

  return {
    wanted: gathered.wanted,
    runs: gathered.runs,
    formerly: [...former.wanted, ...former.unadjusted, ...traced.wanted],
    seen: [...locked.map(markOf), ...hookTargets(manifest).map(hookMarkOf)],
    saved,
    notices: [...notices, ...withdrawn, ...unknown, ...gathered.notices, ...(intent ? hookless : [])],
    fingerprint: withdrawn.length > 0 ? undefined : contentsFingerprint(saved.map(({ content }) => content)),
  };
}

import { type Manifest, openDocuments, wantsNothing } from "@/cli/manifest/files";
import { MANIFEST } from "@/cli/manifest/names";
import { labelOf, labelsIn, type Pin, pinsOf } from "@/cli/manifest/pins";
import { type InstallRoot, readInstallRecord } from "@/cli/writes";
import { formOf } from "@/cli/writes/install-root";
import { contentsFingerprint } from "@/cli/writes/stamp";
import { isSamePlace } from "@/cli/writes/wanted";
import { AppError } from "@/lib/core/errors";
import { own } from "@/lib/core/text/data-formats";
import { findTarget } from "@/lib/harnesses";
import { installTargets } from "@/lib/harnesses/install/installing";
import { InstallList } from "../bundles/install-list";
import { toolOptions } from "../project/config-files";
import type { ProjectIntent } from "../project/intent";
import { type Contribution, type Notice, type SyncRun, warning } from "../source";
import { BundleFetcher } from "./bundle-fetcher";
import { findByHashes } from "./bundle-hashes";
import { withoutConflicts } from "./conflicts";
import type { HubSession } from "./hub-session";
import type { PackageIntent } from "./intent";
import { editsTakenUp } from "./local-edits";
import { withNames } from "./project-names";
import { recallNotices } from "./recall-notices";
import { isRecalled } from "./recalls";
import { addStartHooks } from "./start-hook";
import { updateLockfile, withIds } from "./update-lockfile";

export function targetsIn({ packages, collections }: Manifest): string[] {
  return [
    ...new Set([...Object.values(packages), ...Object.values(collections)].flatMap(({ targets }) => targets)),
  ].sort();
}

function checkTargets(targets: readonly string[], root: InstallRoot): void {
  const known = installTargets(formOf(root));
  const wrong = targets.find((target) => !known.includes(target));
  if (wrong === undefined) return;
  const title = findTarget(wrong)?.title;
  const problem = title
    ? `Nothing can be installed into a ${formOf(root)} folder for ${title}`
    : `"${wrong}" is not a target`;
  throw new AppError(
    "invalid",
    "unknown_target",
    `${problem}. Choose from ${known.join(", ")}, in --target or ${MANIFEST}.`,
  );
}

const seenKeyOf = (pin: Pin) => `${labelOf(pin)} ${pin.target} ${pin.digest.slice(7, 19)}`;
const hookSeenKeyOf = (target: string) => `syncAtStart ${target}`;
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
  const { root, options } = run;
  const documents = openDocuments(root);
  let manifest = intent?.edit?.(documents.manifest) ?? documents.manifest;
  const namedHub = manifest.hub;
  const hub = () => session.hub(run, namedHub);
  checkTargets(targetsIn(manifest), root);
  if (intent && !wantsNothing(manifest)) manifest = { ...manifest, hub: namedHub ?? hub().url };

  const { lockfile, notices, justResolved, members } = await updateLockfile(
    run,
    hub,
    manifest,
    documents.lockfile,
    intent,
  );
  manifest = withIds(manifest, lockfile);
  // The hub never resolves to a revoked version, so those need no second question.
  const statuses = await session.statuses(
    run,
    namedHub,
    labelsIn(lockfile).filter((label) => !justResolved.has(label)),
  );
  const recalls = await recallNotices(run, hub, manifest, statuses);
  const locked = pinsOf(lockfile);
  const pins = locked.filter((pin) => !isRecalled(statuses.changed.get(labelOf(pin))));

  // A hub that has just failed to answer is not waited for a second time.
  const fetcher = new BundleFetcher(run, options.offline || statuses.fault ? undefined : hub);
  const { cache } = fetcher;
  const chosen = toolOptions(root, projectIntent);
  await fetcher.fetch(pins);
  const installList = new InstallList(root, chosen);
  const record = readInstallRecord(root);
  const named = withNames(run, { before: documents.lockfile, lockfile, pins, cache, record, members });
  installList.addPins(pins, cache, named.names);
  const saved = documents.save(manifest, options.frozen ? lockfile : named.lockfile);
  const conflicts = withoutConflicts(
    installList.wanted,
    named.order.filter((id) => !own(manifest.packages, id)),
  );
  const isInstalled = ({ owner }: { owner: string }) => !conflicts.leftOut.has(owner);
  const hookless = addStartHooks(installList, root, hookTargets(manifest));

  // What someone else locked may have come with the clone, already installed.
  const seen = new Set(record.seen);
  const inherited = pinsOf(documents.lockfile).filter((pin) => !seen.has(seenKeyOf(pin)));
  await fetcher.fetch(inherited.filter((pin) => !statuses.changed.has(labelOf(pin)))).catch(() => {});
  const inheritedHooks = hookTargets(documents.manifest).filter((target) => !seen.has(hookSeenKeyOf(target)));
  const former = new InstallList(root, chosen);
  former.addPins(inherited, cache, documents.lockfile.names);
  addStartHooks(former, root, inheritedHooks);
  const lost = fetcher.uncached(inherited);
  const recognised =
    lost.length > 0 && fetcher.hub
      ? await findByHashes(hub(), root, chosen, lost, documents.lockfile.names)
      : { wanted: [], unknownPins: lost };
  const unknown = [...new Set(recognised.unknownPins.map(labelOf))].map(filesUnknown);

  const replaced = new InstallList(root, chosen);
  const stillPinned = new Set(locked.map(seenKeyOf));
  const updated = new Set(
    pinsOf(documents.lockfile).flatMap((pin) => (stillPinned.has(seenKeyOf(pin)) ? [] : pin.id)),
  );
  replaced.addPins(
    pinsOf(documents.lockfile).filter(({ id }) => updated.has(id)),
    cache,
    documents.lockfile.names,
  );
  const absorbed = editsTakenUp(root, replaced.wanted, installList.wanted);

  return {
    wanted: installList.wanted.filter(isInstalled),
    runs: installList.runs.filter(isInstalled),
    formerly: [
      ...absorbed,
      ...[...former.wanted, ...former.unadjusted, ...recognised.wanted].filter(
        (item) => isInstalled(item) && !absorbed.some((each) => isSamePlace(each, item)),
      ),
    ],
    seen: [...locked.map(seenKeyOf), ...hookTargets(manifest).map(hookSeenKeyOf)],
    saved,
    async onApplied() {
      const arrived = pins.filter((pin) => !seen.has(seenKeyOf(pin)) && isInstalled({ owner: pin.id }));
      // A run that needed only the cache stays off the network.
      if (fetcher.hasDownloaded || justResolved.size > 0) await fetcher.reportInstalled(arrived);
    },
    notices: [
      ...notices,
      ...named.notices,
      ...conflicts.notices,
      ...recalls,
      ...unknown,
      ...installList.notices,
      ...(intent ? hookless : []),
    ],
    fingerprint: recalls.length > 0 ? undefined : contentsFingerprint(saved.map(({ content }) => content)),
  };
}

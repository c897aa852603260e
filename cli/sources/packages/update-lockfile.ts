import type { Hub } from "@/cli/hub/hub";
import { type Resolution, resolveVersions, type VersionRequest } from "@/cli/hub/resolve";
import { emptyLockfile, type Lockfile, type Manifest, type Pinned } from "@/cli/manifest/files";
import { idOf, LOCKFILE, MANIFEST } from "@/cli/manifest/names";
import { labelOf, lockedPackages } from "@/cli/manifest/pins";
import { formOf } from "@/cli/writes/install-root";
import { AppError } from "@/lib/core/errors";
import { own, sameData } from "@/lib/core/text/data-formats";
import { type Notice, type SyncRun, warning } from "../source";
import type { PackageIntent } from "./intent";

const sameTargets = (a: readonly string[], b: readonly string[]) =>
  a.every((target) => b.includes(target)) && b.every((target) => a.includes(target));

function narrowed<T extends Pinned>(pinned: T, targets: readonly string[]): T {
  if (Object.keys(pinned.bundles).every((target) => targets.includes(target))) return pinned;
  const bundles = Object.entries(pinned.bundles).filter(([target]) => targets.includes(target));
  return { ...pinned, bundles: Object.fromEntries(bundles) };
}

/** Keeps what the lockfile already settles, and lists what the hub has to be asked. */
function splitByLockfile(manifest: Manifest, before: Lockfile, intent: PackageIntent | undefined) {
  const lockfile = emptyLockfile();
  const requests = { packages: [] as VersionRequest[], collections: [] as VersionRequest[] };
  for (const [id, { version, targets }] of Object.entries(manifest.packages)) {
    const locked = own(before.packages, id);
    const holds = locked?.requested === version && !intent?.refreshes?.("packages", id);
    const kept = locked?.requested === version ? narrowed(locked, targets) : undefined;
    if (kept) lockfile.packages[id] = kept;
    if (!holds) requests.packages.push({ id, version, targets });
    // A new target gets the version that the others have.
    else if (!sameTargets(Object.keys(kept?.bundles ?? {}), targets))
      requests.packages.push({ id, version: locked.version, targets });
  }
  for (const [id, { targets }] of Object.entries(manifest.collections)) {
    const locked = own(before.collections, id);
    if (
      locked &&
      targets.every((target) => locked.targets.includes(target)) &&
      !intent?.refreshes?.("collections", id)
    ) {
      const members = Object.entries(locked.packages).map(([member, pinned]) => [
        member,
        narrowed(pinned, targets),
      ]);
      lockfile.collections[id] = {
        targets: sameTargets(locked.targets, targets) ? locked.targets : targets.toSorted(),
        packages: Object.fromEntries(members),
      };
    } else requests.collections.push({ id, targets });
  }
  return { lockfile, requests };
}

/** The hub's answer as the lockfile records it. `level` says how serious it is to get less than was asked for. */
function pin(resolution: Resolution, level: Notice["level"], notices: Notice[]): Pinned | undefined {
  const id = idOf(resolution);
  if ("problem" in resolution) {
    notices.push({ level, code: resolution.problem.code, message: `${id}: ${resolution.problem.message}` });
    return undefined;
  }
  const { version, digest, deprecation } = resolution;
  const label = `${id}@${version}`;
  if (deprecation) notices.push(warning("deprecated", `${id} is deprecated: ${deprecation}`));
  const bundles: Pinned["bundles"] = {};
  for (const [target, bundle] of Object.entries(resolution.bundles)) {
    bundles[target] = "problem" in bundle ? null : bundle.digest;
    if ("problem" in bundle) {
      const { code, message } = bundle.problem;
      const text = `${label} is not installed for ${target}. ${message}`;
      notices.push({ level: code === "unsupported" ? "warning" : level, code, message: text });
    } else if (bundle.verdict === "partial" && level === "failure") {
      notices.push({
        level: "info",
        code: "partial",
        message: `${target} gets only part of ${label}. "skillcrib info ${id}" says what it loses.`,
      });
    }
  }
  return { version, digest, bundles };
}

function versionChanges(before: Lockfile, after: Lockfile): Notice[] {
  const [was, now] = [lockedPackages(before), lockedPackages(after)];
  return [...new Set([...now.keys(), ...was.keys()])].flatMap((id): Notice[] => {
    const [from, to] = [was.get(id)?.version, now.get(id)?.version];
    if (from === to) return [];
    if (from && to) return [{ level: "info", code: "updated", message: `~ ${id} ${from} -> ${to}` }];
    return [
      { level: "info", code: to ? "added" : "removed", message: to ? `+ ${id}@${to}` : `- ${id}@${from}` },
    ];
  });
}

function stale(names: readonly string[], why: string): AppError {
  const about = names.length > 0 ? ` about ${names.slice(0, 5).join(", ")}` : "";
  return new AppError(
    "conflict",
    "lockfile_stale",
    `${LOCKFILE} does not agree with ${MANIFEST}${about}. ${why}`,
  );
}

/**
 * The lockfile for a manifest. Only what is new, changed or to be refreshed is resolved again.
 * `offered` holds each `team/name@version` that the hub has just chosen.
 */
export async function updateLockfile(
  run: SyncRun,
  hub: () => Hub,
  manifest: Manifest,
  before: Lockfile,
  intent?: PackageIntent,
) {
  const { lockfile, requests } = splitByLockfile(manifest, before, intent);
  const open = [...requests.packages, ...requests.collections].map(({ id }) => id);
  const justResolved = new Set<string>();
  if (open.length === 0 && sameData(lockfile, before)) return { lockfile: before, notices: [], justResolved };
  if (run.options.frozen) {
    throw stale(open, 'Run "skillcrib install" without --frozen, and commit both.');
  }
  if (open.length === 0) return { lockfile, notices: versionChanges(before, lockfile), justResolved };
  if (run.options.offline)
    throw new AppError(
      "invalid",
      "offline",
      `Only the hub can choose a version of ${open[0]}. Leave out --offline.`,
    );

  const notices: Notice[] = [];
  const resolutions = await resolveVersions(hub(), formOf(run.root), requests.packages, requests.collections);
  for (const resolution of [
    ...resolutions.packages,
    ...resolutions.collections.flatMap(({ packages }) => packages),
  ]) {
    if ("version" in resolution)
      justResolved.add(labelOf({ id: idOf(resolution), version: resolution.version }));
  }
  for (const resolution of resolutions.packages) {
    const id = idOf(resolution);
    const said: Notice[] = [];
    const pinned = pin(resolution, "failure", said);
    const refusal = said.findLast(({ code }) => code !== "deprecated");
    if (
      refusal &&
      intent?.mustInstall &&
      intent.refreshes?.("packages", id) &&
      !Object.values(pinned?.bundles ?? {}).some(Boolean)
    ) {
      throw new AppError("conflict", refusal.code, refusal.message);
    }
    const requested = own(manifest.packages, id)?.version;
    if (pinned && requested !== undefined) lockfile.packages[id] = { requested, ...pinned };
    notices.push(...said);
  }
  for (const collection of resolutions.collections) {
    const members = collection.packages.map(
      (resolution) => [idOf(resolution), pin(resolution, "warning", notices)] as const,
    );
    const targets = own(manifest.collections, idOf(collection))?.targets.toSorted();
    const packages = Object.fromEntries(members.flatMap(([id, pinned]) => (pinned ? [[id, pinned]] : [])));
    if (targets) lockfile.collections[idOf(collection)] = { targets, packages };
  }
  return { lockfile, notices: [...versionChanges(before, lockfile), ...notices], justResolved };
}

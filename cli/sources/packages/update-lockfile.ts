import type { Hub } from "@/cli/hub/hub";
import type { Offer, Wish } from "@/cli/hub/resolve";
import { askOffers } from "@/cli/hub/resolve";
import type { Lockfile, Manifest, Pinned } from "@/cli/manifest/files";
import { emptyLockfile } from "@/cli/manifest/files";
import { idOf, LOCKFILE, MANIFEST } from "@/cli/manifest/names";
import { labelOf, lockedPackages } from "@/cli/manifest/pins";
import { formOf } from "@/cli/writes/install-root";
import { AppError } from "@/lib/core/errors";
import { own, sameData } from "@/lib/core/text/data-formats";
import type { Notice, SyncRun } from "../source";
import { warning } from "../source";
import type { PackageIntent } from "./intent";

const sameTargets = (a: readonly string[], b: readonly string[]) =>
  a.every((target) => b.includes(target)) && b.every((target) => a.includes(target));

function narrowed<T extends Pinned>(pinned: T, targets: readonly string[]): T {
  if (Object.keys(pinned.bundles).every((target) => targets.includes(target))) return pinned;
  const bundles = Object.entries(pinned.bundles).filter(([target]) => targets.includes(target));
  return { ...pinned, bundles: Object.fromEntries(bundles) };
}

/** Keeps what the lockfile already settles, and lists what the hub has to be asked. */
function sortOut(manifest: Manifest, before: Lockfile, intent: PackageIntent | undefined) {
  const lockfile = emptyLockfile();
  const wishes = { packages: [] as Wish[], collections: [] as Wish[] };
  for (const [id, { version, targets }] of Object.entries(manifest.packages)) {
    const locked = own(before.packages, id);
    const holds = locked?.requested === version && !intent?.refreshes?.("packages", id);
    const kept = locked?.requested === version ? narrowed(locked, targets) : undefined;
    if (kept) lockfile.packages[id] = kept;
    if (!holds) wishes.packages.push({ id, version, targets });
    // A new target gets the version that the others have.
    else if (!sameTargets(Object.keys(kept?.bundles ?? {}), targets))
      wishes.packages.push({ id, version: locked.version, targets });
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
    } else wishes.collections.push({ id, targets });
  }
  return { lockfile, wishes };
}

/** An offer as the lockfile records it. `level` is how grave it is to get less than was asked for. */
function pin(offer: Offer, level: Notice["level"], notices: Notice[]): Pinned | undefined {
  const id = idOf(offer);
  if ("problem" in offer) {
    notices.push({ level, code: offer.problem.code, message: `${id}: ${offer.problem.message}` });
    return undefined;
  }
  const { version, digest, deprecation } = offer;
  const label = `${id}@${version}`;
  if (deprecation) notices.push(warning("deprecated", `${id} is deprecated: ${deprecation}`));
  const bundles: Pinned["bundles"] = {};
  for (const [target, bundle] of Object.entries(offer.bundles)) {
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

function movements(before: Lockfile, after: Lockfile): Notice[] {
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
export async function relock(
  run: SyncRun,
  hub: () => Hub,
  manifest: Manifest,
  before: Lockfile,
  intent?: PackageIntent,
) {
  const { lockfile, wishes } = sortOut(manifest, before, intent);
  const open = [...wishes.packages, ...wishes.collections].map(({ id }) => id);
  const offered = new Set<string>();
  if (open.length === 0 && sameData(lockfile, before)) return { lockfile: before, notices: [], offered };
  if (run.options.frozen) {
    throw stale(open, 'Run "skillcrib install" without --frozen, and commit both.');
  }
  if (open.length === 0) return { lockfile, notices: movements(before, lockfile), offered };
  if (run.options.offline)
    throw new AppError(
      "invalid",
      "offline",
      `Only the hub can choose a version of ${open[0]}. Leave out --offline.`,
    );

  const notices: Notice[] = [];
  const offers = await askOffers(hub(), formOf(run.place), wishes.packages, wishes.collections);
  for (const offer of [...offers.packages, ...offers.collections.flatMap(({ packages }) => packages)]) {
    if ("version" in offer) offered.add(labelOf({ id: idOf(offer), version: offer.version }));
  }
  for (const offer of offers.packages) {
    const id = idOf(offer);
    const said: Notice[] = [];
    const pinned = pin(offer, "failure", said);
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
  for (const collection of offers.collections) {
    const members = collection.packages.map(
      (offer) => [idOf(offer), pin(offer, "warning", notices)] as const,
    );
    const targets = own(manifest.collections, idOf(collection))?.targets.toSorted();
    const packages = Object.fromEntries(members.flatMap(([id, pinned]) => (pinned ? [[id, pinned]] : [])));
    if (targets) lockfile.collections[idOf(collection)] = { targets, packages };
  }
  return { lockfile, notices: [...movements(before, lockfile), ...notices], offered };
}

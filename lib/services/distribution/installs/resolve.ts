import { RESOLVE_INSTALL } from "@/lib/api/calls/installs";
import { can } from "@/lib/core/access/permissions";
import { selectsAll } from "@/lib/core/delivery/selection";
import { AppError } from "@/lib/core/errors";
import type { InstallForm } from "@/lib/core/install/protocol";
import { groupBy } from "@/lib/core/lists";
import { installTargets } from "@/lib/harnesses/install/installing";
import { requireTarget } from "@/lib/services/packages/bundles/targets";
import type { PackageRef } from "@/lib/services/packages/find";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { labelOf } from "@/lib/services/platform/labels";
import { prefixedSkills } from "../catalog/names";
import { seesPackage } from "../collections/audience";
import { findCollection } from "../find-collection";
import { type Decision, gate, type Withheld } from "../gate";
import { resolveCollection } from "../gate/collection";
import { withDependencies } from "../gate/dependencies";
import type { EntryPackage } from "../gate/entries";
import { type ResolvedEntry, resolveEntries } from "../gate/versions";
import { packagesSeen } from "./lookup";
import { type InstallSelection, selectionFor } from "./selection";

const NOT_FOUND = { code: "not_found", message: "It does not exist, or you do not have access to it." };

interface WantedPackage extends PackageRef {
  readonly entry: ResolvedEntry | undefined;
  readonly targets: readonly string[];
  /** The caller's own. A collection's is in its entry. */
  readonly selection?: InstallSelection;
  readonly skillNames?: Readonly<Record<string, string>>;
}

/** Why the caller may not have this selection. */
function refusalOf({ actor }: Context, { entry, selection }: WantedPackage) {
  if (!entry || !selection?.waived || can(actor, "version.review", { teamId: entry.pkg.teamId }))
    return undefined;
  const message = `Leaving out ${selection.waived.join(", ")} loses a restriction. That takes a reviewer of ${entry.pkg.team}, whose token has the "review" scope.`;
  return { code: "needs_reviewer", message };
}

async function auditWaivers(ctx: Context, all: readonly WantedPackage[]): Promise<void> {
  for (const wanted of all) {
    const { entry, selection, targets } = wanted;
    if (!entry?.version || !selection?.waived || targets.length === 0 || refusalOf(ctx, wanted)) continue;
    const { version, digest } = entry.version;
    const details = { version, digest, waived: selection.waived, targets };
    await inTransaction(ctx, (tx) => tx.record("package.restrictions_left_out", entry.pkg, details));
  }
}

function checkTargets(wanted: ReadonlySet<string>, form: InstallForm): void {
  for (const target of wanted) {
    const { title } = requireTarget(target, "invalid");
    if (!installTargets(form).includes(target)) {
      throw new AppError(
        "invalid",
        "unsupported_form",
        `Nothing can be installed into a ${form} folder for ${title}.`,
      );
    }
  }
}

/** What a client is told of one target: its bundle's digest, or why it gets none. */
function summaryOf({ passed, withheld }: Decision) {
  const problemOf = ({ code, message, losses }: Withheld): { code: string; message: string } => ({
    code,
    message: losses[0] ? `${message} ${losses[0].why}` : message,
  });
  if (!passed) return { problem: problemOf(withheld) };
  const { bundle, version, waiting } = passed;
  return {
    digest: bundle.digest,
    verdict: bundle.verdict,
    ...(waiting.length > 0 && { waiting }),
    ...(withheld && {
      earlier: { version: version.version, digest: version.digest, because: problemOf(withheld) },
    }),
  };
}

/** Asks the gate about all that is wanted at once, and returns the answer for each package. */
async function answersFor(
  ctx: Context,
  all: readonly WantedPackage[],
  form: InstallForm,
  allowEarlier: boolean,
) {
  const requests = all.flatMap((wanted) => {
    const { entry, targets } = wanted;
    if (!entry?.version || refusalOf(ctx, wanted)) return [];
    const selection = wanted.selection ?? entry.selection;
    // A lockfile of an earlier client holds one version for all targets.
    const selector = allowEarlier ? entry.selector : undefined;
    return targets.map((target) => ({ ...entry, selector, selection, wanted, target }));
  });
  const decisions = groupBy(await gate(ctx.hub, requests, { form }), ({ wanted }) => wanted);
  return (wanted: WantedPackage) => {
    const { team, name, entry, targets, selection } = wanted;
    if (!entry?.version) return { team, name, problem: entry?.obstacle ?? NOT_FOUND };
    const { version, digest } = entry.version;
    const problem = refusalOf(ctx, wanted);
    const bundles = Object.fromEntries<ReturnType<typeof summaryOf>>(
      problem
        ? targets.map((target) => [target, { problem }])
        : (decisions.get(wanted) ?? []).map((each) => [each.target, summaryOf(each)]),
    );
    return {
      team,
      name,
      version,
      digest,
      deprecation: entry.pkg.deprecation,
      ...(selection && { selection }),
      ...(wanted.skillNames && { skillNames: wanted.skillNames }),
      ...(entry.unmet && { unmet: entry.unmet }),
      bundles,
    };
  };
}

/** What the entry needs, and what those need in turn. */
function allNeededBy(entry: ResolvedEntry | undefined, byId: ReadonlyMap<string, ResolvedEntry>) {
  const ids = new Set(entry?.needs);
  for (const id of ids) for (const next of byId.get(id)?.needs ?? []) ids.add(next);
  return [...ids].flatMap((id) => byId.get(id) ?? []);
}

/** The version that each wanted package and collection entry stands for, and its bundles' digests. */
export async function resolveInstall(ctx: Context, raw: unknown) {
  const { db } = ctx.hub;
  const { form, packages, collections, allowEarlier } = parseInput(RESOLVE_INSTALL.body, raw);
  checkTargets(new Set([...packages, ...collections].flatMap((wanted) => wanted.targets)), form);

  const seen = await packagesSeen(ctx, packages);
  const entries = packages.flatMap((wanted, index) => {
    const pkg = seen.get(labelOf(wanted));
    return pkg ? [{ pkg, selector: wanted.version, index }] : [];
  });
  const maySee = (pkg: EntryPackage) => seesPackage(ctx.actor, pkg);
  const { asked, added } = await withDependencies(db, await resolveEntries(db, entries), { maySee });
  const resolved = new Map(asked.map((entry) => [entry.index, entry]));
  const byId = new Map([...asked, ...added].map((entry) => [entry.pkg.id, entry]));
  const direct: (WantedPackage & { needs: WantedPackage[] })[] = [];
  for (const [index, { team, name, targets, ...lists }] of packages.entries()) {
    const found = resolved.get(index);
    const deliveredWith = `package ${index}`;
    const entry = found && { ...found, deliveredWith };
    const needs = allNeededBy(found, byId).map((each) => ({
      ...each.pkg,
      targets,
      entry: { ...each, deliveredWith },
    }));
    const selection =
      entry?.version && !selectsAll(lists)
        ? await selectionFor(ctx, entry.pkg, entry.version, lists)
        : undefined;
    direct.push({ team, name, targets, entry, selection, needs });
  }

  const grouped = [];
  for (const { team, name, targets } of collections) {
    const collection = await findCollection(db, ctx.actor, { team, name }, "collection.read");
    const visible = (await resolveCollection(db, collection)).filter(
      ({ obstacle }) => obstacle?.code !== "not_visible",
    );
    const prefixed = await prefixedSkills(db, collection.id);
    const members = visible.map((entry) => ({
      ...entry.pkg,
      targets,
      entry,
      skillNames: prefixed.get(entry.pkg.id),
    }));
    grouped.push({ team, name, members });
  }

  const answer = await answersFor(
    ctx,
    [...direct, ...direct.flatMap(({ needs }) => needs), ...grouped.flatMap(({ members }) => members)],
    form,
    allowEarlier,
  );
  await auditWaivers(ctx, direct);
  return {
    packages: direct.map((wanted) => ({
      ...answer(wanted),
      ...(wanted.needs.length > 0 && { needs: wanted.needs.map(answer) }),
    })),
    collections: grouped.map(({ team, name, members }) => ({ team, name, packages: members.map(answer) })),
  };
}

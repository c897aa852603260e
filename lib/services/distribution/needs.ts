// What a version needs and what needs a package, as publishers and readers are told.

import { and, eq } from "drizzle-orm";
import { among } from "@/db/among";
import type { Queryable } from "@/db/client";
import { packages } from "@/db/schema/packages";
import { type Actor, can } from "@/lib/core/access/permissions";
import type { Finding } from "@/lib/core/analysis/report";
import { fits, inRange } from "@/lib/core/delivery/dependencies";
import { groupBy } from "@/lib/core/lists";
import type { Dependency } from "@/lib/core/model/schema";
import { highestFirst } from "@/lib/core/publishing/version-numbers";
import { isDeliverable } from "@/lib/core/publishing/version-states";
import { dependentsOf, type Need, needsOf } from "../packages/dependencies/graph";
import { locateDependencies } from "../packages/dependencies/record";
import {
  findVersion,
  historyOf,
  mayReadContent,
  packageResource,
  type Version,
  type VersionRef,
  versionResource,
} from "../packages/find";
import { formerNamesIn } from "../packages/former-names";
import type { Context } from "../platform/context";
import { labelOf } from "../platform/labels";
import { readersMaySee } from "./find-collection";
import { type EntryPackage, packagesWithIds } from "./gate/entries";

type Subject = Pick<EntryPackage, "id" | "teamId" | "team" | "name" | "visibility" | "sharedWith">;

/** A package, with the versions that the caller may see and what the newest of them needs. */
interface Known {
  readonly pkg: Subject;
  readonly versions: readonly Pick<Version, "version" | "state">[];
  readonly needs: readonly Need[];
}

/** Reads packages as the caller may see them, each once. */
class Packages {
  readonly known = new Map<string, Known | undefined>();

  constructor(
    private readonly db: Queryable,
    private readonly actor: Actor,
  ) {}

  async get(id: string | null): Promise<Known | undefined> {
    if (id === null || this.known.has(id)) return this.known.get(id ?? "");
    this.known.set(id, await this.read(id));
    return this.known.get(id);
  }

  private async read(id: string): Promise<Known | undefined> {
    const { db, actor } = this;
    const pkg = (await packagesWithIds(db, [id])).get(id);
    if (!pkg) return undefined;
    const versions = highestFirst(await historyOf(db, id)).filter((version) =>
      can(actor, "package.read", versionResource(pkg, version)),
    );
    if (versions.length === 0) return undefined;
    const newest = versions.find(({ state }) => state === "approved" || state === "pending");
    const needs = newest && (await needsOf(db, [newest])).get(newest.id);
    return { pkg, versions, needs: needs ?? [] };
  }

  /** The labels along a way from the package `from` to the package `to`, if its needs lead there. */
  async way(from: string | null, to: string, seen = new Set<string>()): Promise<string[] | undefined> {
    const known = await this.get(from);
    if (!known || seen.has(known.pkg.id)) return undefined;
    if (from === to) return [labelOf(known.pkg)];
    seen.add(known.pkg.id);
    for (const { packageId } of known.needs) {
      const rest = await this.way(packageId, to, seen);
      if (rest) return [labelOf(known.pkg), ...rest];
    }
    return undefined;
  }
}

const FIXES = {
  missing: "Publish it in the same team, or take it out of the dependencies.",
  invisible: "Widen its visibility.",
  circle: "Take one of these dependencies out.",
  recalled: "Publish a new version of it, or depend on another.",
  no_version: "Publish a version in the range, or change the range.",
  conflict: "Widen the range, or use a collection that holds both at versions that fit.",
  waits: "Have it approved too.",
};

async function problemWith(all: Packages, subject: Subject, { packageId, range }: Need) {
  const problem = (kind: keyof typeof FIXES, message: string) => ({ kind, message, fix: FIXES[kind] });
  const known = await all.get(packageId);
  if (!known) return problem("missing", "It is not on this hub, or you may not see it.");
  const circle = await all.way(packageId, subject.id);
  if (circle)
    return problem(
      "circle",
      `These need each other in a circle: ${[labelOf(subject), ...circle].join(" → ")}.`,
    );
  if (!readersMaySee(subject, known.pkg))
    return problem("invisible", `Not everyone who may see ${labelOf(subject)} may see it.`);
  const states = known.versions.flatMap(({ version, state }) => (fits(version, range) ? state : []));
  if (!states.includes("approved")) {
    if (states.includes("pending")) return problem("waits", "It waits for review.");
    if (states.includes("revoked")) return problem("recalled", "It was recalled.");
    return problem("no_version", "It has no such approved version.");
  }
  const newest = known.versions.find(({ state, version }) => state === "approved" && !version.includes("-"));
  if (!newest || fits(newest.version, range)) return null;
  return problem(
    "conflict",
    `A collection that holds its newest version, ${newest.version}, cannot deliver both.`,
  );
}

/** A package that is about to be submitted. */
interface Submission {
  readonly name: string;
  readonly version: string;
  readonly isNew: boolean;
  readonly dependencies?: readonly Dependency[];
}

/** By package name, a finding for each dependency that is not met. The packages may need each other. */
export async function dependencyFindings(
  { hub: { db }, actor }: Context,
  team: { readonly id: string; readonly slug: string },
  submissions: readonly Submission[],
): Promise<ReadonlyMap<string, Finding[]>> {
  const findings = new Map<string, Finding[]>();
  if (!submissions.some(({ dependencies }) => dependencies)) return findings;
  const all = new Packages(db, actor);
  /** One that does not exist yet goes by its team and name. */
  const idOf = async (teamId: string, name: string) => {
    const named = and(eq(packages.teamId, teamId), among(packages.name, [name]));
    const [pkg] = await db.select({ id: packages.id }).from(packages).where(named);
    const id = pkg?.id ?? (await formerNamesIn(db, teamId, [name])).get(name)?.id ?? `${teamId} ${name}`;
    if (!pkg && !all.known.has(id)) all.known.set(id, undefined);
    return id;
  };
  const subjects = [];
  for (const { name, version, isNew, dependencies = [] } of submissions) {
    const id = await idOf(team.id, name);
    const stored = await all.get(id);
    const pkg = stored?.pkg ?? {
      id,
      teamId: team.id,
      team: team.slug,
      name,
      visibility: "team" as const,
      sharedWith: [],
    };
    const needs: Need[] = [];
    for (const need of await locateDependencies(db, team.id, dependencies))
      needs.push({ ...need, packageId: await idOf(need.teamId, need.name) });
    const added = isNew ? [{ version, state: "pending" as const }] : [];
    all.known.set(id, { pkg, needs, versions: [...added, ...(stored?.versions ?? [])] });
    subjects.push({ pkg, needs, dependencies });
  }
  for (const { pkg, needs, dependencies } of subjects) {
    const found: Finding[] = [];
    for (const [index, need] of needs.entries()) {
      const [problem, source] = [await problemWith(all, pkg, need), dependencies[index]?.source];
      if (!problem || !source) continue;
      found.push({
        code: "dependency_unmet",
        severity: problem.kind === "waits" ? "info" : "warning",
        ...source,
        message: `This version is delivered only together with ${inRange(need)}. ${problem.message}`,
        fix: problem.fix,
      });
    }
    findings.set(pkg.name, found);
  }
  return findings;
}

/** What the version needs, and which packages' delivered versions need its package, as far as the caller may see. */
export async function describeNeeds({ hub: { db }, actor }: Context, ref: VersionRef) {
  const { pkg, version } = await findVersion(db, actor, ref, "package.read");
  const all = new Packages(db, actor);
  const declared = mayReadContent(actor, pkg, version) ? await needsOf(db, [version]) : undefined;
  const needs = [];
  for (const need of declared?.get(version.id) ?? []) {
    const found = (await all.get(need.packageId))?.pkg;
    needs.push({
      name: need.name,
      range: need.range,
      package: found ? { team: found.team, name: found.name } : null,
      problem: await problemWith(all, pkg, need),
    });
  }
  const dependents = (await dependentsOf(db, pkg.id)).filter(
    (each) => isDeliverable(each.version.state) && can(actor, "package.read", packageResource(each.pkg)),
  );
  const neededBy = [...groupBy(dependents, (each) => each.pkg.id).values()].flatMap((group) =>
    group
      .slice(-1)
      .map(({ pkg: { team, name }, version, range }) => ({ team, name, version: version.version, range })),
  );
  return { needs, neededBy };
}

export type Needs = Awaited<ReturnType<typeof describeNeeds>>;

import { and, eq } from "drizzle-orm";
import { among } from "@/db/among";
import type { Queryable } from "@/db/client";
import { packages, versions } from "@/db/schema/packages";
import { AppError, isAppError } from "@/lib/core/errors";
import { chooseVersion, newestApproved, type VersionChoice } from "@/lib/core/publishing/version-numbers";
import type { Team } from "@/lib/services/identity/find-team";
import type { Version } from "@/lib/services/packages/find";
import { formerNamesIn, nameReserved } from "@/lib/services/packages/former-names";
import { storable } from "@/lib/services/packages/storable";
import type { FoundPackage } from "@/lib/services/platform/tasks";

export interface SubmissionOptions {
  readonly typed?: string;
  readonly releaseNotes?: string;
  /** Those whose unapproved work the files hold, beside the submitter. */
  readonly coAuthors?: readonly string[];
  /** For files that were merged: the id of the last version at that time. */
  readonly lastSeen?: string;
  /** For all packages, or for those named. */
  readonly confirmOrigin: boolean | readonly string[];
  /** Nobody sees which package this continues, so an uploaded namesake counts as another origin. */
  readonly isUnattended?: boolean;
  /** Ids of the secrets that the publisher says are examples. */
  readonly exampleSecrets: readonly string[];
}

export interface Accepted {
  readonly found: FoundPackage;
  /** What its package is called now. The files may still say a former name. */
  readonly name: string;
  readonly choice: VersionChoice<Version>;
  /** The newest approved version so far. */
  readonly latest?: string;
}

export interface Plan {
  readonly accepted: Accepted[];
  readonly refused: { readonly found: FoundPackage; readonly error: AppError }[];
}

export function originOf(found: FoundPackage): string | undefined {
  return found.origin && storable(found.origin);
}

export function secretsOf({ inspection }: FoundPackage) {
  return inspection.secrets.map(({ id, kind, path, line }) => ({ id, kind, path, line }));
}

export function checkSecrets(
  found: FoundPackage,
  { exampleSecrets }: Pick<SubmissionOptions, "exampleSecrets">,
): void {
  const secrets = secretsOf(found).filter(({ id }) => !exampleSecrets.includes(id));
  if (secrets.length === 0) return;
  const places = secrets
    .slice(0, 5)
    .map(({ id, kind, path, line }) => `${kind} at ${path}:${line} (id ${id})`);
  const more = secrets.length > places.length ? `, and ${secrets.length - places.length} more` : "";
  const message = `${found.name} holds a secret: ${places.join(", ")}${more}. Remove it, or mark its id as an example.`;
  throw new AppError("invalid", "secret_found", message, { name: found.name, secrets });
}

interface Existing {
  readonly origin: string | null;
  readonly archivedAt: Date | null;
  /** In the order of submission. */
  readonly history: Version[];
}

async function existingByName(db: Queryable, team: Team, names: readonly string[]) {
  const rows = await db
    .select({
      name: packages.name,
      origin: packages.origin,
      archivedAt: packages.archivedAt,
      version: versions,
    })
    .from(packages)
    .leftJoin(versions, eq(versions.packageId, packages.id))
    .where(and(eq(packages.teamId, team.id), among(packages.name, names)))
    .orderBy(versions.sequence);
  const existing = new Map<string, Existing>();
  for (const { name, version, ...pkg } of rows) {
    if (!existing.has(name)) existing.set(name, { ...pkg, history: [] });
    if (version) existing.get(name)?.history.push(version);
  }
  return existing;
}

function choose(team: Team, found: FoundPackage, pkg: Existing | undefined, terms: SubmissionOptions) {
  const { name, digest } = found;
  const { declaredVersion } = found.analysis;
  const history = pkg?.history ?? [];
  const choice = chooseVersion(name, history, { digest, typed: terms.typed, declared: declaredVersion });
  if (!choice.repeats && terms.lastSeen && terms.lastSeen !== history.at(-1)?.id)
    throw new AppError(
      "conflict",
      "draft_conflict",
      "Someone has just submitted another version. Send yours again, and the two are merged.",
    );
  if (!choice.repeats && pkg?.archivedAt)
    throw new AppError(
      "conflict",
      "archived",
      `${team.slug}/${name} is archived. A reviewer can bring it back on its Manage tab.`,
      { field: "name" },
    );
  const origin = originOf(found);
  const confirmed =
    typeof terms.confirmOrigin === "boolean" ? terms.confirmOrigin : terms.confirmOrigin.includes(name);
  const from = pkg?.origin ?? (terms.isUnattended && history.length > 0 ? "an upload" : undefined);
  if (!choice.repeats && origin && from && origin !== from && !confirmed) {
    const message =
      `${team.slug}/${name} came from ${pkg?.origin ? `"${from}"` : from}, and this one comes from "${origin}". ` +
      "Confirm that it is the same package, or publish it under a new name.";
    throw new AppError("conflict", "origin_changed", message, { from, to: origin });
  }
  if (!choice.repeats) checkSecrets(found, terms);
  return choice;
}

/** Gives the name of the team's package that each continues or starts, or none where that package has left the team. */
export async function namesIn(db: Queryable, team: Team, all: readonly FoundPackage[]) {
  const former = await formerNamesIn(
    db,
    team.id,
    all.map(({ name }) => name),
  );
  return ({ name }: FoundPackage): string | undefined => {
    const pkg = former.get(name);
    if (pkg === undefined) return name;
    return pkg?.teamId === team.id ? pkg.name : undefined;
  };
}

/** Decides each package's version. One refusal does not sink the others. */
export async function planEach(
  db: Queryable,
  team: Team,
  all: readonly FoundPackage[],
  terms: SubmissionOptions,
): Promise<Plan> {
  const plan: Plan = { accepted: [], refused: [] };
  const nameOf = await namesIn(db, team, all);
  const existing = await existingByName(
    db,
    team,
    all.flatMap((found) => nameOf(found) ?? []),
  );
  for (const found of all) {
    try {
      const name = nameOf(found);
      if (!name || (name !== found.name && all.some((other) => other.name === name)))
        throw nameReserved({ team: team.slug, name: found.name });
      const pkg = existing.get(name);
      plan.accepted.push({
        found,
        name,
        choice: choose(team, found, pkg, terms),
        latest: newestApproved(pkg?.history ?? [])?.version,
      });
    } catch (error) {
      if (!isAppError(error)) throw error;
      plan.refused.push({ found, error });
    }
  }
  return plan;
}

/** As `planEach`, but when no package is left, the first refusal is thrown. */
export async function planSubmission(
  db: Queryable,
  team: Team,
  all: readonly FoundPackage[],
  terms: SubmissionOptions,
): Promise<Plan> {
  const plan = await planEach(db, team, all, terms);
  if (plan.accepted.length === 0 && plan.refused[0]) throw plan.refused[0].error;
  return plan;
}

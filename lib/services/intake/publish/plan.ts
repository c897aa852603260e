import { and, eq } from "drizzle-orm";
import { among } from "@/db/among";
import type { Queryable } from "@/db/client";
import { packages, versions } from "@/db/schema/packages";
import { AppError, isAppError } from "@/lib/core/errors";
import { chooseVersion, type VersionChoice } from "@/lib/core/publishing/version-numbers";
import type { Team } from "@/lib/services/identity/find-team";
import type { Version } from "@/lib/services/packages/find";
import { storable } from "@/lib/services/packages/storable";
import type { FoundPackage } from "@/lib/services/platform/tasks";

export interface SubmissionOptions {
  readonly typed?: string;
  readonly releaseNotes?: string;
  /** Those whose unapproved work the files hold, beside the submitter. */
  readonly coAuthors?: readonly string[];
  /** For all packages, or for those named. */
  readonly confirmOrigin: boolean | readonly string[];
  /** Nobody sees which package this continues, so an uploaded namesake counts as another origin. */
  readonly isUnattended?: boolean;
  /** Ids of the secrets that the publisher says are examples. */
  readonly exampleSecrets: readonly string[];
}

export interface Accepted {
  readonly found: FoundPackage;
  readonly choice: VersionChoice<Version>;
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
  /** In the order of submission. */
  readonly history: Version[];
}

async function existingByName(db: Queryable, team: Team, names: readonly string[]) {
  const rows = await db
    .select({ name: packages.name, origin: packages.origin, version: versions })
    .from(packages)
    .leftJoin(versions, eq(versions.packageId, packages.id))
    .where(and(eq(packages.teamId, team.id), among(packages.name, names)))
    .orderBy(versions.sequence);
  const existing = new Map<string, Existing>();
  for (const { name, origin, version } of rows) {
    if (!existing.has(name)) existing.set(name, { origin, history: [] });
    if (version) existing.get(name)?.history.push(version);
  }
  return existing;
}

function choose(team: Team, found: FoundPackage, pkg: Existing | undefined, terms: SubmissionOptions) {
  const { name, digest } = found;
  const { declaredVersion } = found.analysis;
  const history = pkg?.history ?? [];
  const choice = chooseVersion(name, history, { digest, typed: terms.typed, declared: declaredVersion });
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

/** Decides each package's version. One refusal does not sink the others. */
export async function planEach(
  db: Queryable,
  team: Team,
  all: readonly FoundPackage[],
  terms: SubmissionOptions,
): Promise<Plan> {
  const plan: Plan = { accepted: [], refused: [] };
  const existing = await existingByName(
    db,
    team,
    all.map(({ name }) => name),
  );
  for (const found of all) {
    try {
      plan.accepted.push({ found, choice: choose(team, found, existing.get(found.name), terms) });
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

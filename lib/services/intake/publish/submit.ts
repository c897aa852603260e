import { eq, sql } from "drizzle-orm";
import { batchesOf } from "@/db/batches";
import type { Transaction } from "@/db/client";
import { packages, versions } from "@/db/schema/packages";
import { provenance } from "@/db/schema/sources";
import type { Account } from "@/lib/core/access/permissions";
import { comparePaths } from "@/lib/core/files/tree";
import type { Team } from "@/lib/services/identity/find-team";
import { recordTrees } from "@/lib/services/packages/content/trees";
import { bindDependencies, recordDependencies } from "@/lib/services/packages/dependencies/record";
import { factsOf, saveDerived } from "@/lib/services/packages/derived";
import type { Package, Version } from "@/lib/services/packages/find";
import { lockNamesOf } from "@/lib/services/packages/former-names";
import type { NewProvenance } from "@/lib/services/packages/provenance";
import { refreshPackage } from "@/lib/services/packages/summary";
import { makersOf } from "@/lib/services/platform/authorship";
import type { EventTransaction } from "@/lib/services/platform/events/transaction";
import type { Hub } from "@/lib/services/platform/hub";
import type { FoundPackage } from "@/lib/services/platform/tasks";
import { tryFastLane } from "@/lib/services/review/fast-lane";
import { supersedeBySubmission } from "@/lib/services/review/supersede";
import { type Accepted, namesIn, originOf, planSubmission, type SubmissionOptions, secretsOf } from "./plan";

/** In name order, so that two uploads that share packages cannot each wait for the other. */
async function lockOrCreate(
  tx: Transaction,
  team: Team,
  names: readonly string[],
): Promise<Map<string, Package>> {
  const locked = new Map<string, Package>();
  for (const batch of batchesOf([...new Set(names)].sort(comparePaths))) {
    const rows = await tx
      .insert(packages)
      .values(batch.map((name) => ({ teamId: team.id, name })))
      // Changes nothing, but locks and returns a row that exists.
      .onConflictDoUpdate({
        target: [packages.teamId, packages.name],
        set: { origin: sql`${packages.origin}` },
      })
      .returning();
    for (const row of rows) locked.set(row.name, { ...row, team: team.slug });
  }
  return locked;
}

async function updateOrigin(tx: EventTransaction, pkg: Package, origin: string | undefined): Promise<void> {
  if (!origin || origin === pkg.origin) return;
  await tx.update(packages).set({ origin }).where(eq(packages.id, pkg.id));
  if (!pkg.origin) return;
  await tx.record("package.origin_changed", pkg, { from: pkg.origin, to: origin });
}

interface Submission {
  readonly hub: Hub;
  readonly author: Account;
  readonly team: Team;
  readonly terms: SubmissionOptions;
  readonly provenanceOf: (found: FoundPackage) => NewProvenance | undefined;
}

async function addVersion(
  tx: EventTransaction,
  { hub, author, terms: { releaseNotes, coAuthors = [] }, provenanceOf }: Submission,
  pkg: Package,
  { found, choice }: Accepted,
) {
  if (choice.repeats) return choice.repeats;
  const { digest } = found;
  const [version] = await tx
    .insert(versions)
    .values({
      packageId: pkg.id,
      version: choice.version,
      versionNote: choice.note,
      releaseNotes,
      digest,
      state: "pending",
      submittedBy: author.id,
      otherAuthors: [...new Set([...makersOf(author), ...coAuthors.filter((id) => id !== author.id)])],
      submittedWithToken: author.credential.kind === "token" ? author.credential.id : null,
      ...factsOf(found),
    })
    .returning();
  if (!version) throw new Error("Postgres returned no row for a new version.");
  await saveDerived(tx, version.id, found);
  await recordDependencies(tx, { teamId: pkg.teamId, versionId: version.id }, found.analysis.dependencies);
  // Before the fast lane, whose receipt includes it.
  const from = provenanceOf(found);
  if (from) await tx.insert(provenance).values({ ...from, versionId: version.id });
  await updateOrigin(tx, pkg, originOf(found));
  await refreshPackage(tx, pkg);
  await tx.record("version.submitted", { pkg, version }, { digest });
  const secrets = secretsOf(found);
  if (secrets.length > 0) await tx.record("version.secrets_marked", { pkg, version }, { digest, secrets });
  await supersedeBySubmission(tx, { pkg, version }, author);
  const approved = await tryFastLane(tx, hub, { pkg, version }, found.inspection);
  return approved ? { ...version, state: "approved" as const } : version;
}

export type Submitted = Accepted & { readonly pkg: Package; readonly version: Version };

/** Records packages whose blobs are stored. It plans again under the locks, since others may have been quicker. */
export async function submitPackages(
  tx: EventTransaction,
  submission: Submission,
  all: readonly FoundPackage[],
  onProgress?: (done: number, total: number) => void,
) {
  const { team, terms } = submission;
  await lockNamesOf(tx, team.id, "shared");
  const nameOf = await namesIn(tx, team, all);
  const locked = await lockOrCreate(
    tx,
    team,
    all.flatMap((found) => nameOf(found) ?? []),
  );
  const { accepted, refused } = await planSubmission(tx, team, all, terms);
  await recordTrees(tx, new Map(accepted.map(({ found }) => [found.digest, found.files])));

  await bindDependencies(tx, { teamId: team.id });

  const submitted: Submitted[] = [];
  for (const each of accepted) {
    onProgress?.(submitted.length, accepted.length);
    const pkg = locked.get(each.name);
    if (pkg) submitted.push({ ...each, pkg, version: await addVersion(tx, submission, pkg, each) });
  }
  return { submitted, refused };
}

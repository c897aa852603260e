import { and, eq, sql } from "drizzle-orm";
import { sources } from "@/db/schema/sources";
import { type Account, can } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { isWithin, joinPath } from "@/lib/core/files/file-set";
import type { SourcePackage } from "@/lib/core/publishing/git-sources";
import { clip } from "@/lib/core/text/strings";
import { loadAccount } from "@/lib/services/identity/credentials/authenticate";
import { findTeam } from "@/lib/services/identity/find-team";
import { storeBlobs } from "@/lib/services/packages/content/trees";
import { ownContext } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import type { Hub } from "@/lib/services/platform/hub";
import type { FoundPackage, Tasks } from "@/lib/services/platform/tasks";
import { type Plan, planEach } from "../publish/plan";
import { type Submitted, submitPackages } from "../publish/submit";
import { originOfSource, shownUrl } from "./address";
import type { GitSource } from "./find";
import { followedBy, isEmptiedUpstream } from "./following";

export type FetchedCommit = Awaited<ReturnType<Tasks["analyseCommit"]>> & { readonly commit: string };

/** The source's maker as they stand now, able to publish in its team and to do nothing else. */
export async function makerOf(hub: Hub, source: GitSource): Promise<Account> {
  const { id, teamId, otherAuthors } = source;
  const maker = await loadAccount(hub, source.madeBy, { kind: "source", id, otherAuthors });
  if (maker && can(maker, "package.publish", { teamId })) return maker;
  const message = `${source.makerName}, who made this source, may no longer publish in ${source.team}. An owner takes it over by saving it.`;
  throw new AppError("forbidden", "maker_lacks_access", message);
}

/** Matches the source only while nobody has changed or removed it since it was read. */
export function unchangedSource(source: GitSource) {
  return and(eq(sources.id, source.id), eq(sources.revision, source.revision));
}

function outcomes(
  source: GitSource,
  fetched: FetchedCommit,
  submitted: readonly Submitted[],
  refused: Plan["refused"],
) {
  const before = new Map(source.contents?.packages.map((pkg) => [pkg.name, pkg]));
  const isFollowed = followedBy(source);
  const present = fetched.packages.map((found): SourcePackage => {
    const { name, root, place, digest, offer } = found;
    const last = { name, root, place, digest: before.get(name)?.digest, version: before.get(name)?.version };
    if (!isFollowed(found))
      return { ...last, outcome: "offered", offer, description: clip(found.analysis.description, 300) };
    if (isEmptiedUpstream(found)) return { ...last, outcome: "withdrawn" };
    const error = refused.find(({ found }) => found.name === name)?.error;
    if (error) {
      const { code, message, details } = error;
      return { ...last, outcome: "refused", refusal: { code, message, details } };
    }
    const taken = submitted.find(({ found }) => found.name === name);
    if (!taken) return { ...last, outcome: "unchanged" };
    const outcome = taken.choice.repeats ? "unchanged" : "submitted";
    return { ...last, digest, version: taken.version.version, outcome };
  });
  const names = new Set(present.map(({ name }) => name));
  const absent = [...before.values()].filter(
    ({ name, version, outcome }) => !names.has(name) && (version || outcome !== "offered"),
  );
  const gone = absent.map(({ name, root, place, digest, version }): SourcePackage => {
    const fault = fetched.skipped.find(({ code, path }) => code && isWithin(path, root));
    if (!fault?.code) return { name, root, place, digest, version, outcome: "removed" };
    const refusal = { code: fault.code, message: fault.reason, details: {} };
    return { name, root, place, digest, version, outcome: "refused", refusal };
  });
  return [...present, ...gone];
}

function provenanceIn(source: GitSource, commit: string, { root }: FoundPackage) {
  const path = root === "." ? source.path : joinPath(source.path, root);
  return { sourceId: source.id, url: shownUrl(source.url), ref: source.ref, commit, path };
}

/** Compares with what this source last gave, so that a version uploaded since is not overridden by an old tree. */
function changedIn(source: GitSource, { packages }: FetchedCommit): FoundPackage[] {
  const last = new Map(source.contents?.packages.map(({ name, digest }) => [name, digest]));
  return packages
    .filter(followedBy(source))
    .filter((found) => last.get(found.name) !== found.digest && !isEmptiedUpstream(found))
    .map((found) => ({ ...found, origin: originOfSource(source) }));
}

/** Submits a commit's changed packages as the source's maker, and records the result with them. */
export async function submitCommit(hub: Hub, source: GitSource, fetched: FetchedCommit): Promise<void> {
  const author = await makerOf(hub, source);
  const ctx = { ...ownContext(hub), actor: author };
  const team = await findTeam(hub.db, author, source.team, "package.publish");
  const terms = {
    confirmOrigin: source.confirmedNames,
    exampleSecrets: source.exampleSecrets,
    isUnattended: true,
  };
  const plan = await planEach(hub.db, team, changedIn(source, fetched), terms);
  const accepted = plan.accepted.map(({ found }) => found);
  await storeBlobs(
    hub,
    accepted.flatMap(({ files }) => files),
  );

  await inTransaction(ctx, async (tx) => {
    const [current] = await tx.select().from(sources).where(unchangedSource(source)).for("no key update");
    if (!current) return;
    const { commit, skipped, remoteEntries } = fetched;
    const provenanceOf = (found: FoundPackage) => provenanceIn(source, commit, found);
    const { submitted, refused } = await submitPackages(
      tx,
      { hub, author, team, terms, provenanceOf },
      accepted,
    );
    const packages = outcomes(source, fetched, submitted, [...plan.refused, ...refused]);
    await tx
      .update(sources)
      .set({
        commit,
        syncedAt: sql`now()`,
        contents: { packages, skipped, remoteEntries },
        confirmedNames: [],
      })
      .where(eq(sources.id, source.id));
  });
}

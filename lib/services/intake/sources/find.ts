import { and, eq, getTableColumns, type SQL } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { teams, users } from "@/db/schema/accounts";
import { sources } from "@/db/schema/sources";
import { type Actor, can } from "@/lib/core/access/permissions";
import { findTeam } from "@/lib/services/identity/find-team";
import { authorize, notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { isId } from "@/lib/services/platform/input";
import { labelOfSource, shownUrl } from "./address";

export interface SourceRef {
  readonly team: string;
  readonly id: string;
}

export function selectSources(db: Queryable, where: SQL | undefined) {
  return db
    .select({ ...getTableColumns(sources), team: teams.slug, makerName: users.name })
    .from(sources)
    .innerJoin(teams, eq(teams.id, sources.teamId))
    .innerJoin(users, eq(users.id, sources.madeBy))
    .where(where)
    .orderBy(sources.url, sources.path, sources.ref);
}

export type GitSource = Awaited<ReturnType<typeof selectSources>>[number];

export function pathOfSource({ team, id }: SourceRef): string {
  return `/teams/${team}/sources/${id}`;
}

export function integrationOfSource(source: GitSource): string {
  return `Git source of ${source.team}: ${labelOfSource(source)}`;
}

/** A source's credential is its maker's, so other publishers may not point it elsewhere. */
function actionToManage(actor: Actor, source: GitSource) {
  return source.madeBy === actor?.id ? "package.publish" : "team.manage";
}

export async function findSource(db: Queryable, actor: Actor, ref: SourceRef): Promise<GitSource> {
  const team = await findTeam(db, actor, ref.team, "source.read");
  const [source] = isId(ref.id)
    ? await selectSources(db, and(eq(sources.id, ref.id), eq(sources.teamId, team.id)))
    : [];
  if (!source) throw notFound(actor);
  return source;
}

/** Locks a source that the actor may change or remove. */
export async function lockOwnSource(tx: Queryable, actor: Actor, ref: SourceRef): Promise<GitSource> {
  const { id } = await findSource(tx, actor, ref);
  const [source] = await selectSources(tx, eq(sources.id, id)).for("no key update", { of: sources });
  if (!source) throw notFound(actor);
  authorize(actor, actionToManage(actor, source), { teamId: source.teamId });
  return source;
}

function stateOf({ requestedAt, error, contents }: GitSource) {
  if (requestedAt) return "syncing";
  if (error) return "failed";
  const troubled =
    contents?.packages.some(({ outcome }) => outcome === "refused") ||
    contents?.skipped.some(({ code }) => code);
  return troubled ? "partial" : "synced";
}

function summaryOf(source: GitSource) {
  const { id, team, pollSeconds, exampleSecrets, createdAt, checkedAt, syncedAt, commit, error } = source;
  return {
    id,
    team,
    url: shownUrl(source.url),
    ref: source.ref || null,
    path: source.path || null,
    state: stateOf(source),
    error,
    commit,
    checkedAt,
    syncedAt,
    pollSeconds,
    newPackages: source.newPackages,
    exampleSecrets,
    hasCredential: source.sealedCredential !== null,
    trustedKeys: source.trustedKeys,
    hasPushSecret: source.sealedPushSecret !== null,
    packageCount:
      source.contents?.packages.filter(({ outcome }) => outcome !== "removed" && outcome !== "offered")
        .length ?? 0,
    offeredCount: source.contents?.packages.filter(({ outcome }) => outcome === "offered").length ?? 0,
    madeBy: { id: source.madeBy, name: source.makerName },
    createdAt,
  } as const;
}

export async function listSources({ hub, actor }: Context, teamSlug: string) {
  const team = await findTeam(hub.db, actor, teamSlug, "source.read");
  return { items: (await selectSources(hub.db, eq(sources.teamId, team.id))).map(summaryOf) };
}

export async function getSource(ctx: Context, ref: SourceRef) {
  const { hub, actor } = ctx;
  const source = await findSource(hub.db, actor, ref);
  const { packages = [], skipped = [], remoteEntries = [] } = source.contents ?? {};
  return {
    ...summaryOf(source),
    packages: packages.flatMap(({ outcome, ...pkg }) => (outcome === "offered" ? [] : { ...pkg, outcome })),
    offered: packages.filter(({ outcome }) => outcome === "offered"),
    skipped,
    remoteEntries,
    pushUrl: `${ctx.url}/api/v1/sources/${source.id}/push`,
    may: { manage: can(actor, actionToManage(actor, source), { teamId: source.teamId }) },
  };
}

export type SourceSummary = ReturnType<typeof summaryOf>;
export type SourceRecord = Awaited<ReturnType<typeof getSource>>;

import { randomUUID } from "node:crypto";
import { and, desc, eq, gt, isNotNull, or, sql } from "drizzle-orm";
import { teams } from "@/db/schema/accounts";
import { drafts } from "@/db/schema/drafts";
import { versions } from "@/db/schema/packages";
import { CREATE_DRAFT, DRAFT_FROM_UPLOAD, RENAME_DRAFT } from "@/lib/api/calls/publishing";
import { teamLimitOf } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { changesBetween } from "@/lib/core/files/changes";
import { withSkillNamed } from "@/lib/core/files/own-name";
import { type TreeFile, treeDigest } from "@/lib/core/files/tree";
import { readingFor } from "@/lib/core/publishing/offers";
import { findTeam, type Team } from "@/lib/services/identity/find-team";
import { findReadableVersion, historyOf, type VersionRef } from "@/lib/services/packages/find";
import { inTeamsWithRole } from "@/lib/services/packages/visible";
import { authorizedAccount, notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { isId, parseInput } from "@/lib/services/platform/input";
import { isWaiting, newestWork } from "../newest-work";
import { type UploadBody, withSpooled } from "../publish/spool";
import { checkFits, putFile } from "./edit";
import { entriesOfDraft, findDraft, loadDraftFiles } from "./find";
import { newerWorkThan } from "./merge";

// A draft is its owner's private scratch, so nothing here is audited. Its submission is.

const MAX_DRAFTS = 100;

interface Start {
  readonly name: string;
  readonly baseVersionId?: string;
  readonly files?: readonly TreeFile[];
}

export async function startDraft(ctx: Context, team: Team, { name, baseVersionId, files = [] }: Start) {
  const { id: ownerId } = authorizedAccount(ctx.actor, "package.publish", { teamId: team.id });
  checkFits(files, ctx.hub.config.limits);
  const id = randomUUID();
  await inTransaction(ctx, async (tx) => {
    if ((await tx.$count(drafts, eq(drafts.ownerId, ownerId))) >= MAX_DRAFTS) {
      throw new AppError(
        "conflict",
        "too_many_drafts",
        `You have ${MAX_DRAFTS} drafts. Submit or discard one first.`,
      );
    }
    await tx.insert(drafts).values({ id, teamId: team.id, ownerId, name, baseVersionId });
    for (const file of files) await putFile(tx, id, file.path, file);
  });
  return getDraft(ctx, id);
}

export async function createDraft(ctx: Context, teamSlug: string, raw: unknown) {
  const { db } = ctx.hub;
  const team = await findTeam(db, ctx.actor, teamSlug, "package.publish");
  const { name, from } = parseInput(CREATE_DRAFT.body, raw);
  const base = from
    ? await findReadableVersion(db, ctx.actor, { team: teamSlug, name, version: from })
    : undefined;
  return startDraft(ctx, team, { name, baseVersionId: base?.version.id });
}

/**
 * Opens a package for editing, or returns to one's draft of it. It starts from the newest work, which may still wait
 * for review, unless the version in hand was sent back or withdrawn and is to be taken up again.
 */
export async function editPackage(ctx: Context, ref: VersionRef) {
  const { db } = ctx.hub;
  const { pkg, version } = await findReadableVersion(db, ctx.actor, ref);
  const team = await findTeam(db, ctx.actor, pkg.team, "package.publish");
  const history = await historyOf(db, pkg.id);
  const isTakenUp = !version.approvedAt && !isWaiting(version);
  const base = isTakenUp ? version : (newestWork(history, version) ?? version);
  const [begun] = await db
    .select({ id: drafts.id })
    .from(drafts)
    .where(
      and(
        eq(drafts.ownerId, authorizedAccount(ctx.actor, "account.read").id),
        eq(drafts.teamId, team.id),
        eq(drafts.name, pkg.name),
        isTakenUp
          ? eq(drafts.baseVersionId, base.id)
          : or(
              eq(drafts.baseVersionId, base.id),
              and(isNotNull(drafts.baseVersionId), gt(drafts.updatedAt, drafts.createdAt)),
            ),
      ),
    )
    .orderBy(desc(drafts.updatedAt));
  return begun ?? startDraft(ctx, team, { name: pkg.name, baseVersionId: base.id });
}

/** Opens one package of an upload as a draft, to mend it before it is submitted. */
export async function draftFromUpload(ctx: Context, teamSlug: string, body: UploadBody, raw: unknown = {}) {
  const { hub } = ctx;
  const team = await findTeam(hub.db, ctx.actor, teamSlug, "package.publish");
  const { fileName, ...choice } = parseInput(DRAFT_FROM_UPLOAD.query, raw);
  const { only } = choice;
  const { packages } = await withSpooled(hub.config, body, (path) =>
    hub.runTask("analyseUpload", { path, fileName, limits: hub.config.limits, ...readingFor(choice) }),
  );
  const [found, another] = packages.filter(({ name }) => name === (only ?? name));
  if (found && !another) return startDraft(ctx, team, found);
  const message = `Name one of the upload's packages with "only": ${packages.map(({ name }) => name).join(", ")}.`;
  throw new AppError("invalid", "several_packages", message, { field: "only" });
}

export async function getDraft({ hub, actor }: Context, id: string) {
  const draft = await findDraft(hub.db, actor, id);
  const files = await entriesOfDraft(hub.db, draft);
  const { name, updatedAt, team, base } = draft;
  return {
    id,
    team: team.slug,
    name,
    from: base?.version ?? null,
    fromState: base?.state ?? null,
    newer: (await newerWorkThan(hub.db, draft)).newer?.version ?? null,
    updatedAt,
    digest: treeDigest(files),
    files,
  };
}

export function readDraftFile(ctx: Context, id: string, path: string): Promise<TreeFile> {
  return inTransaction(ctx, async (tx) => {
    const draft = await findDraft(tx, ctx.actor, id, { lock: true });
    const entry = (await entriesOfDraft(tx, draft)).find((each) => each.path === path.normalize("NFC"));
    const [file] = entry ? await loadDraftFiles(tx, ctx.hub, draft, [entry]) : [];
    if (!file) throw notFound(ctx.actor);
    return file;
  });
}

export async function listDrafts({ hub, actor }: Context) {
  const account = authorizedAccount(actor, "account.read");
  const items = await hub.db
    .select({
      id: drafts.id,
      team: teams.slug,
      name: drafts.name,
      from: versions.version,
      updatedAt: drafts.updatedAt,
    })
    .from(drafts)
    .innerJoin(teams, eq(teams.id, drafts.teamId))
    .leftJoin(versions, eq(versions.id, drafts.baseVersionId))
    .where(and(eq(drafts.ownerId, account.id), inTeamsWithRole(account, "publisher", drafts.teamId)))
    .orderBy(desc(drafts.updatedAt));
  return { items };
}

/** Gives it another name, another team, or both. The name of its skill follows. */
export async function renameDraft(ctx: Context, id: string, raw: unknown) {
  await inTransaction(ctx, async (tx) => {
    const draft = await findDraft(tx, ctx.actor, id, { lock: true });
    const { name = draft.name, team: slug } = parseInput(RENAME_DRAFT.body, raw);
    const team = slug ? await findTeam(tx, ctx.actor, slug, "package.publish") : draft.team;
    const files =
      name === draft.name ? [] : await loadDraftFiles(tx, ctx.hub, draft, await entriesOfDraft(tx, draft));
    const renamed = withSkillNamed(files, draft.name, name);
    checkFits(renamed, ctx.hub.config.limits);
    for (const { path } of changesBetween(files, renamed))
      await putFile(
        tx,
        id,
        path,
        renamed.find((file) => file.path === path),
      );
    await tx.update(drafts).set({ name, teamId: team.id, updatedAt: sql`now()` }).where(eq(drafts.id, id));
  });
  return getDraft(ctx, id);
}

/** Works even where the draft can no longer be opened, as when its owner has left the team. */
export async function discardDraft({ hub, actor }: Context, id: string): Promise<void> {
  const account = authorizedAccount(actor, "version.mark");
  const teamId = teamLimitOf(account);
  const own = and(
    eq(drafts.id, id),
    eq(drafts.ownerId, account.id),
    teamId ? eq(drafts.teamId, teamId) : undefined,
  );
  const discarded = isId(id) ? await hub.db.delete(drafts).where(own).returning() : [];
  if (discarded.length === 0) throw notFound(account);
}

import { eq } from "drizzle-orm";
import { drafts } from "@/db/schema/drafts";
import { SUBMIT_DRAFT } from "@/lib/api/calls/publishing";
import { AppError } from "@/lib/core/errors";
import { treeDigest } from "@/lib/core/files/tree";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { checkedOptions, publishFound } from "../publish/publish";
import { reportOf } from "../publish/report";
import { entriesOfDraft, findDraft, loadDraftFiles } from "./find";

async function analyseDraft({ hub, actor }: Context, id: string) {
  const { draft, files } = await inTransaction({ hub, actor }, async (tx) => {
    const locked = await findDraft(tx, actor, id, { lock: true });
    return { draft: locked, files: await loadDraftFiles(tx, hub, locked, await entriesOfDraft(tx, locked)) };
  });
  const { name } = draft;
  const derived = await hub.runTask("analysePackage", { name, files, limits: hub.config.limits });
  return { draft, found: { name, root: ".", digest: treeDigest(files), files, ...derived } };
}

/** Findings and verdicts for the draft as it stands. It refuses nothing, so it suits a half-written one. */
export async function checkDraft(ctx: Context, id: string) {
  return reportOf((await analyseDraft(ctx, id)).found);
}

/** Submits the draft as an upload would be, then removes it. */
export async function submitDraft(ctx: Context, id: string, raw: unknown) {
  const { draft, found } = await analyseDraft(ctx, id);
  const { digest, ...options } = parseInput(SUBMIT_DRAFT.body, raw);
  if (digest !== found.digest) {
    throw new AppError(
      "conflict",
      "draft_conflict",
      "The draft was changed elsewhere. Reload it before you submit.",
    );
  }
  if (found.analysis.components.length === 0 && found.analysis.runs.length === 0) {
    throw new AppError(
      "invalid",
      "no_packages",
      "The draft holds no skill, command, agent, rule, hook or server yet.",
    );
  }
  const { packages } = await publishFound(ctx, draft.team, [found], await checkedOptions(ctx, options));
  // What another tab saved meanwhile is not thrown away.
  const now = options.dryRun ? undefined : await findDraft(ctx.hub.db, ctx.actor, id).catch(() => undefined);
  if (now && treeDigest(await entriesOfDraft(ctx.hub.db, now)) === digest)
    await ctx.hub.db.delete(drafts).where(eq(drafts.id, id));
  return { dryRun: options.dryRun, packages, skipped: [] };
}

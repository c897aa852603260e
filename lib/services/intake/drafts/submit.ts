import { eq } from "drizzle-orm";
import { drafts } from "@/db/schema/drafts";
import { SUBMIT_DRAFT } from "@/lib/api/calls/publishing";
import type { Finding } from "@/lib/core/analysis/report";
import { AppError } from "@/lib/core/errors";
import { treeDigest } from "@/lib/core/files/tree";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { descriptionFindings } from "../description-help";
import { coAuthorsFrom } from "../newest-work";
import { analysedPackage, checkedOptions, publishFound } from "../publish/publish";
import { reportOf } from "../publish/report";
import { type Draft, entriesOfDraft, findDraft, loadDraftFiles } from "./find";
import { mergedInto, newerWorkThan } from "./merge";

function readDraft({ hub, actor }: Context, id: string) {
  return inTransaction({ hub, actor }, async (tx) => {
    const draft = await findDraft(tx, actor, id, { lock: true });
    return { draft, files: await loadDraftFiles(tx, hub, draft, await entriesOfDraft(tx, draft)) };
  });
}

function replacing({ team, name }: Draft): Finding {
  const message = `${team.slug}/${name} exists, and this draft did not start from it. As its next version, it would replace all of its files.`;
  const fix = "Give the draft another name, or press Edit on that package's page.";
  return { severity: "warning", code: "replaces_package", path: ".", line: 1, message, fix };
}

/** Findings and verdicts for the draft as it stands. It refuses nothing, so it suits a half-written one. */
export async function checkDraft(ctx: Context, id: string) {
  const { draft, files } = await readDraft(ctx, id);
  const found = await analysedPackage(ctx.hub, draft.name, files);
  const { isUnrelated } = await newerWorkThan(ctx.hub.db, draft);
  const help = await descriptionFindings(ctx, draft.team, found);
  return {
    ...reportOf(found),
    findings: [...(isUnrelated ? [replacing(draft)] : []), ...found.analysis.findings, ...help],
  };
}

/** Submits the draft as an upload would be, merged with any newer work, and then removes it. */
export async function submitDraft(ctx: Context, id: string, raw: unknown) {
  const { draft, files } = await readDraft(ctx, id);
  const { digest, resolution, ...given } = parseInput(SUBMIT_DRAFT.body, raw);
  if (digest !== treeDigest(files)) {
    throw new AppError(
      "conflict",
      "draft_conflict",
      "The draft was changed elsewhere. Reload it before you submit.",
    );
  }
  const options = await checkedOptions(ctx, given);
  const { base } = draft;
  const { common, newer, lastSeen, isUnrelated } = await newerWorkThan(ctx.hub.db, draft, options.version);
  const merged = newer ? await mergedInto(ctx.hub, common, newer, files, resolution) : files;
  const found = await analysedPackage(ctx.hub, draft.name, merged);
  if (found.analysis.components.length === 0 && found.analysis.runs.length === 0) {
    throw new AppError(
      "invalid",
      "no_packages",
      "The draft holds no skill, command, agent, rule, hook or server yet.",
    );
  }
  const coAuthors = [base ?? undefined, newer].flatMap(coAuthorsFrom);
  const published = await publishFound(ctx, draft.team, [found], { ...options, coAuthors, lastSeen });
  const warnings = isUnrelated && options.dryRun ? [replacing(draft)] : [];
  const packages = published.packages.map((each) => ({
    ...each,
    findings: [...warnings, ...each.findings],
    mergedWith: newer?.version,
  }));
  // What another tab saved meanwhile is not thrown away.
  const now = options.dryRun ? undefined : await findDraft(ctx.hub.db, ctx.actor, id).catch(() => undefined);
  if (now && treeDigest(await entriesOfDraft(ctx.hub.db, now)) === digest)
    await ctx.hub.db.delete(drafts).where(eq(drafts.id, id));
  return { dryRun: options.dryRun, packages, skipped: [] };
}

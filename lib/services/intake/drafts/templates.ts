import { z } from "zod";
import { PackageName } from "@/lib/api/inputs";
import { AppError } from "@/lib/core/errors";
import { TEMPLATES } from "@/lib/harnesses";
import { findTeam } from "@/lib/services/identity/find-team";
import type { Context } from "@/lib/services/platform/context";
import { parseInput } from "@/lib/services/platform/input";
import { startDraft } from "./drafts";

const TemplateInput = z.object({ name: PackageName, template: z.string() });

export async function draftFromTemplate(ctx: Context, teamSlug: string, raw: unknown) {
  const team = await findTeam(ctx.hub.db, ctx.actor, teamSlug, "package.publish");
  const { name, template } = parseInput(TemplateInput, raw);
  const files = TEMPLATES.find(({ id }) => id === template)?.files(name);
  if (!files) {
    throw new AppError("invalid", "unknown_template", `There is no template named "${template}".`, {
      field: "template",
    });
  }
  return { ...(await startDraft(ctx, team, { name, files })), firstFile: files[0]?.path };
}

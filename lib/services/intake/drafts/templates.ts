import { z } from "zod";
import { PackageName } from "@/lib/api/inputs";
import { AppError } from "@/lib/core/errors";
import { TEMPLATES } from "@/lib/harnesses";
import { findTeam } from "@/lib/services/identity/find-team";
import { packageAt } from "@/lib/services/packages/find";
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
  if (await packageAt(ctx.hub.db, { team: team.slug, name })) {
    const message = `${team.slug}/${name} exists already. To change it, press Edit on its page. For a new package, choose another name.`;
    throw new AppError("conflict", "name_taken", message, { field: "name" });
  }
  return { ...(await startDraft(ctx, team, { name, files })), firstFile: files[0]?.path };
}

import { makeFile } from "@/lib/core/files/tree";
import { findTeam } from "@/lib/services/identity/find-team";
import { publishUpload } from "@/lib/services/intake/publish/upload";
import type { Context } from "@/lib/services/platform/context";
import { EXAMPLE_FILES } from "./files";

/** Submits our example packages to a team. They wait for review like any others. */
export async function submitExamples(ctx: Context, team: string) {
  await findTeam(ctx.hub.db, ctx.actor, team, "package.publish");
  const files = Object.entries(EXAMPLE_FILES).map(([path, text]) => makeFile(path, text));
  return publishUpload(ctx, team, { chunks: [await ctx.hub.runTask("writeZip", { files })] });
}

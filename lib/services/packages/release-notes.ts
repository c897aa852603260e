import { eq } from "drizzle-orm";
import { versions } from "@/db/schema/packages";
import { CHANGE_RELEASE_NOTES } from "@/lib/api/calls/packages";
import type { Context } from "../platform/context";
import { inTransaction } from "../platform/events/transaction";
import { parseInput } from "../platform/input";
import { lockVersion, refuseIfPurged, type VersionRef } from "./find";
import { getVersion } from "./read";

/** Release notes are for people and reach no harness, so they are not frozen with the files. */
export async function changeReleaseNotes(ctx: Context, ref: VersionRef, raw: unknown) {
  await inTransaction(ctx, async (tx) => {
    const { pkg, version } = await lockVersion(tx, ctx.actor, ref, "version.comment");
    const { releaseNotes } = parseInput(CHANGE_RELEASE_NOTES.body, raw);
    refuseIfPurged(version);
    await tx
      .update(versions)
      .set({ releaseNotes: releaseNotes || null })
      .where(eq(versions.id, version.id));
    await tx.record("version.notes_changed", { pkg, version });
  });
  return getVersion(ctx, ref);
}

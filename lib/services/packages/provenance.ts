import { eq } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { provenance } from "@/db/schema/sources";

/** Null for a version that was uploaded. */
export async function provenanceOf(db: Queryable, versionId: string) {
  const [row] = await db.select().from(provenance).where(eq(provenance.versionId, versionId));
  if (!row) return null;
  return { url: row.url, ref: row.ref || null, commit: row.commit, path: row.path || null };
}

export type Provenance = NonNullable<Awaited<ReturnType<typeof provenanceOf>>>;

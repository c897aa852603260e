import { eq } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { provenance } from "@/db/schema/sources";

export type NewProvenance = Omit<typeof provenance.$inferInsert, "versionId">;

/**
 * `provenance` is null for a version that was uploaded without a commit. `upstream` is null unless the version's
 * source trusts the key of a hub that it follows.
 */
export async function provenanceWithUpstream(db: Queryable, versionId: string) {
  const [row] = await db.select().from(provenance).where(eq(provenance.versionId, versionId));
  if (!row) return { provenance: null, upstream: null };
  const { via, commit, workflow, runUrl, uncommitted, upstream } = row;
  const place = { url: row.url, ref: row.ref || null, commit, path: row.path || null };
  return {
    provenance: { ...place, via, verified: via !== "client", workflow, runUrl, uncommitted },
    upstream,
  };
}

export async function provenanceOf(db: Queryable, versionId: string) {
  return (await provenanceWithUpstream(db, versionId)).provenance;
}

export type Provenance = NonNullable<Awaited<ReturnType<typeof provenanceOf>>>;

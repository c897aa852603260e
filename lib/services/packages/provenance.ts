import { eq } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { provenance } from "@/db/schema/sources";

export type NewProvenance = Omit<typeof provenance.$inferInsert, "versionId">;

/** Null for a version that was uploaded without a commit. */
export async function provenanceOf(db: Queryable, versionId: string) {
  const [row] = await db.select().from(provenance).where(eq(provenance.versionId, versionId));
  if (!row) return null;
  const { via, commit, workflow, runUrl, uncommitted } = row;
  const place = { url: row.url, ref: row.ref || null, commit, path: row.path || null };
  return { ...place, via, verified: via !== "client", workflow, runUrl, uncommitted };
}

export type Provenance = NonNullable<Awaited<ReturnType<typeof provenanceOf>>>;

/** Null unless the version's source trusts the key of a hub that it follows. */
export async function upstreamApprovalOf(db: Queryable, versionId: string) {
  const [row] = await db.select().from(provenance).where(eq(provenance.versionId, versionId));
  return row?.upstream ?? null;
}

import { sql } from "drizzle-orm";
import { versions } from "@/db/schema/packages";

/** For a list's select: whether its version was approved without a second person, and how. */
export const approvalShortcuts = {
  override: versions.override,
  fastLane: sql<boolean>`${versions.approvedAt} is not null and ${versions.approvedBy} is null`,
};

import { type SQL, sql } from "drizzle-orm";
import { memberships, users } from "@/db/schema/accounts";
import { drafts } from "@/db/schema/drafts";

/** Holds for a draft that its owner can still open. Nobody else can discard one, so no other may hold up a deletion. */
export const isLiveDraft = ownerMayWriteIn(sql`${drafts}.team_id`);

export function ownerMayWriteIn(teamId: SQL | string): SQL {
  return sql`exists (
  select from ${users} owner
  left join ${memberships} member on member.user_id = owner.id and member.team_id = ${teamId}
  where owner.id = ${drafts}.owner_id and owner.disabled_at is null and (owner.is_admin or member.role <> 'reader'))`;
}

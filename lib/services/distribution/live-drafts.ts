import { sql } from "drizzle-orm";
import { memberships, users } from "@/db/schema/accounts";
import { drafts } from "@/db/schema/drafts";

/** Holds for a draft that its owner can still open. Nobody else can discard one, so no other may hold up a deletion. */
export const isLiveDraft = sql`exists (
  select from ${users} owner
  left join ${memberships} member on member.user_id = owner.id and member.team_id = ${drafts}.team_id
  where owner.id = ${drafts}.owner_id and owner.disabled_at is null and (owner.is_admin or member.role <> 'reader'))`;

import { and, desc, eq, gte, inArray, like, lt, or, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Queryable } from "@/db/client";
import { teams, users } from "@/db/schema/accounts";
import { auditEvents } from "@/db/schema/hub";
import { type AuditFilter, LIST_AUDIT_EVENTS } from "@/lib/api/calls/audit";
import { teamsWithRole } from "@/lib/core/access/permissions";
import { findTeam } from "@/lib/services/identity/find-team";
import { authorize } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { contains, isId, likeLiteral, parseInput } from "@/lib/services/platform/input";
import { pageById } from "@/lib/services/platform/paging";

function byActor(actor: string): SQL | undefined {
  if (isId(actor)) return eq(auditEvents.actorId, actor);
  return or(contains(users.name, actor), contains(users.email, actor));
}

/** The events that match and that the caller may read: all for an admin, their teams' for an owner. */
export async function readableEvents({ hub, actor }: Context, filter: z.output<typeof AuditFilter>) {
  const { team, action, subject, digest, since, until } = filter;
  const owned = team
    ? [(await findTeam(hub.db, actor, team, "audit.read")).id]
    : teamsWithRole(actor, "owner");
  if (owned.length === 0) authorize(actor, "audit.read");
  return and(
    owned === "all" ? undefined : inArray(auditEvents.teamId, owned),
    filter.actor ? byActor(filter.actor) : undefined,
    action
      ? or(eq(auditEvents.action, action), like(auditEvents.action, `${likeLiteral(action)}.%`))
      : undefined,
    subject
      ? or(eq(auditEvents.subject, subject), like(auditEvents.subject, `${likeLiteral(subject)}@%`))
      : undefined,
    digest ? like(auditEvents.digest, `${digest}%`) : undefined,
    since && gte(auditEvents.at, since),
    until && lt(auditEvents.at, until),
  );
}

/** Newest first, from below the id `before`. It checks no access. */
export function selectEvents(
  db: Queryable,
  where: SQL | undefined,
  before: number | undefined,
  limit: number,
) {
  return db
    .select({
      id: auditEvents.id,
      at: auditEvents.at,
      action: auditEvents.action,
      actor: { id: users.id, name: users.name, email: users.email },
      actorLabel: auditEvents.actorLabel,
      credential: auditEvents.credential,
      address: auditEvents.address,
      // A replica of the first release writes no label, also during an upgrade.
      team: sql<string | null>`coalesce(${auditEvents.teamLabel}, ${teams.slug})`,
      entityType: auditEvents.entityType,
      entityId: auditEvents.entityId,
      subject: auditEvents.subject,
      digest: auditEvents.digest,
      details: auditEvents.details,
    })
    .from(auditEvents)
    .leftJoin(users, eq(users.id, auditEvents.actorId))
    .leftJoin(teams, eq(teams.id, auditEvents.teamId))
    .where(and(where, before === undefined ? undefined : lt(auditEvents.id, before)))
    .orderBy(desc(auditEvents.id))
    .limit(limit);
}

export type AuditEvent = Awaited<ReturnType<typeof selectEvents>>[number];

export async function listAuditEvents(ctx: Context, raw: unknown) {
  authorize(ctx.actor, "account.read");
  const { cursor, limit, ...filter } = parseInput(LIST_AUDIT_EVENTS.query, raw);
  const rows = await selectEvents(ctx.hub.db, await readableEvents(ctx, filter), cursor, limit + 1);
  return pageById(rows, limit);
}

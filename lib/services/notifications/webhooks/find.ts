import { and, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { teams } from "@/db/schema/accounts";
import { webhookDeliveries, webhooks } from "@/db/schema/notifications";
import type { Actor } from "@/lib/core/access/permissions";
import { findTeam } from "@/lib/services/identity/find-team";
import { notFound } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { isId } from "@/lib/services/platform/input";

export interface WebhookRef {
  readonly team: string;
  readonly id: string;
}

export function selectWebhooks(db: Queryable, where: SQL | undefined) {
  /** How the newest delivery that was attempted at this address stands. `pending` means that it failed and will be tried again. */
  const lastState = sql<(typeof webhookDeliveries.$inferSelect)["state"] | null>`(
    select d.state from ${webhookDeliveries} d
    where d.webhook_id = ${webhooks.id} and (d.attempts -> -1 ->> 'at')::timestamptz > coalesce(${webhooks.movedAt}, '-infinity')
    order by d.id desc limit 1)`;
  return db
    .select({ ...getTableColumns(webhooks), team: teams.slug, lastState })
    .from(webhooks)
    .innerJoin(teams, eq(teams.id, webhooks.teamId))
    .where(where)
    .orderBy(webhooks.createdAt);
}

export type Webhook = Awaited<ReturnType<typeof selectWebhooks>>[number];

export async function findWebhook(db: Queryable, actor: Actor, ref: WebhookRef): Promise<Webhook> {
  const team = await findTeam(db, actor, ref.team, "team.manage");
  const [webhook] = isId(ref.id)
    ? await selectWebhooks(db, and(eq(webhooks.id, ref.id), eq(webhooks.teamId, team.id)))
    : [];
  if (!webhook) throw notFound(actor);
  return webhook;
}

/** The address without the part that a chat service treats as a password. */
export function addressOf({ origin, hint }: Pick<Webhook, "origin" | "hint">): string {
  return hint ? `${origin}/…${hint}` : origin;
}

export function pathOfWebhook({ team, id }: WebhookRef): string {
  return `/teams/${team}/webhooks/${id}`;
}

export function integrationOfWebhook({ id, team, origin }: Webhook): string {
  return `Webhook ${id.slice(0, 8)} of ${team}: ${origin}`;
}

function recordOf(webhook: Webhook) {
  const { id, team, format, events, active, lastState, createdAt } = webhook;
  return { id, team, address: addressOf(webhook), format, events, active, lastState, createdAt };
}

export type WebhookRecord = ReturnType<typeof recordOf>;

export async function getWebhook({ hub, actor }: Context, ref: WebhookRef): Promise<WebhookRecord> {
  return recordOf(await findWebhook(hub.db, actor, ref));
}

export async function listWebhooks({ hub, actor }: Context, teamSlug: string) {
  const team = await findTeam(hub.db, actor, teamSlug, "team.manage");
  return { items: (await selectWebhooks(hub.db, eq(webhooks.teamId, team.id))).map(recordOf) };
}

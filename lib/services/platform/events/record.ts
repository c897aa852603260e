import { sql } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { teams, users } from "@/db/schema/accounts";
import { auditEvents } from "@/db/schema/hub";
import { outbox } from "@/db/schema/notifications";
import { notices } from "@/db/schema/review";
import type { WebhookEvent } from "@/lib/core/publishing/notifications";
import type { Context } from "../context";
import { enqueue } from "../job-queue";
import { CREDENTIALS, EVERYTHING } from "./change-log";
import type { Entity } from "./entities";
import type { Notice } from "./notices";
import { EVENTS, type EventRule, type EventType, type SubjectOf } from "./types";

/** Who or what is acting. */
export type Cause = Pick<Context, "actor" | "address" | "via">;

/** Facts for the audit row. A `digest` also makes it findable, and a `reason` also goes to webhooks and mail. */
export interface EventDetails extends Record<string, unknown> {
  readonly digest?: string;
  readonly reason?: string | null;
}

interface Event {
  readonly type: EventType;
  readonly entity: Entity;
  readonly details: EventDetails;
  readonly actorId: string | null;
}

async function writeAuditRow(tx: Transaction, cause: Cause, { type, entity, details, actorId }: Event) {
  const credential = cause.actor?.credential;
  const { teamId = null } = entity;
  await tx.insert(auditEvents).values({
    action: type,
    actorId,
    actorLabel: sql`(select coalesce(email, name) from ${users} where id = ${actorId})`,
    credential: credential?.kind === "token" ? `token:${credential.id}` : (credential?.kind ?? cause.via),
    address: cause.address,
    teamId,
    teamLabel: sql`(select slug from ${teams} where id = ${teamId})`,
    entityType: entity.type,
    entityId: entity.id,
    subject: entity.label,
    digest: details.digest,
    details,
  });
}

/** Nobody is told of what they did themselves. */
async function writeNotices(tx: Transaction, versionId: string, { actorId }: Event, all: readonly Notice[]) {
  const rows = all.flatMap(({ kind, to, text }) =>
    [...new Set(to)]
      .filter((id) => id !== actorId)
      .map((userId) => ({ userId, kind, versionId, actorId, text })),
  );
  if (rows.length > 0) await tx.insert(notices).values(rows);
}

/** A job works out which webhooks and mailboxes get it, so the verb waits for none of them. */
async function writeOutbox(
  tx: Transaction,
  versionId: string,
  { actorId, details }: Event,
  type: WebhookEvent,
) {
  const [row] = await tx
    .insert(outbox)
    .values({ batch: sql`pg_current_xact_id()::text`, type, versionId, actorId, reason: details.reason })
    .returning({ batch: outbox.batch });
  if (row) await enqueue(tx, "announce", row, { key: `announce:${row.batch}`, lane: "announce" });
}

const RULES: { readonly [Type in EventType]: EventRule<SubjectOf<Type>> } = EVENTS;

/** What delivery must read again after this event. */
export function concernsOf<Type extends EventType>(type: Type, subject: SubjectOf<Type>): readonly string[] {
  const { entityOf, caches } = RULES[type];
  if (caches === "keep") return [];
  if (caches === "credentials") return [CREDENTIALS];
  if (caches !== "subject" && caches !== "can_wait") return [EVERYTHING];
  const { id, concerns } = entityOf(subject);
  return concerns ?? [id ?? EVERYTHING];
}

/** Writes the rows that the event's type calls for. Verbs reach it through `tx.record`. */
export async function writeEvent<Type extends EventType>(
  tx: Transaction,
  cause: Cause,
  { subject, ...given }: Omit<Event, "entity"> & { readonly type: Type; readonly subject: SubjectOf<Type> },
): Promise<void> {
  const type: Type = given.type;
  const { entityOf, phrase, audience } = RULES[type];
  const event = { ...given, entity: entityOf(subject) };
  if (phrase !== null) await writeAuditRow(tx, cause, event);
  const versionId = event.entity.id;
  if (!audience || !versionId) return;
  if (audience.inbox) await writeNotices(tx, versionId, event, await audience.inbox(tx, subject));
  if (audience.webhook) await writeOutbox(tx, versionId, event, audience.webhook);
}

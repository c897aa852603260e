import { bigserial, boolean, index, json, pgTable, text, uuid } from "drizzle-orm/pg-core";
import type { MailTopic, WebhookEvent, WebhookFormat } from "@/lib/core/publishing/notifications";
import { createdAt, id, moment } from "../columns";
import { teamId, userId } from "./accounts";
import { versionId } from "./packages";

/** Events that wait to be turned into webhook deliveries and mail. */
export const outbox = pgTable(
  "announcements",
  {
    id: bigserial({ mode: "number" }).primaryKey(),
    /** The transaction that caused it. A batch is told as one message. */
    batch: text().notNull(),
    type: text().$type<WebhookEvent>().notNull(),
    versionId: versionId({ onDelete: "cascade" }).notNull(),
    actorId: userId(),
    reason: text(),
    createdAt: createdAt(),
  },
  (t) => [index().on(t.batch)],
);

export const webhooks = pgTable(
  "webhooks",
  {
    id: id(),
    teamId: teamId().notNull(),
    /** A chat service's address is itself a secret. */
    sealedUrl: text().notNull(),
    origin: text().notNull(),
    /** The end of the address, to tell webhooks apart. */
    hint: text().notNull(),
    sealedSecret: text().notNull(),
    format: text().$type<WebhookFormat>().notNull(),
    events: text().array().$type<WebhookEvent[]>().notNull(),
    active: boolean().notNull().default(true),
    /** When it got its present address, if it had another. */
    movedAt: moment(),
    createdAt: createdAt(),
  },
  (t) => [index().on(t.teamId)],
);

export interface DeliveryAttempt {
  readonly at: string;
  readonly milliseconds: number;
  readonly status?: number;
  readonly error?: string;
}

export const webhookDeliveries = pgTable(
  "webhook_deliveries",
  {
    id: bigserial({ mode: "number" }).primaryKey(),
    webhookId: uuid()
      .notNull()
      .references(() => webhooks.id, { onDelete: "cascade" }),
    /** A redelivery keeps it, so that a receiver can tell a repeat. */
    messageId: uuid().notNull().defaultRandom(),
    type: text().$type<WebhookEvent | "ping">().notNull(),
    subject: text().notNull(),
    body: text().notNull(),
    state: text().$type<"pending" | "delivered" | "failed">().notNull().default("pending"),
    attempts: json().$type<DeliveryAttempt[]>().notNull().default([]),
    createdAt: createdAt(),
  },
  (t) => [index().on(t.webhookId, t.id), index().on(t.createdAt)],
);

export const mailPreferences = pgTable("mail_preferences", {
  userId: userId().primaryKey(),
  muted: text().array().$type<MailTopic[]>().notNull(),
});

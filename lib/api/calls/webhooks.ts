import { z } from "zod";
import { WEBHOOK_EVENTS, WEBHOOK_FORMATS } from "@/lib/core/publishing/notifications";
import { contract } from "../contract";
import { Cursor, PageSize, prose } from "../inputs";
import { count, flag, listOf, oneOf, pageOf, rows, secret, shape, text, texts, time } from "../responses";

const deliveryState = oneOf(["pending", "delivered", "failed"]);

const webhook = {
  id: text,
  team: text,
  address: text,
  format: oneOf(WEBHOOK_FORMATS),
  events: texts,
  active: flag,
  lastState: deliveryState.nullable(),
  createdAt: time,
};

const Webhook = shape(webhook).meta({ id: "Webhook" });

const ReceiverUrl = prose(2000)
  .pipe(z.url({ protocol: /^https?$/, error: "must start with https:// or http://" }))
  .transform((text) => new URL(text))
  .refine((url) => !url.username && !url.password, "must not hold a user name or password");

const Format = z.enum(WEBHOOK_FORMATS);

const Events = z
  .array(z.enum(WEBHOOK_EVENTS))
  .min(1, "must name at least one event")
  .transform((chosen) => WEBHOOK_EVENTS.filter((type) => chosen.includes(type)));

const delivery = shape({
  id: count,
  webhookId: text,
  messageId: text,
  type: text,
  subject: text,
  body: text,
  state: deliveryState,
  attempts: rows({ at: time, milliseconds: z.number(), status: count.optional(), error: text.optional() }),
  createdAt: time,
});

export const LIST_WEBHOOKS = contract("GET /teams/{team}/webhooks", {
  summary: "List a team's webhooks",
  response: listOf(Webhook),
});

export const CREATE_WEBHOOK = contract("POST /teams/{team}/webhooks", {
  summary: "Add a webhook; its secret is shown once",
  body: z.object({
    url: ReceiverUrl,
    format: Format.default("json"),
    events: Events.default([...WEBHOOK_EVENTS]),
  }),
  status: 201,
  response: shape({ ...webhook, secret }),
});

export const GET_WEBHOOK = contract("GET /teams/{team}/webhooks/{id}", {
  summary: "Get a webhook",
  response: Webhook,
});

export const CHANGE_WEBHOOK = contract("PATCH /teams/{team}/webhooks/{id}", {
  summary: "Change a webhook",
  body: z.object({ url: ReceiverUrl, format: Format, events: Events, active: z.boolean() }).partial(),
  response: Webhook,
});

export const REMOVE_WEBHOOK = contract("DELETE /teams/{team}/webhooks/{id}", { summary: "Remove a webhook" });

export const LIST_DELIVERIES = contract("GET /teams/{team}/webhooks/{id}/deliveries", {
  summary: "List a webhook's deliveries",
  query: z.object({ cursor: Cursor, limit: PageSize }),
  response: pageOf(delivery),
});

export const REDELIVER = contract("POST /teams/{team}/webhooks/{id}/deliveries/{delivery}/redeliver", {
  summary: "Send a delivery again",
  status: 202,
  response: shape({ id: count }),
});

export const PING_WEBHOOK = contract("POST /teams/{team}/webhooks/{id}/ping", {
  summary: "Send a test event",
  status: 202,
  response: shape({ id: count }),
});

export const ROTATE_WEBHOOK_SECRET = contract("POST /teams/{team}/webhooks/{id}/secret", {
  summary: "Replace a webhook's secret",
  status: 201,
  response: shape({ secret }),
});

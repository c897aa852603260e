import { addSource } from "@/lib/services/intake/sources/manage";
import { makePushSecret } from "@/lib/services/intake/sources/push";
import { listWebhooks } from "@/lib/services/notifications/webhooks/find";
import { pingWebhook } from "@/lib/services/notifications/webhooks/log";
import { createWebhook, removeWebhook } from "@/lib/services/notifications/webhooks/manage";
import { unique } from "../world";

const TEAM = "/api/v1/teams/[team]";
const SOURCE = `${TEAM}/sources/[id]`;
const WEBHOOK = `${TEAM}/webhooks/[id]`;
const ONLY_QUEUES =
  "It only queues a job. The webhook's log, or the versions that a sync submits, record it.";

const anAddress = (world) => ({ url: `${world.outsideUrl}/${unique("path")}` });

async function sourceOf(world, maker) {
  return { params: await maker.does(addSource, "acme", { ...anAddress(world), pollSeconds: 0 }) };
}

const aSource = (world) => sourceOf(world, world.publisher);
const anothersSource = (world) => sourceOf(world, world.owner);

function ownSource(world, person) {
  return sourceOf(world, [world.reviewer, world.owner].includes(person) ? person : world.publisher);
}

async function aPush(world) {
  const { params } = await aSource(world);
  const { secret } = await world.publisher.does(makePushSecret, params);
  return { params, headers: { "x-gitlab-token": secret }, body: {} };
}

/** A team may have only so many, so the earlier ones go. */
async function aNewWebhook(world) {
  for (const webhook of (await world.owner.does(listWebhooks, "acme")).items) {
    await world.owner.does(removeWebhook, webhook);
  }
  return { body: { ...anAddress(world), events: ["version.yanked"] } };
}

async function aWebhook(world) {
  return { params: await world.owner.does(createWebhook, "acme", (await aNewWebhook(world)).body) };
}

async function aDelivery(world) {
  const { params } = await aWebhook(world);
  return { params: { ...params, delivery: String((await world.owner.does(pingWebhook, params)).id) } };
}

const bySourceMaker = [
  { when: "one's own", allows: "publisher", call: ownSource },
  { allows: "owner", call: anothersSource },
];

export default {
  [`GET ${TEAM}/sources`]: { allows: "publisher" },
  [`POST ${TEAM}/sources`]: { allows: "publisher", call: (world) => ({ body: anAddress(world) }) },
  [`GET ${SOURCE}`]: { allows: "publisher", call: aSource },
  [`PATCH ${SOURCE}`]: bySourceMaker,
  [`DELETE ${SOURCE}`]: bySourceMaker,
  [`POST ${SOURCE}/push-secret`]: bySourceMaker,
  [`POST ${SOURCE}/sync`]: { allows: "publisher", call: anothersSource, unaudited: ONLY_QUEUES },
  [`POST ${SOURCE}/entries`]: {
    allows: "publisher",
    call: anothersSource,
    unaudited: "This source lists no entry. Each one that is added has its own event.",
  },
  "POST /api/v1/sources/[id]/push": [
    { allows: "anonymous", open: true, call: aPush, unaudited: ONLY_QUEUES },
    { when: "unsigned", allows: "anonymous", open: true, status: 401, call: aSource },
  ],
  [`GET ${TEAM}/webhooks`]: { allows: "owner", needsScope: true },
  [`POST ${TEAM}/webhooks`]: { allows: "owner", call: aNewWebhook },
  [`GET ${WEBHOOK}`]: { allows: "owner", needsScope: true, call: aWebhook },
  [`PATCH ${WEBHOOK}`]: { allows: "owner", call: aWebhook },
  [`DELETE ${WEBHOOK}`]: { allows: "owner", call: aWebhook },
  [`POST ${WEBHOOK}/secret`]: { allows: "owner", call: aWebhook },
  [`POST ${WEBHOOK}/ping`]: { allows: "owner", call: aWebhook, unaudited: ONLY_QUEUES },
  [`GET ${WEBHOOK}/deliveries`]: { allows: "owner", needsScope: true, call: aWebhook },
  [`POST ${WEBHOOK}/deliveries/[delivery]/redeliver`]: {
    allows: "owner",
    call: aDelivery,
    unaudited: ONLY_QUEUES,
  },
  [`GET ${TEAM}/usage`]: { allows: "reader" },
  [`GET ${TEAM}/usage/idle`]: { allows: "reader" },
  [`GET ${TEAM}/usage/outdated`]: { allows: "reviewer" },
  "GET /api/v1/me/mail": { allows: "outsider" },
  "PATCH /api/v1/me/mail": { allows: "outsider", call: () => ({ body: { newVersions: false } }) },
  "PAGE /teams/[team]/sources": { allows: "publisher" },
  "PAGE /teams/[team]/sources/[id]": { allows: "publisher", call: aSource },
  "PAGE /teams/[team]/webhooks": { allows: "owner" },
  "PAGE /teams/[team]/webhooks/[id]": { allows: "owner", call: aWebhook },
  "PAGE /teams/[team]/usage": { allows: "reader" },
  "PAGE /settings/notifications": { allows: "outsider" },
};

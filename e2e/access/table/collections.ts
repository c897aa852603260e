import { createCollection } from "@/lib/services/distribution/collections/create";
import { setEntry } from "@/lib/services/distribution/collections/edit";
import { collectionHistory } from "@/lib/services/distribution/collections/history";
import { downloadBundle } from "@/lib/services/distribution/download";
import { createKey } from "@/lib/services/distribution/keys/create";
import { moveTag } from "@/lib/services/packages/tags/move";
import { unique } from "../world";

const C = "/api/v1/collections/[team]/[name]";
const P = "/api/v1/packages/[team]/[name]";
const ALL = { team: "acme", name: "all" };
const LINT = { packageTeam: "acme", packageName: "lint" };

export async function aCollection({ owner, released }) {
  const ref = { team: "acme", name: unique("picks") };
  await owner.does(createCollection, ref);
  await owner.does(setEntry, ref, released, {});
  return ref;
}

export async function aState(world) {
  const ref = await aCollection(world);
  return { ...ref, state: (await world.owner.does(collectionHistory, ref)).items.at(-1).id };
}

async function aTag({ owner, released }) {
  const params = { ...released, tag: unique("tag") };
  await owner.does(moveTag, params, { version: released.version });
  return { params };
}

const edits = (body, params = {}) => ({
  allows: "reviewer",
  call: async (world) => ({ params: { ...(await aCollection(world)), ...params }, body }),
});
const onAll = { allows: "reader", call: () => ({ params: ALL }) };
const aServiceKey = async ({ owner }) => ({
  params: { ...ALL, id: (await owner.does(createKey, ALL, { service: true })).id },
});
const inRange = { allows: "reviewer", call: () => ({ query: { range: "*" } }) };

export default {
  "GET /api/v1/collections": { allows: "outsider" },
  "POST /api/v1/collections": {
    allows: "reviewer",
    call: () => ({ body: { team: "acme", name: unique("new") } }),
  },
  [`GET ${C}`]: onAll,
  [`PATCH ${C}`]: edits({ description: "Ours." }),
  [`DELETE ${C}`]: edits(),
  [`PUT ${C}/entries/[packageTeam]/[packageName]`]: edits({}, LINT),
  [`DELETE ${C}/entries/[packageTeam]/[packageName]`]: edits(undefined, LINT),
  [`POST ${C}/copy`]: {
    allows: "reviewer",
    call: async (world) => ({ params: await aCollection(world), body: { name: unique("pilot") } }),
  },
  [`GET ${C}/compare`]: {
    allows: "reader",
    call: async (world) => ({ params: await aCollection(world), query: { to: "acme/all" } }),
  },
  [`POST ${C}/promote`]: {
    allows: "reviewer",
    call: async (world) => ({
      params: await aCollection(world),
      body: { to: `acme/${(await aCollection(world)).name}` },
    }),
  },
  [`GET ${C}/history`]: onAll,
  [`POST ${C}/restore`]: {
    allows: "reviewer",
    async call(world) {
      const { state, ...params } = await aState(world);
      return { params, body: { state } };
    },
  },
  [`GET ${C}/keys`]: onAll,
  [`GET ${C}/first-pull`]: onAll,
  [`POST ${C}/keys`]: [
    onAll,
    {
      when: "for the service account",
      allows: "owner",
      call: () => ({ params: ALL, body: { service: true } }),
    },
  ],
  [`DELETE ${C}/keys/[id]`]: { allows: "owner", sees: "owner", call: aServiceKey },
  [`POST ${C}/keys/[id]/rotate`]: { allows: "owner", sees: "owner", call: aServiceKey },
  [`GET ${P}/tags`]: { allows: "reader" },
  [`PUT ${P}/tags/[tag]`]: {
    allows: "reviewer",
    call: () => ({ params: { tag: unique("tag") }, body: { version: "0.1.0" } }),
  },
  [`DELETE ${P}/tags/[tag]`]: { allows: "reviewer", call: aTag },
  [`GET ${P}/tags/[tag]/history`]: { allows: "reader", call: aTag },
  [`GET ${P}/recall`]: { ...inRange, needsScope: true },
  [`GET ${P}/recall/preview`]: { ...inRange, needsScope: true },
  [`POST ${P}/recall`]: {
    allows: "reviewer",
    call: async (world) => ({ params: await world.anApproved(), body: { range: "*", reason: "Bad." } }),
  },
  [`GET ${P}/versions/[version]/evidence`]: { allows: "reader" },
  [`POST ${P}/versions/[version]/evidence`]: {
    allows: "publisher",
    async call({ owner, released }) {
      const { digest } = await owner.does(downloadBundle, released, "claude");
      return { body: { target: "claude", release: unique("2.1"), bundleDigest: digest, loaded: true } };
    },
  },
};

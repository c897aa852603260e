import { createCollection } from "@/lib/services/distribution/collections/create";
import { addMirror } from "@/lib/services/distribution/mirrors/manage";
import { unique } from "../world";

const C = "/api/v1/collections/[team]/[name]";
const V = "/api/v1/packages/[team]/[name]/versions/[version]";
const onAll = () => ({ params: { name: "all" } });

async function aCollection({ owner }) {
  const params = { team: "acme", name: unique("mirrored") };
  await owner.does(createCollection, params);
  return params;
}

const settingsIn = (world) => ({ url: `${world.outsideUrl}/${unique("mirror")}.git`, target: "claude" });

async function aMirror(world) {
  const params = await aCollection(world);
  return {
    params: { ...params, id: (await world.owner.does(addMirror, params, settingsIn(world))).id },
    body: {},
  };
}

export default {
  [`GET ${C}/mirrors`]: { allows: "owner", needsScope: true, call: onAll },
  [`POST ${C}/mirrors`]: {
    allows: "owner",
    call: async (world) => ({ params: await aCollection(world), body: settingsIn(world) }),
  },
  [`PATCH ${C}/mirrors/[id]`]: { allows: "owner", call: aMirror },
  [`DELETE ${C}/mirrors/[id]`]: { allows: "owner", call: aMirror },
  "PAGE /collections/[team]/[name]/mirrors": { allows: "owner", call: onAll },
  "PAGE /collections/[team]/[name]/uses": { allows: "reader", call: onAll },
  [`POST ${C}/leave-out`]: {
    allows: "reviewer",
    call: async (world) => ({
      params: await aCollection(world),
      body: { components: [{ package: "acme/lint", component: "skill:lint" }] },
    }),
  },
  "GET /api/v1/teams/[team]/usage/skills": { allows: "reader" },
  [`GET ${V}/skills/[file]`]: { allows: "reader", call: () => ({ params: { file: "lint.zip" } }) },
  [`GET ${V}/evaluations`]: { allows: "reader" },
  [`POST ${V}/evaluations`]: {
    allows: "publisher",
    call: ({ released: { digest } }) => ({ query: { digest }, body: { summary: { pass_rate: 1 } } }),
  },
};

import { loadSource, recordBundles, render } from "@/lib/services/packages/bundles/render";
import { yankVersion } from "@/lib/services/review/withdraw";
import { byState } from "../by-state";

const P = "/api/v1/packages/[team]/[name]";
const V = `${P}/versions/[version]`;
const reason = { reason: "For a test." };

async function aHeldBundle({ hub, sql, anApproved }) {
  const { digest } = await anApproved();
  const [{ id: versionId }] = await sql`select id from versions where digest = ${digest}`;
  const rendering = await render(hub, await loadSource(hub, versionId), "claude", { form: "plugin" });
  await hub.db.transaction((tx) => recordBundles(tx, [rendering], "held"));
  return (await sql`select id from bundles where version_id = ${versionId} and status = 'held'`)[0].id;
}

const decidesPending = (bodyFor) => ({
  allows: "reviewer",
  sees: "publisher",
  async call(world) {
    const params = await world.aPending();
    return { params, body: bodyFor(params) };
  },
});

const decidesApproved = {
  allows: "reviewer",
  call: async (world) => ({ params: await world.anApproved(), body: reason }),
};

export default {
  "GET /api/v1/search": { allows: "outsider" },
  "GET /api/v1/keywords": { allows: "outsider" },
  "GET /api/v1/reviews": { allows: "outsider" },
  "GET /api/v1/held-bundles": { allows: "outsider" },
  "POST /api/v1/held-bundles/release": {
    allows: "reviewer",
    call: async (world) => ({ body: { ids: [await aHeldBundle(world)] } }),
  },
  [`GET ${P}`]: byState(),
  [`PATCH ${P}`]: {
    allows: "reviewer",
    call: async (world) => ({ params: await world.anApproved(), body: { deprecation: "Superseded." } }),
  },
  [`GET ${V}`]: byState(),
  [`GET ${V}/files`]: byState(),
  [`GET ${V}/files/[...path]`]: byState({ path: "SKILL.md" }),
  [`GET ${V}/bundles/[file]`]: [
    ...byState({ file: "source.zip" }),
    { when: "converted", allows: "reader", call: () => ({ params: { file: "claude.zip" } }) },
  ],
  [`POST ${V}/approve`]: decidesPending(({ digest }) => ({ digest })),
  [`POST ${V}/reject`]: decidesPending(() => reason),
  [`POST ${V}/revoke`]: decidesApproved,
  [`POST ${V}/yank`]: decidesApproved,
  [`POST ${V}/unyank`]: {
    allows: "reviewer",
    async call(world) {
      const params = await world.anApproved();
      await world.reviewer.does(yankVersion, params, reason);
      return { params };
    },
  },
};

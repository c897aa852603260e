import { changePackage } from "@/lib/services/review/change-package";
import { addComment } from "@/lib/services/review/comments";
import { listFindings } from "@/lib/services/review/findings";
import { withdrawVersion } from "@/lib/services/review/submission";
import { addTeam, skillNamed } from "@/test/hub";
import { byState } from "../by-state";
import { unique } from "../world";

const V = "/api/v1/packages/[team]/[name]/versions/[version]";
const reason = { reason: "For a test." };

/** A call on a pending version, whose author is the publisher. */
const onPending = (allows, more = () => ({})) => ({
  allows,
  sees: "publisher",
  async call(world) {
    const pending = await world.aPending();
    const { params, body } = await more(world, pending);
    return { params: { ...pending, ...params }, body };
  },
});

async function aFinding({ publisher }) {
  const pending = await publisher.submit("acme", skillNamed(unique("odd"), { body: "Hidden \u202e text." }));
  const [{ id }] = (await publisher.does(listFindings, pending)).items;
  return { params: { ...pending, id }, body: { accepted: true } };
}

async function anotherTeamsVersion(world) {
  const other = await addTeam(world, unique("other"));
  const params = await other.release(skillNamed("shared"));
  await other.reviewer.does(changePackage, params, { visibility: "hub" });
  return { params, body: { team: "acme", digest: params.digest } };
}

/** A call that only an author may make: each caller who can publish makes it on a version of their own. */
const onOwn = (prepare) => ({
  allows: "publisher",
  sees: "publisher",
  async call(world, person) {
    const author = [world.reviewer, world.owner, world.admin].includes(person) ? person : world.publisher;
    const params = await author.submit("acme", skillNamed(unique("own")));
    if (prepare) await author.does(prepare, params);
    return { params };
  },
});

const OWN_MARK = "It marks what the caller has seen, for nobody else.";

export default {
  "POST /api/v1/effects": {
    ...onPending("reviewer", (_, { team, name, version, digest }) => ({
      body: { decision: "approve", params: { team, name, version }, body: { digest } },
    })),
    unaudited: "It undoes the decision that it tries.",
  },
  "GET /api/v1/me/keys": { allows: "outsider" },
  "GET /api/v1/inbox": { allows: "outsider" },
  "POST /api/v1/inbox/read": { allows: "outsider", call: () => ({ body: { upTo: 1 } }), unaudited: OWN_MARK },
  "GET /api/v1/inventory": { allows: "outsider" },
  "GET /api/v1/inventory/export": { allows: "outsider" },
  "GET /api/v1/settings/policy": { allows: "outsider" },
  "PATCH /api/v1/settings/policy": {
    allows: "admin",
    sees: "outsider",
    call: () => ({ body: { approvals: 1 } }),
  },
  "GET /api/v1/teams/[team]/policy": { allows: "reader" },
  "PATCH /api/v1/teams/[team]/policy": { allows: "owner", call: () => ({ body: { approvals: 1 } }) },
  "POST /api/v1/reviews/approve": onPending("reviewer", (_, { team, name, version, digest }) => ({
    body: { items: [{ team, name, version, digest }] },
  })),
  [`GET ${V}/review`]: byState(),
  [`GET ${V}/adapters`]: byState(),
  [`GET ${V}/diff`]: byState(),
  [`GET ${V}/diff/[...path]`]: byState({ path: "SKILL.md" }),
  [`GET ${V}/findings`]: byState(),
  [`PATCH ${V}/findings/[id]`]: { allows: "reviewer", sees: "publisher", call: aFinding },
  [`POST ${V}/viewed`]: {
    ...onPending("publisher", () => ({ body: { path: "SKILL.md", viewed: true } })),
    unaudited: OWN_MARK,
  },
  [`GET ${V}/comments`]: [{ allows: "publisher" }, { when: "pending", ...onPending("publisher") }],
  [`POST ${V}/comments`]: onPending("publisher", () => ({ body: { body: "Why?" } })),
  [`PATCH ${V}/comments/[id]`]: onPending("publisher", async ({ reviewer }, pending) => ({
    params: await reviewer.does(addComment, pending, { body: "Why?" }),
    body: { resolved: true },
  })),
  [`POST ${V}/sarif`]: onPending("publisher", () => ({
    body: { version: "2.1.0", runs: [{ tool: { driver: { name: "scan" } } }] },
  })),
  [`POST ${V}/request-changes`]: onPending("reviewer", () => ({ body: reason })),
  [`POST ${V}/withdraw`]: onOwn(),
  [`POST ${V}/ask-again`]: onOwn(withdrawVersion),
  [`POST ${V}/endorse`]: { allows: "reviewer", call: anotherTeamsVersion },
  [`POST ${V}/purge`]: {
    allows: "admin",
    call: async (world) => ({ params: await world.anApproved(), body: reason }),
  },
};

import { aCollection, aState } from "./collections";

const C = "PAGE /collections/[team]/[name]";
const P = "PAGE /packages/[team]/[name]";

const by = (allows, params = {}) => ({
  allows,
  call: async (world) => ({ params: { ...(await aCollection(world)), ...params } }),
});

export default {
  "PAGE /collections": { allows: "outsider" },
  "PAGE /collections/new": { allows: "outsider" },
  [C]: by("reader"),
  [`${C}/harnesses`]: by("reader"),
  [`${C}/compare`]: by("reader"),
  [`${C}/history`]: by("reader"),
  [`${C}/history/[state]`]: { allows: "reviewer", call: async (world) => ({ params: await aState(world) }) },
  [`${C}/copy`]: by("reader"),
  [`${C}/keys`]: by("reader"),
  [`${C}/add`]: by("reviewer"),
  [`${C}/entries/[packageTeam]/[packageName]`]: by("reviewer", { packageTeam: "acme", packageName: "lint" }),
  [`${C}/settings`]: by("reviewer"),
  [`${C}/rollout`]: by("owner"),
  "PAGE /connect": [
    { allows: "outsider" },
    { when: "to a collection", allows: "reader", call: () => ({ query: { collection: "acme/all" } }) },
  ],
  "PAGE /settings/keys": { allows: "outsider" },
  [`${P}/tags`]: { allows: "reader" },
  [`${P}/recall`]: { allows: "reviewer", call: () => ({ query: { range: "*" } }) },
};

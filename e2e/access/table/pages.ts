import { createInvitation } from "@/lib/services/identity/teams/invitations";
import { byState } from "../by-state";

const P = "/packages/[team]/[name]";
const V = `${P}/[version]`;

async function anInvitation({ owner }) {
  const { url } = await owner.does(createInvitation, "acme", {});
  return { params: { secret: url.split("/").at(-1) } };
}

export default {
  "PAGE /": { allows: "outsider" },
  "PAGE /sign-in": { allows: "anonymous", status: [200, 307] },
  // Its secret is the credential, and a wrong one opens nothing for anyone.
  "PAGE /setup/[secret]": { allows: "anonymous", status: 404, call: () => ({ params: { secret: "wrong" } }) },
  "PAGE /invite/[secret]": { allows: "anonymous", call: anInvitation },
  "PAGE /settings/account": { allows: "outsider" },
  "PAGE /settings/tokens": { allows: "outsider" },
  "PAGE /admin": { allows: "admin", sees: "outsider" },
  // It lists only what its reader may see, and explains any other team beside the filter.
  "PAGE /audit": { allows: "outsider", call: () => ({ query: { team: "acme" } }) },
  "PAGE /teams": { allows: "outsider" },
  "PAGE /teams/new": { allows: "outsider" },
  "PAGE /teams/[team]": { allows: "reader" },
  "PAGE /publish": { allows: "outsider" },
  "PAGE /review": { allows: "outsider" },
  "PAGE /review/[team]/[name]/[version]": {
    allows: "publisher",
    sees: "publisher",
    call: async (world) => ({ params: await world.aPending() }),
  },
  "PAGE /inbox": { allows: "outsider" },
  "PAGE /inventory": { allows: "outsider" },
  "PAGE /admin/policy": { allows: "admin", sees: "outsider" },
  "PAGE /teams/[team]/policy": { allows: "reader" },
  [`PAGE ${P}/compare`]: byState(),
  [`PAGE ${P}`]: byState(),
  [`PAGE ${P}/versions`]: byState(),
  [`PAGE ${V}`]: byState(),
  [`PAGE ${V}/compatibility`]: byState(),
  [`PAGE ${V}/downloads`]: byState(),
  [`PAGE ${V}/files/[[...path]]`]: byState({ path: "SKILL.md" }),
  [`PAGE ${V}/manage`]: { allows: "reviewer" },
};

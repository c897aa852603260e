import { proposeChange } from "@/lib/services/intake/proposals";
import { sendFeedback } from "@/lib/services/packages/community/feedback";
import { unique } from "../world";

const P = "/api/v1/packages/[team]/[name]";
const following = { allows: "reader", unaudited: "It changes only what the caller is told about." };

const aProposal = () => ({
  files: [{ path: `${unique("note")}.md`, mode: "644", content: btoa("A note.") }],
});

export default {
  "PAGE /packages/[team]/[name]/feedback": { allows: "reader" },
  "GET /api/v1/me/follows": { allows: "outsider" },
  [`PUT ${P}/follow`]: following,
  [`DELETE ${P}/follow`]: following,
  [`GET ${P}/feedback`]: { allows: "reader" },
  [`POST ${P}/versions/[version]/feedback`]: {
    allows: "reader",
    call: () => ({ body: { body: "Thanks." } }),
  },
  [`POST ${P}/feedback/[id]/close`]: {
    allows: "publisher",
    call: async ({ reader, released }) => ({
      params: await reader.does(sendFeedback, released, { body: "Thanks." }),
    }),
  },
  [`POST ${P}/versions/[version]/proposals`]: { allows: "reader", call: () => ({ body: aProposal() }) },
  [`POST ${P}/feedback/[id]/submit`]: {
    allows: "publisher",
    async call({ reader, released, sql }) {
      await reader.does(proposeChange, released, aProposal());
      const [params] =
        await sql`select id from feedback where files is not null order by created_at desc limit 1`;
      return { params };
    },
  },
  [`PATCH ${P}/versions/[version]`]: {
    allows: "publisher",
    call: () => ({ body: { releaseNotes: unique("Mended") } }),
  },
};

import { createTeam } from "@/lib/services/identity/teams/teams";
import { unique } from "../world";

const P = "/api/v1/packages/[team]/[name]";

export default {
  [`DELETE ${P}`]: { allows: "reviewer", call: async (world) => ({ params: await world.anApproved() }) },
  "GET /api/v1/me/offers": { allows: "outsider" },
  "PATCH /api/v1/me": { allows: "outsider", call: () => ({ body: {} }) },
  "POST /api/v1/teams/[team]/members": {
    allows: "admin",
    sees: "reader",
    call: async (world) => ({
      body: { email: (await world.addPerson(unique("new"))).email, role: "reader" },
    }),
  },
  "DELETE /api/v1/teams/[team]": {
    allows: "admin",
    sees: "admin",
    async call(world) {
      const maker = await world.addPerson(unique("maker"));
      return { params: { team: (await maker.does(createTeam, { slug: unique("empty") })).slug } };
    },
  },
  "PAGE /teams/[team]/settings": { allows: "owner" },
  "PAGE /packages/[team]/[name]/[version]/component": {
    allows: "reader",
    call: () => ({ query: { id: "skill:lint" } }),
  },
};

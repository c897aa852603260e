import { createInvitation } from "@/lib/services/identity/teams/invitations";
import { zipOf } from "@/test/archives";
import { skillNamed } from "@/test/hub";
import { unique } from "../world";

const aMember = async (world) => ({ id: (await world.addPerson(unique("member"), { team: "acme" })).id });

export default {
  "GET /api/v1/teams": { allows: "outsider" },
  "POST /api/v1/teams": { allows: "outsider", call: () => ({ body: { slug: unique("team") } }) },
  "GET /api/v1/teams/[team]": { allows: "reader" },
  "PATCH /api/v1/teams/[team]": { allows: "owner", call: () => ({ body: { description: "Tools." } }) },
  "GET /api/v1/teams/[team]/members": { allows: "reader" },
  "PATCH /api/v1/teams/[team]/members/[id]": {
    allows: "owner",
    call: async (world) => ({ params: await aMember(world), body: { role: "reviewer" } }),
  },
  "DELETE /api/v1/teams/[team]/members/[id]": {
    allows: "owner",
    call: async (world) => ({ params: await aMember(world) }),
  },
  "GET /api/v1/teams/[team]/invitations": { allows: "owner", needsScope: true },
  "POST /api/v1/teams/[team]/invitations": { allows: "owner" },
  "DELETE /api/v1/teams/[team]/invitations/[id]": {
    allows: "owner",
    call: async (world) => ({ params: await world.owner.does(createInvitation, "acme", {}) }),
  },
  "POST /api/v1/teams/[team]/uploads": {
    allows: "publisher",
    call: () => ({ body: zipOf(skillNamed(unique("up"))) }),
  },
};

import { resolveInstall } from "@/lib/services/distribution/installs/resolve";
import { startLogin } from "@/lib/services/identity/logins/device";

const versionOf = ({ released: { team, name, version } }) => ({ team, name, version });

async function pinOf(world) {
  const wanted = { ...versionOf(world), targets: ["claude"] };
  const { packages } = await world.admin.does(resolveInstall, { packages: [wanted] });
  return { ...versionOf(world), target: "claude", digest: packages[0].bundles.claude.digest };
}

const unaudited = "The token is audited when it is made and revoked, under its owner's name.";
const forAnyone = (call) => ({ allows: "anonymous", open: true, unaudited, call });

export default {
  "GET /client/[file]": forAnyone(() => ({ params: { file: "skillcrib.tgz" } })),
  "PAGE /device": { allows: "outsider" },
  "POST /api/v1/logins": forAnyone(() => ({ body: { name: "A terminal" } })),
  "POST /api/v1/logins/claim": forAnyone(async (_, person) => ({
    body: await person.does(startLogin, { name: "A terminal" }),
  })),
  "POST /api/v1/logins/end": forAnyone(async (_, person) => ({ body: { token: await person.token() } })),
  "POST /api/v1/installs/resolve": [
    {
      when: "a collection",
      allows: "reader",
      onlyReads: true,
      call: () => ({ body: { collections: [{ team: "acme", name: "all" }] } }),
    },
    // A package that the caller may not see is answered for like one that does not exist.
    {
      when: "a package",
      allows: "outsider",
      onlyReads: true,
      call: (world) => ({ body: { packages: [versionOf(world)] } }),
    },
  ],
  "POST /api/v1/installs/status": {
    allows: "outsider",
    onlyReads: true,
    call: (world) => ({ body: { versions: [versionOf(world)] } }),
  },
  "POST /api/v1/installs/traces": {
    allows: "outsider",
    onlyReads: true,
    call: async (world) => ({ body: { bundles: [await pinOf(world)] } }),
  },
  "POST /api/v1/installs/done": {
    allows: "reader",
    onlyReads: true,
    call: async (world) => ({ body: { bundles: [await pinOf(world)] } }),
  },
  "POST /api/v1/installs/bundles": {
    allows: "reader",
    onlyReads: true,
    call: async (world) => ({ body: { bundles: [await pinOf(world)] } }),
  },
};

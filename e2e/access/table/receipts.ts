import { addTrustedPublisher } from "@/lib/services/identity/ci/publishers";
import { unique } from "../world";

const V = "/api/v1/packages/[team]/[name]/versions/[version]";
const PUBLISHERS = "/api/v1/teams/[team]/trusted-publishers";
const ANYONE = { allows: "anonymous", open: true };

const aWorkflow = ({ issuer }) => ({
  provider: "github",
  issuer: issuer.url,
  repository: `acme/${unique("skills")}`,
  workflow: "publish.yml",
});

const aTrusted = (world) => world.owner.does(addTrustedPublisher, "acme", aWorkflow(world));

async function anIdToken(world) {
  const { repository, workflow } = await aTrusted(world);
  const claims = {
    aud: world.hub.config.url,
    repository,
    job_workflow_ref: `${repository}/${workflow}@refs/heads/main`,
  };
  return { body: { idToken: await world.issuer.tokenOf("github", claims) } };
}

export default {
  [`GET ${V}/receipt`]: { allows: "reader" },
  [`GET ${V}/receipts`]: { allows: "reader" },
  "GET /c/receipts/[target]/[plugin].json": {
    allows: "reader",
    call: () => ({ params: { target: "claude", plugin: "lint" } }),
  },
  "GET /api/v1/receipts": {
    allows: "admin",
    sees: "outsider",
    needsScope: true,
    call: ({ released }) => ({ query: { digest: released.digest } }),
  },
  "GET /api/v1/signing-keys": ANYONE,
  "GET /signing-key.pem": ANYONE,
  "GET /signing-keys.pem": ANYONE,
  "POST /api/v1/signing-keys/rotate": { allows: "admin", sees: "outsider" },
  "PAGE /admin/signing": { allows: "admin", sees: "outsider" },
  [`GET ${PUBLISHERS}`]: { allows: "publisher" },
  [`POST ${PUBLISHERS}`]: { allows: "owner", call: (world) => ({ body: aWorkflow(world) }) },
  [`DELETE ${PUBLISHERS}/[id]`]: {
    allows: "owner",
    call: async (world) => ({ params: await aTrusted(world) }),
  },
  "PAGE /teams/[team]/ci": { allows: "publisher" },
  "POST /api/v1/ci/tokens": {
    ...ANYONE,
    call: anIdToken,
    unaudited: "Its event is the service account's, and not the caller's.",
  },
};

import { randomUUID } from "node:crypto";
import { hashPassword } from "@/lib/services/identity/credentials/passwords";
import { parseAllowedHosts } from "@/lib/services/platform/outbound/allowed-hosts";
import { openCiIssuer } from "@/test/ci-issuer";
import { addTeam, openHub, skillNamed } from "@/test/hub";
import { startHub } from "@/test/hub-process";
import { openReceiver } from "@/test/loopback";

export const PASSWORD = "a password for tests";

export const unique = (prefix) => `${prefix}-${randomUUID().slice(0, 8)}`;

/** The built hub, serving a database that the test fills through the verbs. */
export async function openWorld() {
  const world = await openHub();
  const admin = await world.addPerson("admin", { isAdmin: true });
  const outsider = await world.addPerson("outsider");
  const team = await addTeam(world, "acme");
  await world.sql`update users set password_hash = ${await hashPassword(PASSWORD)}`;
  const released = await team.release(skillNamed("lint"));
  const outside = await openReceiver();
  const issuer = await openCiIssuer();
  const allowedHosts = `${outside.host},${issuer.host}`;
  world.hub.config.allowedHosts = parseAllowedHosts(allowedHosts);
  const server = await startHub({
    bootstrap: false,
    dataDir: world.dir,
    env: { DATABASE_URL: world.databaseUrl, SKILLCRIB_ALLOWED_HOSTS: allowedHosts },
  });
  return {
    ...world,
    ...team,
    admin,
    outsider,
    url: server.url,
    /** The two servers that the hub may contact. */
    outsideUrl: outside.url,
    issuer,
    /** An approved version of `acme/lint`, which no row changes. */
    released,
    aPending: () => team.publisher.submit("acme", skillNamed(unique("new"))),
    anApproved: () => team.release(skillNamed(unique("old"))),
    async close() {
      await server.stop();
      await outside.close();
      await issuer.close();
      await world.close();
    },
  };
}

import { eq } from "drizzle-orm";
import { memberships, sessions, teams, users } from "@/db/schema/accounts";
import { SCOPES } from "@/lib/core/access/permissions";
import { accountOfSecret, accountOfSession } from "@/lib/services/identity/credentials/authenticate";
import { createToken } from "@/lib/services/identity/credentials/tokens";
import { publishUpload } from "@/lib/services/intake/publish/upload";
import { ownContext } from "@/lib/services/platform/context";
import { daysFromNow } from "@/lib/services/platform/input";
import { approveVersion } from "@/lib/services/review/approve";
import { revokeVersion } from "@/lib/services/review/withdraw";
import { zipOf } from "./archives";

export async function contextOfSecret(hub, secret) {
  return { ...ownContext(hub), actor: await accountOfSecret(hub, secret) };
}

/** A signed-in person without a password, whose hashing would slow every test. */
export async function addPerson(hub, label, { isAdmin = false, team = "", role = "reader" } = {}) {
  const email = `${label}@example.com`;
  const [{ id }] = await hub.db.insert(users).values({ name: label, email, isAdmin }).returning();
  const [session] = await hub.db
    .insert(sessions)
    .values({ userId: id, expiresAt: daysFromNow(1) })
    .returning();

  const person = {
    id,
    email,
    /** Read afresh, as each request does. */
    ctx: async () => ({ ...ownContext(hub), actor: await accountOfSession(hub, session.id) }),
    /** Calls a verb as this person. */
    does: async (verb, ...input) => verb(await person.ctx(), ...input),
    async join(slug, as) {
      const [{ id: teamId }] = await hub.db.select().from(teams).where(eq(teams.slug, slug));
      await hub.db.insert(memberships).values({ teamId, userId: id, role: as });
    },
    /** A new API token's secret, by default with every scope that the person may give. */
    async token(options = {}) {
      const scopes = SCOPES.filter((scope) => isAdmin || scope !== "admin");
      return (await person.does(createToken, { name: "test", scopes, ...options })).token;
    },
    /** Uploads zip entries, or bytes as they are, and gives the whole report. */
    upload(slug, content, options = {}) {
      const chunks = [content instanceof Uint8Array ? content : zipOf(content)];
      return person.does(publishUpload, slug, { chunks }, options);
    },
    submit: async (slug, content, options = {}) => (await person.upload(slug, content, options)).packages[0],
    approve: (submitted, options = {}) =>
      person.does(approveVersion, submitted, { digest: submitted.digest, ...options }),
    revoke: (submitted, reason = "Withdrawn by a test.") => person.does(revokeVersion, submitted, { reason }),
  };
  if (team) await person.join(team, role);
  return person;
}

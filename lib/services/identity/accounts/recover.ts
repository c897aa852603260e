import { and, eq } from "drizzle-orm";
import { z } from "zod";
import type { Queryable } from "@/db/client";
import { isActivePerson, users } from "@/db/schema/accounts";
import { hubSettings } from "@/db/schema/hub";
import { Email } from "@/lib/api/inputs";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import type { Hub } from "@/lib/services/platform/hub";
import { parseInput } from "@/lib/services/platform/input";
import { lockHubSettings } from "@/lib/services/platform/settings";
import { endCredentials } from "../credentials/end-all";
import { addPerson } from "../people/create";
import { ownsAddress, personWithEmail } from "../people/find";
import { lockPeople } from "../people/last-owner";
import { reinstate } from "../people/state";
import { insertResetLink } from "./password-reset";

// Nothing here checks access: whoever can open the database already governs the hub.

export async function adminAddresses(db: Queryable) {
  const admins = await db
    .select()
    .from(users)
    .where(and(eq(users.isAdmin, true), isActivePerson))
    .orderBy(users.email);
  return admins.map((admin) => admin.email);
}

/** Makes this address an active admin who may use a password, and gives the link that sets one. */
export async function recoverAdmin(hub: Pick<Hub, "db" | "signals">, address: string) {
  const { email } = parseInput(z.object({ email: Email }), { email: address });
  return inTransaction({ hub, actor: null, via: "operator" }, async (tx) => {
    await lockPeople(tx);
    const passwordsWereOff = !(await lockHubSettings(tx)).allowPasswords;
    await tx.update(hubSettings).set({ allowPasswords: true, setupSecret: null });

    const existing = await personWithEmail(tx, email);
    const person = existing ?? (await addPerson(tx, { email }));
    await reinstate(tx, person);
    // Whoever only typed this address must not become an admin with it.
    const isUnproven = existing !== undefined && !ownsAddress(existing);
    const ended = isUnproven ? await endCredentials(tx, person.id) : undefined;
    await tx
      .update(users)
      .set({ isAdmin: true, adminByGroup: false, ...(isUnproven && { passwordHash: null }) })
      .where(eq(users.id, person.id));
    const details = { created: !existing, wasAdmin: person.isAdmin, passwordsWereOff, ended };
    await tx.record("person.recovered", person, details);
    return { email, ...details, ...(await insertResetLink(tx, person.id, { hours: 1 })) };
  });
}

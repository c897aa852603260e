import { and, eq, inArray, ne } from "drizzle-orm";
import { sessions } from "@/db/schema/accounts";
import { hubSettings } from "@/db/schema/hub";
import { identities } from "@/db/schema/identity";
import { SWITCH_PASSWORDS } from "@/lib/api/calls/sign-in";
import { AppError } from "@/lib/core/errors";
import { authorizedAccount } from "@/lib/services/platform/authorize";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import type { Hub } from "@/lib/services/platform/hub";
import { parseInput } from "@/lib/services/platform/input";
import { readHubSettings } from "@/lib/services/platform/settings";
import { providersOf } from "./providers";

/** A hub that is started without any provider takes passwords, whatever the switch says. */
export async function passwordsAreOn(hub: Hub): Promise<boolean> {
  return providersOf(hub).length === 0 || (await readHubSettings(hub.db)).allowPasswords;
}

export async function checkPasswordsOn(hub: Hub): Promise<void> {
  if (await passwordsAreOn(hub)) return;
  throw new AppError(
    "forbidden",
    "passwords_off",
    "Passwords are turned off on this hub. Use single sign-on.",
  );
}

/** The providers, of those now set up, through which this person has signed in. */
export async function providersUsedBy(hub: Hub, userId: string) {
  const providers = providersOf(hub);
  const issuers = providers.map(({ issuer }) => issuer);
  const used = await hub.db
    .select()
    .from(identities)
    .where(and(eq(identities.userId, userId), inArray(identities.issuer, issuers)));
  return providers.filter((provider) => used.some(({ issuer }) => issuer === provider.issuer));
}

/** Turning them off signs out the other browsers that used one. */
export async function switchPasswords(ctx: Context, raw: unknown) {
  const admin = authorizedAccount(ctx.actor, "hub.manage");
  const input = parseInput(SWITCH_PASSWORDS.body, raw);
  if (!input.allowPasswords && (await providersUsedBy(ctx.hub, admin.id)).length === 0) {
    const message = "Sign in through single sign-on yourself first, so that an admin is sure to get back in.";
    throw new AppError("conflict", "would_lock_out", message);
  }
  await inTransaction(ctx, async (tx) => {
    await tx.update(hubSettings).set(input);
    if (!input.allowPasswords) {
      await tx
        .delete(sessions)
        .where(and(eq(sessions.method, "password"), ne(sessions.id, admin.credential.id)));
    }
    await tx.record("hub.settings_changed", null, input);
  });
  return input;
}

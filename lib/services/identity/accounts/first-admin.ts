import { z } from "zod";
import { hubSettings } from "@/db/schema/hub";
import { MAX_TOKEN_DAYS, Password } from "@/lib/api/calls/account";
import { Email, HarnessIds } from "@/lib/api/inputs";
import { SCOPES } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { type Context, ownContext } from "@/lib/services/platform/context";
import { type EventTransaction, inTransaction } from "@/lib/services/platform/events/transaction";
import { harnessChoice } from "@/lib/services/platform/harness-choice";
import type { Hub } from "@/lib/services/platform/hub";
import { parseInput } from "@/lib/services/platform/input";
import { lockHubSettings, readHubSettings } from "@/lib/services/platform/settings";
import { hashSecret, newSecret } from "../credentials/secrets";
import { insertToken } from "../credentials/tokens";
import { countPeople, createPerson, NewPerson } from "../people/create";

export interface Bootstrap {
  readonly email: string;
  readonly password: string;
  readonly token?: string;
}

const BootstrapSettings = z.object({
  SKILLCRIB_BOOTSTRAP_EMAIL: Email,
  // An operator's own choice, often made by a script: the rule for people's passwords does not apply.
  SKILLCRIB_BOOTSTRAP_PASSWORD: z
    .string()
    .min(1, "must not be empty")
    .max(Password.maxLength ?? 1024),
});

async function createFirstAdmin(tx: EventTransaction, person: z.output<typeof NewPerson>) {
  const admin = await createPerson(tx, person, { isAdmin: true, emailVerified: true });
  await tx.update(hubSettings).set({ setupSecret: null });
  await tx.record("hub.set_up", admin, {}, { actorId: admin.id });
  return admin;
}

async function bootstrapAdmin(tx: EventTransaction, ctx: Context, bootstrap: Bootstrap) {
  const { SKILLCRIB_BOOTSTRAP_EMAIL: email, SKILLCRIB_BOOTSTRAP_PASSWORD: password } = parseInput(
    BootstrapSettings,
    {
      SKILLCRIB_BOOTSTRAP_EMAIL: bootstrap.email,
      SKILLCRIB_BOOTSTRAP_PASSWORD: bootstrap.password,
    },
  );
  const admin = await createFirstAdmin(tx, { name: email.replace(/@.*/, ""), email, password });
  if (!bootstrap.token) return;
  const token = { name: "Bootstrap", scopes: [...SCOPES], teamId: null, days: MAX_TOKEN_DAYS };
  await insertToken(tx, ctx, admin.id, bootstrap.token, token);
}

/** Runs at every start. On a hub without people it creates the first admin, or gives the link that does. */
export function prepareFirstAdmin(hub: Hub, bootstrap?: Bootstrap): Promise<{ setupPath?: string }> {
  return inTransaction(ownContext(hub), async (tx) => {
    const secrets = { sessionSecret: newSecret("link"), setupSecret: newSecret("link") };
    await tx.insert(hubSettings).values(secrets).onConflictDoNothing();
    const { setupSecret } = await lockHubSettings(tx);
    if (!setupSecret || (await countPeople(tx)) > 0) return {};
    if (!bootstrap) return { setupPath: `/setup/${setupSecret}` };
    await bootstrapAdmin(tx, ownContext(hub), bootstrap);
    return {};
  });
}

function checkSetupSecret(expected: string | null, given: string): void {
  if (expected && hashSecret(expected) === hashSecret(given)) return;
  throw new AppError("not_found", "link_invalid", "This set-up link is wrong, or was already used.");
}

export async function needsSetup(ctx: Context): Promise<boolean> {
  return (await readHubSettings(ctx.hub.db)).setupSecret !== null;
}

export async function checkSetupLink(ctx: Context, secret: string): Promise<void> {
  checkSetupSecret((await readHubSettings(ctx.hub.db)).setupSecret, secret);
}

export function completeSetup(ctx: Context, secret: string, raw: unknown) {
  return inTransaction(ctx, async (tx) => {
    checkSetupSecret((await lockHubSettings(tx)).setupSecret, secret);
    const person = parseInput(NewPerson, raw);
    const { harnesses } = parseInput(z.object({ harnesses: HarnessIds.default([]) }), raw);
    await tx.update(hubSettings).set({ harnesses: harnessChoice(harnesses) });
    return createFirstAdmin(tx, person);
  });
}

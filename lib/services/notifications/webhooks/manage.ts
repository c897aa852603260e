import { randomBytes } from "node:crypto";
import { eq, sql } from "drizzle-orm";
import { webhooks } from "@/db/schema/notifications";
import { CHANGE_WEBHOOK, CREATE_WEBHOOK } from "@/lib/api/calls/webhooks";
import { AppError } from "@/lib/core/errors";
import { findTeam } from "@/lib/services/identity/find-team";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import type { Hub } from "@/lib/services/platform/hub";
import { parseInput } from "@/lib/services/platform/input";
import { checkHost } from "@/lib/services/platform/outbound/allowed-hosts";
import { forgetIntegration } from "@/lib/services/platform/outbound/health";
import { type Vault, vaultOf } from "@/lib/services/platform/outbound/sealed";
import { addressOf, findWebhook, getWebhook, integrationOfWebhook, type WebhookRef } from "./find";

const MAX_PER_TEAM = 20;

/** In the form that Standard Webhooks libraries take. */
function newSigningSecret(): string {
  return `whsec_${randomBytes(32).toString("base64")}`;
}

function destination(hub: Hub, vault: Vault, url: URL) {
  checkHost(hub.config.allowedHosts, url);
  return { sealedUrl: vault.seal(url.href), origin: url.origin, hint: url.pathname.slice(1).slice(-4) };
}

/** The signing secret is shown once. */
export async function createWebhook(ctx: Context, teamSlug: string, raw: unknown) {
  const { hub } = ctx;
  const { id: teamId } = await findTeam(hub.db, ctx.actor, teamSlug, "team.manage");
  const { url, format, events } = parseInput(CREATE_WEBHOOK.body, raw);
  if ((await hub.db.$count(webhooks, eq(webhooks.teamId, teamId))) >= MAX_PER_TEAM) {
    throw new AppError(
      "conflict",
      "too_many_webhooks",
      `A team may have ${MAX_PER_TEAM} webhooks. Remove one first.`,
    );
  }
  const vault = await vaultOf(hub.db, hub.config);
  const secret = newSigningSecret();
  const values = {
    teamId,
    ...destination(hub, vault, url),
    sealedSecret: vault.seal(secret),
    format,
    events,
  };
  const id = await inTransaction(ctx, async (tx) => {
    const [webhook] = await tx.insert(webhooks).values(values).returning();
    if (!webhook) throw new Error("Postgres returned no row for a new webhook.");
    const details = { id: webhook.id, format, events };
    await tx.record("webhook.created", { id: webhook.id, label: addressOf(webhook), teamId }, details);
    return webhook.id;
  });
  return { ...(await getWebhook(ctx, { team: teamSlug, id })), secret };
}

export async function changeWebhook(ctx: Context, ref: WebhookRef, raw: unknown) {
  const { hub } = ctx;
  await inTransaction(ctx, async (tx) => {
    const webhook = await findWebhook(tx, ctx.actor, ref);
    const { id, teamId } = webhook;
    const { url, ...settings } = parseInput(CHANGE_WEBHOOK.body, raw);
    const moved = url && destination(hub, await vaultOf(tx, hub.config), url);
    // `id` keeps an empty change from being an empty statement.
    await tx
      .update(webhooks)
      .set({ id, ...settings, ...moved, movedAt: moved && sql`now()` })
      .where(eq(webhooks.id, id));
    if (moved || settings.active === false) await forgetIntegration(tx, integrationOfWebhook(webhook));
    const details = { id, ...settings, address: moved && addressOf(moved) };
    await tx.record("webhook.changed", { id, label: addressOf(webhook), teamId }, details);
  });
  return getWebhook(ctx, ref);
}

/** From now on every attempt is signed with the new secret alone. It is shown once. */
export function rotateWebhookSecret(ctx: Context, ref: WebhookRef) {
  return inTransaction(ctx, async (tx) => {
    const webhook = await findWebhook(tx, ctx.actor, ref);
    const { id, teamId } = webhook;
    const secret = newSigningSecret();
    const sealedSecret = (await vaultOf(tx, ctx.hub.config)).seal(secret);
    await tx.update(webhooks).set({ sealedSecret }).where(eq(webhooks.id, id));
    await tx.record("webhook.secret_rotated", { id, label: addressOf(webhook), teamId }, { id });
    return { secret };
  });
}

export function removeWebhook(ctx: Context, ref: WebhookRef): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const webhook = await findWebhook(tx, ctx.actor, ref);
    const { id, teamId } = webhook;
    await tx.delete(webhooks).where(eq(webhooks.id, id));
    await forgetIntegration(tx, integrationOfWebhook(webhook));
    await tx.record("webhook.removed", { id, label: addressOf(webhook), teamId }, { id });
  });
}

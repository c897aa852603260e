import { eq } from "drizzle-orm";
import type { Queryable, Transaction } from "@/db/client";
import { collections } from "@/db/schema/collections";
import { hubSettings } from "@/db/schema/hub";
import { packages } from "@/db/schema/packages";
import { CHANGE_HUB_SETTINGS } from "@/lib/api/calls/hub";
import type { Visibility } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import { authorize } from "./authorize";
import type { Context } from "./context";
import { inTransaction } from "./events/transaction";
import { harnessChoice } from "./harness-choice";
import { parseInput } from "./input";

type HubSettings = typeof hubSettings.$inferSelect;

function onlyRow([settings]: HubSettings[]): HubSettings {
  if (!settings) throw new Error("The hub's settings are written at its first start, and are missing.");
  return settings;
}

export async function readHubSettings(db: Queryable): Promise<HubSettings> {
  return onlyRow(await db.select().from(hubSettings));
}

export async function lockHubSettings(tx: Transaction): Promise<HubSettings> {
  return onlyRow(await tx.select().from(hubSettings).for("update"));
}

/** Holds the setting until the transaction ends, so nothing turns public while an admin forbids it. */
export async function checkVisibilityAllowed(tx: Transaction, visibility: Visibility): Promise<void> {
  if (visibility !== "public") return;
  if (onlyRow(await tx.select().from(hubSettings).for("share")).allowPublic) return;
  const message = "Nothing can be public on this hub until an admin allows it in the hub's settings.";
  throw new AppError("forbidden", "public_not_allowed", message, { field: "visibility" });
}

function shown({ allowPublic, harnesses }: HubSettings) {
  return { allowPublic, harnesses: harnesses ?? [] };
}

export async function getHubSettings(ctx: Context) {
  authorize(ctx.actor, "account.read");
  return shown(await readHubSettings(ctx.hub.db));
}

/** Forbidding public access narrows everything public to the hub; allowing it again does not undo that. */
export async function changeHubSettings(ctx: Context, raw: unknown) {
  authorize(ctx.actor, "hub.manage");
  const input = parseInput(CHANGE_HUB_SETTINGS.body, raw);
  return inTransaction(ctx, async (tx) => {
    const changed = await tx
      .update(hubSettings)
      .set({ ...input, harnesses: harnessChoice(input.harnesses) })
      .returning();
    if (input.allowPublic === false) {
      await tx.update(packages).set({ visibility: "hub" }).where(eq(packages.visibility, "public"));
      await tx.update(collections).set({ visibility: "hub" }).where(eq(collections.visibility, "public"));
    }
    await tx.record("hub.settings_changed", null, input);
    return shown(onlyRow(changed));
  });
}

import { eq } from "drizzle-orm";
import type { Queryable } from "@/db/client";
import { mailPreferences } from "@/db/schema/notifications";
import { CHANGE_MAIL_PREFERENCES } from "@/lib/api/calls/account";
import { MAIL_TOPICS, type MailTopic } from "@/lib/core/publishing/notifications";
import { authorizedAccount } from "../platform/authorize";
import type { Context } from "../platform/context";
import { inTransaction } from "../platform/events/transaction";
import { parseInput } from "../platform/input";
import { mailIsSetUp } from "../platform/mail/queue";

async function choicesOf(db: Queryable, userId: string) {
  const [row] = await db.select().from(mailPreferences).where(eq(mailPreferences.userId, userId));
  const choices = MAIL_TOPICS.map((topic) => [topic, !row?.muted.includes(topic)]);
  return Object.fromEntries(choices) as Record<MailTopic, boolean>;
}

export async function getMailPreferences({ hub, actor }: Context) {
  const { id } = authorizedAccount(actor, "account.read");
  return { mailIsSetUp: mailIsSetUp(hub), ...(await choicesOf(hub.db, id)) };
}

/** Topics that are left out stay as they are. */
export async function changeMailPreferences(ctx: Context, raw: unknown) {
  const account = authorizedAccount(ctx.actor, "account.manage");
  const input = parseInput(CHANGE_MAIL_PREFERENCES.body, raw);
  await inTransaction(ctx, async (tx) => {
    const choices = { ...(await choicesOf(tx, account.id)), ...input };
    const muted = MAIL_TOPICS.filter((topic) => !choices[topic]);
    await tx
      .insert(mailPreferences)
      .values({ userId: account.id, muted })
      .onConflictDoUpdate({ target: mailPreferences.userId, set: { muted } });
    await tx.record("mail.preferences_changed", account, { muted });
  });
  return getMailPreferences(ctx);
}

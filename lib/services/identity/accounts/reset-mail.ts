import { randomUUID } from "node:crypto";
import { and, eq, gt, isNotNull, isNull, sql } from "drizzle-orm";
import { z } from "zod";
import { isActivePerson, users } from "@/db/schema/accounts";
import { passwordResets } from "@/db/schema/identity";
import { Email } from "@/lib/api/inputs";
import { AppError } from "@/lib/core/errors";
import type { Context } from "@/lib/services/platform/context";
import { inTransaction } from "@/lib/services/platform/events/transaction";
import type { Hub } from "@/lib/services/platform/hub";
import { parseInput } from "@/lib/services/platform/input";
import { enqueue } from "@/lib/services/platform/job-queue";
import { mailIsSetUp } from "@/lib/services/platform/mail/queue";
import { sendMail } from "@/lib/services/platform/mail/send";
import { countSignIn } from "../credentials/rate-limits";
import { checkPasswordsOn } from "../providers/passwords-switch";
import { insertResetLink } from "./password-reset";

export const ResetRequest = z.object({ email: Email, address: z.string().optional() });

type ResetRequest = z.output<typeof ResetRequest>;

/** Does the same work for every address, so neither its answer nor its time tells which have accounts. */
export async function requestPasswordReset(ctx: Context, raw: unknown): Promise<void> {
  await checkPasswordsOn(ctx.hub);
  if (!mailIsSetUp(ctx.hub)) {
    throw new AppError(
      "conflict",
      "mail_not_set_up",
      "This hub sends no mail. Ask an admin for a reset link.",
    );
  }
  const { email } = parseInput(ResetRequest, raw);
  await countSignIn(ctx, `reset ${email}`);
  await enqueue(ctx.hub.db, "reset_link", { email, address: ctx.address }, { lane: "mail" });
}

function resetMail(hubUrl: string, path: string) {
  const lines = [
    `Someone asked to reset your password at ${hubUrl}.`,
    "Open this link within an hour to choose a new one. It works once.",
    hubUrl + path,
    "If it was not you, do nothing: your password stays as it is.",
  ];
  return { subject: "Reset your Skillcrib password", text: `${lines.join("\n\n")}\n` };
}

/** Only for people who have a password: a mailbox must not become a way round the provider. */
function linkToMail(hub: Hub, { email, address }: ResetRequest) {
  return inTransaction({ hub, actor: null, address }, async (tx) => {
    const [person] = await tx
      .select()
      .from(users)
      .where(and(eq(users.email, email), isActivePerson, isNotNull(users.passwordHash)))
      .for("no key update");
    if (!person) return undefined;
    const justMailed = and(
      eq(passwordResets.userId, person.id),
      isNull(passwordResets.createdBy),
      gt(passwordResets.createdAt, sql`now() - interval '5 minutes'`),
    );
    if ((await tx.$count(passwordResets, justMailed)) > 0) return undefined;

    const link = await insertResetLink(tx, person.id, { hours: 1 });
    const details = { mailed: true, expiresAt: link.expiresAt };
    await tx.record("person.reset_link_made", person, details);
    return link;
  });
}

/** Sends the mail itself, since a queued one would keep the link in the database. Each attempt has a new link. */
export async function mailResetLink(hub: Hub, request: ResetRequest, signal: AbortSignal): Promise<void> {
  const link = await linkToMail(hub, request);
  if (!link) return;
  try {
    await sendMail(
      hub,
      { id: randomUUID(), to: request.email, ...resetMail(hub.config.url, link.path) },
      signal,
    );
  } catch (error) {
    await hub.db.delete(passwordResets).where(eq(passwordResets.secretHash, link.secretHash));
    throw error;
  }
}

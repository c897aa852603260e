import type { Queryable } from "@/db/client";
import type { Hub } from "@/lib/services/platform/hub";
import { enqueueMail, mailIsSetUp } from "@/lib/services/platform/mail/queue";

/** Mails a person what was done to their account, where the hub sends mail. */
export async function tellByMail(
  tx: Queryable,
  hub: Hub,
  { email }: { readonly email: string | null },
  subject: string,
  text: string,
): Promise<void> {
  if (email && mailIsSetUp(hub))
    await enqueueMail(tx, { to: email, subject, text: `${text}\n\n${hub.config.url}\n` });
}

import { once } from "node:events";
import { connect } from "node:net";
import { createTransport } from "nodemailer";
import type { MailServer } from "../config";
import type { Hub } from "../hub";
import { hostOf } from "../outbound/allowed-hosts";
import { reportIntegration } from "../outbound/health";
import { withDeadline } from "../outbound/request";
import type { Mail } from "./queue";

const NAME = "Mail";
const SECONDS = 60;
const LOOPBACK = /^(localhost|127\.[\d.]+|::1)$/i;

type Queued = Mail & { readonly id: string };

async function transmit(server: MailServer, mail: Queued, signal: AbortSignal): Promise<void> {
  const url = new URL(server.url);
  const host = hostOf(url);
  const secure = url.protocol === "smtps:";
  const local = LOOPBACK.test(host);
  const auth = url.username
    ? { user: decodeURIComponent(url.username), pass: decodeURIComponent(url.password) }
    : undefined;
  // Our own socket, because nodemailer cannot be interrupted.
  const connection = connect({ host, port: Number(url.port || (secure ? 465 : 587)) });
  const interrupt = () => connection.destroy(new Error("The hub stopped waiting."));
  signal.addEventListener("abort", interrupt);
  // nodemailer reports errors, but does not listen from the first moment to the last.
  connection.on("error", () => {});
  try {
    await once(connection, "connect");
    // A password never crosses a network in the clear, and a relay on this machine rarely has a valid certificate.
    const tls = { secure, requireTLS: !local && auth !== undefined, ignoreTLS: local };
    await createTransport({ connection, host, auth, ...tls }).sendMail({
      from: server.from,
      to: { name: "", address: mail.to },
      subject: mail.subject,
      text: mail.text,
      // The same at each attempt, so that a mailbox can drop a repeat.
      messageId: `<${mail.id}@${/@([^\s>]+)/.exec(server.from)?.[1]}>`,
      headers: { "Auto-Submitted": "auto-generated" },
    });
  } finally {
    connection.destroy();
  }
}

/** The server says that this mailbox will never take the message. */
function isRefusedForGood(error: unknown): boolean {
  const { command, responseCode = 0 } = error as { command?: string; responseCode?: number };
  return command === "RCPT TO" && responseCode >= 500;
}

/** The job behind `enqueueMail`. It throws to be tried again. */
export async function sendMail(hub: Hub, mail: Queued, shutdown: AbortSignal): Promise<void> {
  const server = hub.config.mail;
  if (!server) throw new Error("Mail is not set up: SKILLCRIB_SMTP_URL is unset.");
  const deadline = {
    seconds: SECONDS,
    overdue: `The mail server did not take a message within ${SECONDS} seconds.`,
  };
  try {
    await withDeadline(shutdown, deadline, (signal) => transmit(server, mail, signal));
  } catch (cause) {
    if (!shutdown.aborted) await reportIntegration(hub, NAME, { ok: false, cause });
    if (isRefusedForGood(cause)) return;
    throw cause;
  }
  await reportIntegration(hub, NAME, { ok: true });
}

import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import { onTestFinished } from "vitest";
import { parseAllowedHosts } from "@/lib/services/platform/outbound/allowed-hosts";
import { openGitHost } from "./git-host";
import { openReceiver } from "./loopback";

/** An HTTP server that closes when the running test ends. */
export async function aReceiver(answer = undefined) {
  const receiver = await openReceiver(answer);
  onTestFinished(receiver.close);
  return receiver;
}

/** A git server that closes when the running test ends. */
export async function aGitHost(options = {}) {
  const host = await openGitHost(options);
  onTestFinished(host.close);
  return host;
}

/** Lets a hub in this process contact these servers, and no others. */
export function allow(hub, ...servers) {
  hub.config.allowedHosts = parseAllowedHosts(servers.map(({ host }) => host).join(","));
}

/** An SMTP server on loopback that keeps each message, parsed. It closes when the running test ends. */
export async function aMailServer(options = {}) {
  const messages = [];
  const server = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    async onData(stream, { envelope }, done) {
      const message = await PostalMime.parse(await buffer(stream));
      messages.push({ ...message, recipients: envelope.rcptTo.map(({ address }) => address) });
      done();
    },
    ...options,
  });
  server.on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.server.address();
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  return { messages, port, url: `smtp://127.0.0.1:${port}`, from: "Skillcrib <hub@example.com>" };
}

import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { cannotStart, codeOf } from "../startup-error";
import { dropStalledReaders } from "./stalled-readers";

export interface Listener {
  readonly server: Server;
  readonly port: number;
  /** The address at which this machine reaches the server. */
  readonly localUrl: string;
  /** Takes no new connections, and gives open requests `graceMs` to finish. */
  close(graceMs: number): Promise<void>;
}

const REACHED_AS_LOCALHOST = new Set(["127.0.0.1", "::1", "0.0.0.0", "::"]);

export async function listen(host: string, wantedPort: number): Promise<Listener> {
  const server = createServer({
    // Time enough for the largest upload on a slow line.
    requestTimeout: 30 * 60_000,
    // Longer than the idle time of common load balancers, which would otherwise reuse a closing connection.
    keepAliveTimeout: 65_000,
  });
  dropStalledReaders(server);
  try {
    await once(server.listen(wantedPort, host), "listening");
  } catch (error) {
    throw codeOf(error) === "EADDRINUSE"
      ? cannotStart("port_in_use", `Port ${wantedPort} is already in use. Choose another with --port.`)
      : cannotStart(
          "cannot_listen",
          `Cannot listen on ${host}, port ${wantedPort} (${codeOf(error)}). Check --host and --port.`,
        );
  }

  const { port } = server.address() as AddressInfo;
  const name = isIPv6(host) ? `[${host}]` : host;
  const localUrl = new URL(`http://${REACHED_AS_LOCALHOST.has(host) ? "localhost" : name}:${port}`).origin;
  return { server, port, localUrl, close: (graceMs) => drain(server, graceMs) };
}

async function drain(server: Server, graceMs: number): Promise<void> {
  if (!server.listening) return;
  const closeFinished = setInterval(() => server.closeIdleConnections(), 50);
  await once(server.close(), "close", { signal: AbortSignal.timeout(graceMs) }).catch(() =>
    server.closeAllConnections(),
  );
  clearInterval(closeFinished);
}

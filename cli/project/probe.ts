import { resolve } from "node:path";
import { Client, SSEClientTransport, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import type { AgentsServer } from "@/lib/harnesses";
import { version } from "@/package.json";
import { type Probing, Remote } from "./remote";

const CHARACTERS_PER_TOKEN = 4;

/** A launcher such as `npx` needs the network's settings too. */
const PASSED = /^(PATH|HOME|(HTTPS?|NO)_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR))$/i;

function transportFor(server: AgentsServer, { root, env, stderr }: Probing, { fetch }: Remote) {
  const { command, args = [], cwd = "", url = "", headers } = server;
  if (command === undefined) {
    const Transport = server.transport === "sse" ? SSEClientTransport : StreamableHTTPClientTransport;
    return new Transport(new URL(url), { requestInit: { headers }, fetch });
  }
  const passed = [
    ...Object.keys(env).filter((name) => PASSED.test(name)),
    ...(server.requiredEnv ?? []),
  ].flatMap((name) => (env[name] ? [[name, env[name]]] : []));
  const launch = {
    command,
    args: [...args],
    cwd: resolve(root, cwd),
    env: { ...Object.fromEntries(passed), ...server.env },
  };
  return new StdioClientTransport({ ...launch, stderr: stderr ?? "ignore" });
}

/** Connects in whichever generation of the protocol the server speaks, and sizes its tools' definitions. */
async function measured(server: AgentsServer, probing: Probing, remote: Remote) {
  const { timeoutMs } = probing;
  // An older server may leave the first question unanswered, so half of the time is kept for its handshake.
  const versionNegotiation = { mode: "auto", probe: { timeoutMs: timeoutMs / 2 } } as const;
  const client = new Client(
    { name: "skillcrib", version },
    server.transport === "sse" ? {} : { versionNegotiation },
  );
  const transport = transportFor(server, probing, remote);
  const measure = async () => {
    await client.connect(transport, { timeout: timeoutMs });
    const listed = client.getServerCapabilities()?.tools
      ? (await client.listTools(undefined, { timeout: timeoutMs })).tools
      : [];
    const tools = listed.map((tool) => ({
      name: tool.name,
      tokens: Math.ceil(JSON.stringify(tool).length / CHARACTERS_PER_TOKEN),
    }));
    return {
      protocol: client.getNegotiatedProtocolVersion(),
      tools,
      tokens: tools.reduce((sum, { tokens }) => sum + tokens, 0),
    };
  };
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(
      () => reject(new Error("It did not answer in time. Try a longer --timeout.")),
      timeoutMs,
    );
  });
  try {
    return await Promise.race([measure(), late]);
  } finally {
    clearTimeout(timer);
    await Promise.allSettled([client.close(), transport.close()]);
    remote.close();
  }
}

/** As `measured`, with a failure put in words that say what to do. */
export async function probe(server: AgentsServer, probing: Probing) {
  const remote = new Remote(probing);
  try {
    return await measured(server, probing, remote);
  } catch (error) {
    if (remote.fault) throw new Error(remote.fault);
    const mayBeSse = server.transport !== "sse" && remote.refusedPost;
    const asSse = mayBeSse && (await probe({ ...server, transport: "sse" }, probing).catch(() => undefined));
    throw asSse ? new Error('It speaks the older SSE transport. Set its transport to "sse".') : error;
  }
}

// How a probe reaches a server over HTTP.
import { execFile } from "node:child_process";
import type { IncomingMessage } from "node:http";
import { Readable } from "node:stream";
import { promisify } from "node:util";
import { isRecord } from "@/lib/core/text/data-formats";
import type { AgentsServer } from "@/lib/harnesses";
import { faultOf, parseJson, send } from "../hub/http";
import type { Environment } from "../terminal/terminal";

const MAX_REDIRECTS = 5;
const WITHOUT_BODY = [204, 205, 304];

export interface Probing {
  readonly root: string;
  readonly env: Environment;
  readonly timeoutMs: number;
  /** An open file that takes a local server's standard error. */
  readonly stderr?: number;
}

/** The server with the headers that its helper prints. Neither the helper's output nor its errors are ever shown. */
export async function withHelperHeaders(server: AgentsServer, { root, env, timeoutMs }: Probing) {
  if (!server.headersHelper || server.command !== undefined) return server;
  const options = { shell: true, cwd: root, env: env as NodeJS.ProcessEnv, timeout: timeoutMs };
  const running = promisify(execFile)(server.headersHelper, options);
  running.child.stdin?.end();
  const { stdout } = await running.catch(({ killed, code }) => {
    throw new Error(
      `Its headersHelper ${killed ? "did not end in time" : `ended with ${code}`}. Run it to see why.`,
    );
  });
  const helped = parseJson(stdout.trim());
  if (!isRecord(helped) || !Object.values(helped).every((value) => typeof value === "string"))
    throw new Error("Its headersHelper must print a JSON object of texts.");
  const named = Object.entries({ ...server.headers, ...(helped as Record<string, string>) });
  return {
    ...server,
    headers: Object.fromEntries(named.map(([name, value]) => [name.toLowerCase(), value])),
  };
}

function refusal({ statusCode, headers }: IncomingMessage, sent: Headers): string | undefined {
  if (statusCode !== 401 && statusCode !== 403) return undefined;
  if (sent.has("authorization"))
    return `It refused its Authorization header (${statusCode}). Check the token.`;
  if (/resource_metadata=|realm="OAuth"/i.test(headers["www-authenticate"] ?? ""))
    return "It wants you to sign in by OAuth, which each harness does for itself. To check it here, give it an Authorization header or a headersHelper.";
  return `It wants credentials (${statusCode}). Check its headers.`;
}

/** A `fetch` with the client's proxy and certificate settings. The SDK rewords errors, so it keeps the plain cause. */
export class Remote {
  fault?: string;
  /** As a server of the SSE transport does at its own address. */
  refusedPost = false;
  private readonly open: IncomingMessage[] = [];

  constructor(private readonly probing: Probing) {}

  readonly fetch = async (
    address: string | URL,
    init: RequestInit = {},
    redirects = 0,
  ): Promise<Response> => {
    const [url, headers] = [new URL(address), new Headers(init.headers)];
    const { env, timeoutMs } = this.probing;
    const body = typeof init.body === "string" ? Buffer.from(init.body) : undefined;
    const outgoing = { method: init.method ?? "GET", headers: Object.fromEntries(headers), body, timeoutMs };
    const answer = await send(url, outgoing, env).catch((error) => {
      this.fault = `It cannot be reached: ${faultOf(error).replace(/\.$/, "")}.`;
      throw error;
    });
    this.open.push(answer.on("error", () => {}));
    const {
      statusCode: status = 0,
      headers: { location },
    } = answer;
    if (status >= 300 && status < 400 && location) {
      const next = new URL(location, url);
      if (next.origin !== url.origin)
        this.fault = `It redirects to ${next.origin}${next.pathname}, where its headers are not sent unasked. Change its url.`;
      else if (redirects < MAX_REDIRECTS) return this.fetch(next, init, redirects + 1);
      else this.fault = `It redirects more than ${MAX_REDIRECTS} times. Check its url.`;
    }
    this.refusedPost ||= body !== undefined && (status === 404 || status === 405);
    this.fault = refusal(answer, headers) ?? this.fault;
    const received = Object.entries(answer.headers).map(([name, value]): [string, string] => [
      name,
      String(value),
    ]);
    const stream = WITHOUT_BODY.includes(status) ? null : (Readable.toWeb(answer) as ReadableStream);
    return new Response(stream, { status, headers: received });
  };

  close(): void {
    for (const answer of this.open) answer.destroy();
  }
}

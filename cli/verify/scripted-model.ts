import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { ToolCall } from "@/lib/harnesses/kit/driver";
import { encodeReply, type Wire } from "./model-apis";

export type ModelRequest = { tools?: unknown[]; stream?: boolean } & Record<string, unknown>;

/** What happened since the model was given a script. */
export type Recording = { requests: ModelRequest[]; unplayed: ToolCall[] };

export type ScriptedModel = {
  url: string;
  port: number;
  /**
   * The model makes these calls, one for each request, and then ends its turn.
   * `beforeReply` is told of each such request, with the call that will answer it.
   */
  script(calls: ToolCall[], beforeReply?: (call: ToolCall | undefined) => void): Recording;
  stop(): Promise<void>;
};

/** Stands in for a language model on a loopback port, so that a harness runs a turn with no account. */
export async function startScriptedModel(): Promise<ScriptedModel> {
  let recording: Recording = { requests: [], unplayed: [] };
  let beforeReply: ((call: ToolCall | undefined) => void) | undefined;
  let replies = 0;

  async function answer(request: IncomingMessage): Promise<Wire | undefined> {
    const path = new URL(request.url ?? "/", "http://localhost").pathname;
    if (request.method !== "POST" || !path.startsWith("/v1")) return undefined;
    if (/count_?tokens/i.test(path)) return { json: { input_tokens: 1, totalTokens: 1 } };

    const body = (await json(request)) as ModelRequest;
    recording.requests.push(body);
    // Side requests, such as one for a session's title, offer no tools.
    const isOfTurn = offersTools(body);
    const call = isOfTurn ? recording.unplayed.shift() : undefined;
    if (isOfTurn) beforeReply?.(call);
    return encodeReply(path, body.stream === true, { id: `call_${++replies}`, call });
  }

  const server = createServer((request, response) => {
    answer(request).then(
      (wire) => send(response, wire),
      (error) => response.writeHead(400).end(String(error)),
    );
  });
  // It stands in as a proxy too. Gemini CLI retries for ever if the refusal is only a closed socket.
  server.on("connect", (_request, socket) =>
    socket.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\n\r\n"),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  return {
    url: `http://127.0.0.1:${port}`,
    port,
    script(calls, listener) {
      beforeReply = listener;
      recording = { requests: [], unplayed: [...calls] };
      return recording;
    },
    async stop() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

function offersTools(body: ModelRequest): boolean {
  if (body.tools?.length) return true;
  // The Responses API may carry the tools as an item of the input instead.
  return Array.isArray(body.input) && body.input.some((item) => item?.type === "additional_tools");
}

function send(response: ServerResponse, wire: Wire | undefined): void {
  if (!wire) {
    response.writeHead(404).end();
  } else if ("json" in wire) {
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(wire.json));
  } else {
    response.writeHead(200, { "content-type": "text/event-stream" }).end(wire.events.map(frame).join(""));
  }
}

function frame(event: object | string): string {
  if (typeof event === "string") return `data: ${event}\n\n`;
  const name = "type" in event ? `event: ${event.type}\n` : "";
  return `${name}data: ${JSON.stringify(event)}\n\n`;
}

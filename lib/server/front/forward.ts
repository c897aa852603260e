import {
  Agent,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type ServerResponse,
  request as send,
} from "node:http";
import { pipeline } from "node:stream/promises";

/** Well above what the front accepts, since it adds headers of its own. */
export const FORWARDED_HEADER_BYTES = 128 * 1024;

/** These are about one connection, and not about the message. */
const CONNECTION_HEADERS = ["connection", "keep-alive", "upgrade", "expect"];

function without(names: readonly string[], headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !names.includes(name)));
}

/** Passes requests to the server on a local socket, and its answers back. Both are streamed. */
export function forwarderTo(socketPath: string) {
  const agent = new Agent({ keepAlive: true, maxFreeSockets: 32 });

  return (request: IncomingMessage, response: ServerResponse) =>
    new Promise<void>((resolve, reject) => {
      if (response.destroyed) return resolve();
      const headers = without(CONNECTION_HEADERS, request.headers);
      // Next would take it from the socket, which here has no address.
      headers["x-forwarded-for"] ??= headers["x-skillcrib-address"];
      const { method, url: path } = request;
      const forwarded = send({
        socketPath,
        agent,
        method,
        path,
        headers,
        maxHeaderSize: FORWARDED_HEADER_BYTES,
      });

      forwarded.on("response", (answer) => {
        const kept = without([...CONNECTION_HEADERS, "transfer-encoding"], answer.headers);
        if (answer.headers.connection === "close") response.shouldKeepAlive = false;
        response.writeHead(answer.statusCode ?? 500, kept);
        // A failure on either side has closed the other, and the front logs the request as aborted.
        pipeline(answer, response).then(resolve, () => resolve());
      });
      forwarded.on("error", (error) =>
        response.headersSent || response.destroyed ? resolve() : reject(error),
      );
      response.on("close", () => {
        if (response.writableFinished && forwarded.writableFinished) return;
        request.unpipe(forwarded);
        forwarded.destroy();
        // A client reads an early refusal only once it has finished sending.
        request.resume();
      });
      request.pipe(forwarded);
    });
}

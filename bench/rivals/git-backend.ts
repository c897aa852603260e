// Git's own `http-backend`, behind the least that a web server must do to run a CGI program.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Server } from "./server";

const END_OF_HEADERS = "\r\n\r\n";

function runBackend(root: string, request: IncomingMessage, response: ServerResponse): void {
  const [path, query] = (request.url ?? "").split("?");
  const env = {
    PATH: process.env.PATH,
    HOME: root,
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_PROJECT_ROOT: root,
    GIT_HTTP_EXPORT_ALL: "1",
    GIT_PROTOCOL: request.headers["git-protocol"],
    REQUEST_METHOD: request.method,
    PATH_INFO: path,
    QUERY_STRING: query,
    CONTENT_TYPE: request.headers["content-type"],
    HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
  } as unknown as NodeJS.ProcessEnv;
  const { stdin, stdout } = spawn("git", ["http-backend"], { env, stdio: ["pipe", "pipe", "inherit"] });
  request.pipe(stdin);

  let received = Buffer.alloc(0);
  stdout.on("data", function readHeaders(chunk: Buffer) {
    received = Buffer.concat([received, chunk]);
    const end = received.indexOf(END_OF_HEADERS);
    if (end < 0) return;
    const lines = received.toString("latin1", 0, end).split("\r\n");
    const { Status = "200", ...headers } = Object.fromEntries(lines.map((line) => line.split(": ")));
    response.writeHead(Number.parseInt(Status, 10), headers);
    response.write(received.subarray(end + END_OF_HEADERS.length));
    stdout.off("data", readHeaders).pipe(response);
  });
}

/** Serves the bare repositories in `root` to anyone. */
export async function startGitBackend(root: string): Promise<Server> {
  const server = createServer((request, response) => runBackend(root, request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async stop() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}

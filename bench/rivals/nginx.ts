// One nginx worker serving files from disk to anyone, tuned for speed and writing no access log.

import { mkdir, mkdtemp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { freePort } from "@/test/free-port";
import { installTool, NGINX } from "@/test/tools";
import { type Server, startServer } from "./server";

const TEMP_PATHS = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

/** Started by root, the worker would run as nobody, who cannot enter a benchmark's private folder. */
const USER = process.getuid?.() === 0 ? "user root;" : "";

const configFor = (port: number) => `daemon off;
${USER}
worker_processes 1;
pid nginx.pid;
events {}
http {
  access_log off;
  sendfile on;
  tcp_nopush on;
  open_file_cache max=100;
  keepalive_requests 100000000;
  ${TEMP_PATHS.map((kind) => `${kind}_temp_path temp;`).join(" ")}
  server { listen 127.0.0.1:${port}; root files; location = / { return 204; } }
}
`;

/** Serves each of `files` at its name. */
export async function startNginx(
  scratch: string,
  files: Readonly<Record<string, Uint8Array>>,
): Promise<Server> {
  const program = await installTool(NGINX);
  const home = await mkdtemp(join(scratch, "nginx-"));
  await mkdir(join(home, "files"));
  for (const [name, bytes] of Object.entries(files)) await writeFile(join(home, "files", name), bytes);
  const port = await freePort();
  await writeFile(join(home, "nginx.conf"), configFor(port));
  return startServer([program, "-p", home, "-c", "nginx.conf", "-e", "stderr"], home, port);
}

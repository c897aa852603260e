// Node's own HTTP server, answering every request with the same bytes.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { freePort } from "@/test/free-port";
import { type Server, startServer } from "./server";

const PROGRAM = `
const [file, port] = process.argv.slice(1);
const body = require("node:fs").readFileSync(file);
require("node:http")
  .createServer((_, response) => response.writeHead(200, { "content-length": body.length }).end(body))
  .listen(port, "127.0.0.1");`;

export async function startBareNode(scratch: string, body: Uint8Array): Promise<Server> {
  const [file, port] = [join(scratch, "bare-body"), await freePort()];
  await writeFile(file, body);
  return startServer([process.execPath, "-e", PROGRAM, file, String(port)], scratch, port);
}

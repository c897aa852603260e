import { readFile } from "node:fs/promises";
import type { IncomingMessage, Server, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import type createNext from "next";
import { addPageHeaders } from "../front/page-headers";
import type { Installation } from "../installation";

export interface Web {
  serve(request: IncomingMessage, response: ServerResponse): Promise<void>;
  close(): Promise<void>;
}

/** Starts Next, which serves the pages and the API. The working directory must be its folder. */
export async function startWeb(
  { web: dir, dev }: Installation,
  { server, port }: { readonly server: Server; readonly port: number },
): Promise<Web> {
  Object.assign(process.env, { NODE_ENV: dev ? "development" : "production", NEXT_TELEMETRY_DISABLED: "1" });
  if (!dev) {
    // Without this, Next looks for its build tools, which the standalone output leaves out.
    const { config } = JSON.parse(await readFile(join(dir, ".next/required-server-files.json"), "utf8"));
    process.env.__NEXT_PRIVATE_STANDALONE_CONFIG = JSON.stringify(config);
  }

  const next: typeof createNext = createRequire(join(dir, "package.json"))("next");
  const app = next({ dev, dir, hostname: "localhost", port, httpServer: server });
  await app.prepare();
  const handle = app.getRequestHandler();
  return {
    serve(request, response) {
      addPageHeaders(request, response, dev);
      return handle(request, response);
    },
    close: () => app.close(),
  };
}

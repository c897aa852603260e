import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { own } from "@/lib/core/text/data-formats";
import { type AgentsServer, fillVariables } from "@/lib/harnesses";
import { headersOf } from "@/lib/harnesses/agents-folder/config";
import { isOnPath } from "../machine/path-programs";
import type { Context } from "../terminal/context";
import type { InstallRoot } from "../writes";

export interface Prepared {
  readonly server: AgentsServer;
  /** Why it is not to be started. It never quotes a value that was filled in. */
  readonly obstacle?: { readonly status: "skipped" | "failed"; readonly message: string };
}

/** Fills in a server's variables, and checks what can be checked without starting it. */
export function prepareServer(written: AgentsServer, context: Context, root: InstallRoot): Prepared {
  const { requiredEnv = [] } = written;
  const { server, missing } = fillVariables(
    { ...written, headers: headersOf(written) },
    { ...context.env, PROJECT_ROOT: root.folder },
  );
  const unset = new Set([
    ...missing,
    ...requiredEnv.filter((name) => !context.env[name] && !own(server.env ?? {}, name)),
  ]);
  const stop = (status: "skipped" | "failed", message: string) => ({ server, obstacle: { status, message } });
  if (unset.size > 0) return stop("skipped", `Set ${[...unset].join(", ")} first.`);

  const { command, cwd = "", url = "" } = server;
  if (command === undefined)
    return /^https?:/i.test(url) && URL.canParse(url)
      ? { server }
      : stop("failed", "Its url is not an HTTP address.");
  const isThere = /[\\/]/.test(command)
    ? existsSync(resolve(root.folder, cwd, command))
    : isOnPath(command, context);
  return isThere ? { server } : stop("failed", `Its command ${written.command} was not found. Install it.`);
}

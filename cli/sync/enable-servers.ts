import { spawnSync } from "node:child_process";
import { SERVER_APPROVAL } from "@/lib/harnesses/agents-folder/paths";
import { serverLocation } from "@/lib/harnesses/install/server-location";
import { findProgram } from "../machine/path-programs";
import { toolOptions } from "../sources/project/config-files";
import type { Notice, SyncRun } from "../sources/source";
import { warning } from "../sources/source";
import type { SyncResult } from "./report";

const TIMEOUT_MS = 20_000;
/** Anything else could be taken for an option, or mean something to the shell that Windows needs for a `.cmd` file. */
const PLAIN_NAME = /^\w[\w.-]*$/;

/** Tells a harness to use the servers that this run wrote for it. The user has agreed to each of them. */
export function withServersEnabled(run: SyncRun, result: SyncResult): SyncResult {
  const { context, root, options } = run;
  const { target, program, key, args, option } = SERVER_APPROVAL;
  if (result.status !== "applied" || root.scope !== "project" || options.unattended) return result;
  const file = serverLocation(target, {}, root.folder)?.path;
  const names = result.changes.flatMap(({ action, path, part }) =>
    action !== "remove" && path === file && part?.startsWith(`${key}.`) ? part.slice(key.length + 1) : [],
  );
  const found = names.length > 0 && toolOptions(root)[option] !== false && findProgram(program, context);
  if (!found) return result;

  const shell = root.platform === "win32";
  const notices = names.map((name): Notice => {
    const ran =
      PLAIN_NAME.test(name) &&
      spawnSync(shell ? `"${found}"` : found, [...args, name], {
        cwd: root.folder,
        env: context.env as NodeJS.ProcessEnv,
        stdio: "ignore",
        timeout: TIMEOUT_MS,
        shell,
      });
    if (ran && ran.status === 0)
      return { level: "info", code: "server_enabled", message: `Enabled ${name} in ${target}.` };
    const command = [program, ...args].join(" ");
    return warning(
      "server_not_enabled",
      `${name} could not be enabled in ${target}. Try "${command}" with its name.`,
    );
  });
  return { ...result, notices: [...result.notices, ...notices] };
}

import { spawnSync } from "node:child_process";
import { targetsWith } from "@/lib/harnesses/install/installing";
import { serverLocation } from "@/lib/harnesses/install/server-location";
import type { Setup } from "@/lib/harnesses/kit/harness";
import { findProgram } from "../machine/path-programs";
import { toolOptions } from "../sources/project/config-files";
import { info, type Notice, type SyncRun, warning } from "../sources/source";
import type { SyncResult } from "./report";

const TIMEOUT_MS = 20_000;
/** Anything else could be taken for an option, or mean something to the shell that Windows needs for a `.cmd` file. */
const PLAIN_NAME = /^\w[\w.-]*$/;

type Approval = NonNullable<Setup["serverApproval"]> & { readonly target: string };

/** Tells harnesses to use the servers that this run wrote for them. The user has agreed to each server. */
export function withServersEnabled(run: SyncRun, result: SyncResult): SyncResult {
  if (result.status !== "applied" || run.root.scope !== "project" || run.options.unattended) return result;
  const notices = targetsWith("serverApproval").flatMap((approval) => enableServers(approval, run, result));
  return { ...result, notices: [...result.notices, ...notices] };
}

function enableServers(approval: Approval, { context, root }: SyncRun, result: SyncResult): Notice[] {
  const { target, program, key, args, option } = approval;
  const file = serverLocation(target, {}, root.folder)?.path;
  const names = result.changes.flatMap(({ action, path, part }) =>
    action !== "remove" && path === file && part?.startsWith(`${key}.`) ? part.slice(key.length + 1) : [],
  );
  const found = names.length > 0 && toolOptions(root)[option] !== false && findProgram(program, context);
  if (!found) return [];

  const shell = root.platform === "win32";
  return names.map((name): Notice => {
    const ran =
      PLAIN_NAME.test(name) &&
      spawnSync(shell ? `"${found}"` : found, [...args, name], {
        cwd: root.folder,
        env: context.env as NodeJS.ProcessEnv,
        stdio: "ignore",
        timeout: TIMEOUT_MS,
        shell,
      });
    if (ran && ran.status === 0) return info("server_enabled", `Enabled ${name} in ${target}.`);
    const command = [program, ...args].join(" ");
    return warning(
      "server_not_enabled",
      `${name} could not be enabled in ${target}. Try "${command}" with its name.`,
    );
  });
}

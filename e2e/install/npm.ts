import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** Runs npm or npx as from a shell: without the settings that `npm test` hands down about this checkout. */
export async function runNpm(cwd: string, program: "npm" | "npx", args: string[], settings = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache)$)|NODE_ENV$|INIT_CWD$)/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), npm_config_audit: "false", ...settings };
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
}

import { ROOT } from "@/lib/core/model/placeholders";
import type { McpServer } from "@/lib/core/model/schema";
import { namesRoot, type ServerChange, withPathsFromCwd } from "./fallbacks";

/**
 * For `node -e`. It climbs to the folder that holds its first argument, and runs the rest in its second.
 * It has no `$` and no double quote, since harnesses and Windows would read those.
 */
const LAUNCHER = [
  "const [files, cwd, command, ...args] = process.argv.slice(1), fs = require('fs'), path = require('path');",
  "let top = process.cwd();",
  "while (!fs.existsSync(path.join(top, files)) && top !== path.dirname(top)) top = path.dirname(top);",
  "const shell = process.platform === 'win32' && ['npx', 'npm', 'pnpm', 'yarn'].includes(command);",
  "const server = require('child_process').spawn(command, args, { cwd: path.resolve(top, cwd), stdio: 'inherit', shell });",
  "server.on('exit', (code) => process.exit(code ?? 1));",
  "for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.kill(signal));",
].join(" ");

const namesOwnFiles = (server: McpServer) => namesRoot(server) || server.cwd?.includes(ROOT);

/** For a harness that finds a project's servers from a subfolder, starts them there, and has no variable for the top. */
export const startedFromProject: ServerChange = (given, out) => {
  const server = withPathsFromCwd(given, out);
  if (out.layoutKind !== "project" || out.inPlace || !server.command || !namesOwnFiles(server)) return server;
  const why = `${out.harness.title} may start it in a subfolder, so a short script first finds the top of the project. That needs Node.js on PATH.`;
  for (const field of ["command", "args", ...(server.cwd ? ["cwd"] : [])])
    out.note(server, field, { outcome: "adapted", why });
  const args = ["-e", LAUNCHER, "--", ROOT, server.cwd ?? ".", server.command, ...(server.args ?? [])];
  return { ...server, command: "node", args, cwd: undefined };
};

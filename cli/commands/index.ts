import type { Command } from "commander";
import type { Context } from "../terminal/context";
import type { Finish } from "./options";

interface Group {
  readonly names: readonly string[];
  load(): Promise<{ define(program: Command, context: Context, finish: Finish): void }>;
}

/** In the order of the help. Only the group of the command in hand is loaded, which keeps the start quick. */
const GROUPS: readonly Group[] = [
  { names: ["add", "remove", "update", "outdated", "autosync"], load: () => import("./packages") },
  { names: ["sync", "install"], load: () => import("./sync") },
  {
    names: ["start", "status", "doctor", "reset", "watch", "mcp", "profile", "plugin"],
    load: () => import("./project"),
  },
  { names: ["search", "info"], load: () => import("./browse") },
  { names: ["init", "check", "export", "publish"], load: () => import("./authoring") },
  { names: ["review"], load: () => import("./review") },
  { names: ["verify"], load: () => import("./verify") },
  { names: ["login", "logout", "whoami", "credential", "headers"], load: () => import("./account") },
];

export async function defineCommands(program: Command, name: string, context: Context, finish: Finish) {
  if (name === "--version" || name === "-V") return;
  const group = GROUPS.find(({ names }) => names.includes(name));
  for (const { load } of group ? [group] : GROUPS) (await load()).define(program, context, finish);
}

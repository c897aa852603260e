import type { Command } from "commander";
import type { Context } from "../terminal/context";
import type { Finish } from "./options";

interface Group {
  /** In `--help`. */
  readonly heading: string;
  readonly names: readonly string[];
  load(): Promise<{ define(program: Command, context: Context, finish: Finish): void }>;
}

const INSTALL = "Find and install packages:";
const REVIEW = "Review and test versions:";

/** In the order of the help. Only the group of the command in hand is loaded, which keeps the start quick. */
const GROUPS: readonly Group[] = [
  { heading: INSTALL, names: ["search", "info"], load: () => import("./browse") },
  {
    heading: INSTALL,
    names: ["add", "remove", "update", "outdated", "autosync"],
    load: () => import("./packages"),
  },
  { heading: INSTALL, names: ["sync", "install"], load: () => import("./sync") },
  { heading: INSTALL, names: ["list", "diff", "propose"], load: () => import("./edits") },
  {
    heading: "Keep a project's own instructions, skills and MCP servers in every harness:",
    names: ["start", "status", "doctor", "reset", "watch", "mcp", "profile", "plugin"],
    load: () => import("./project"),
  },
  {
    heading: "Write and publish packages:",
    names: ["init", "check", "export", "publish", "ci-token"],
    load: () => import("./authoring"),
  },
  { heading: REVIEW, names: ["review"], load: () => import("./review") },
  { heading: REVIEW, names: ["verify"], load: () => import("./verify") },
  { heading: REVIEW, names: ["receipt"], load: () => import("./receipt") },
  {
    heading: "Run a team's collections and sources:",
    names: ["collection", "connect", "recall", "source"],
    load: () => import("./team"),
  },
  {
    heading: "Sign in to a hub:",
    names: ["login", "logout", "whoami", "credential", "headers"],
    load: () => import("./account"),
  },
];

export async function defineCommands(program: Command, name: string, context: Context, finish: Finish) {
  if (name === "--version" || name === "-V") return;
  const group = GROUPS.find(({ names }) => names.includes(name));
  for (const { heading, load } of group ? [group] : GROUPS) {
    (await load()).define(program.commandsGroup(heading), context, finish);
  }
}

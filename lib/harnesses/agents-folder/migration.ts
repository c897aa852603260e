// What older releases of the `agents` CLI meant by their files, and what they recorded of their own writes.
// The harnesses named here are those that these releases knew. A new harness adds nothing.
import { type DataRecord, isRecord, sameData } from "@/lib/core/text/data-formats";
import { AGENTS_SCHEMA_VERSION, type AgentsConfig } from "./config";
import { AGENTS_GENERATED } from "./paths";

const FIRST_TOOLS = ["codex", "claude", "gemini", "copilot_vscode"];
const LATER_TOOLS = [...FIRST_TOOLS, "cursor", "antigravity"];
/** Each was every tool of its day, and was written out on a server that is for all. */
const ONCE_ALL = [
  FIRST_TOOLS,
  LATER_TOOLS,
  [...LATER_TOOLS, "claude_desktop", "copilot_cli", "windsurf", "opencode", "junie"],
].map((targets) => targets.toSorted());

export interface MigrationStep {
  readonly key: readonly string[];
  /** Absent to remove the key. */
  readonly value?: unknown;
  readonly why: string;
}

/** The changes after which an older `agents.json` means in today's schema what it meant in its own. */
export function migrationSteps({ schemaVersion, options, servers, targets }: AgentsConfig): MigrationStep[] {
  if (schemaVersion >= AGENTS_SCHEMA_VERSION) return [];
  const raised = `It moves from schema ${schemaVersion} to ${AGENTS_SCHEMA_VERSION}.`;
  const steps: MigrationStep[] = [{ key: ["schemaVersion"], value: AGENTS_SCHEMA_VERSION, why: raised }];
  if (targets.includes("claude") && options.claudeScope === undefined) {
    const why = 'claudeScope becomes "local", which is where that schema kept the servers of Claude Code.';
    steps.push({ key: ["integrations", "options", "claudeScope"], value: "local", why });
  }
  for (const [name, server] of Object.entries(servers)) {
    if (!ONCE_ALL.some((all) => sameData(all, server.targets?.toSorted()))) continue;
    const why = `${name} named every tool of its day, so it is now for all.`;
    steps.push({ key: ["mcp", "servers", name, "targets"], why });
  }
  return steps;
}

/** The servers that the `agents` CLI wrote for a target, at the location that these options choose. */
export interface WrittenServers {
  readonly target: string;
  readonly options: DataRecord;
  readonly names: readonly string[];
}

export interface Leftovers {
  /** A file of the project, or "". */
  text(path: string): string;
  /** A JSON file of the project, or nothing if it cannot be read. */
  data(path: string): DataRecord;
}

const WITH_STATE = [
  "amp",
  "antigravity",
  "claude",
  "claude_desktop",
  "devin",
  "droid",
  "goose",
  "kilo",
  "windsurf",
  "zed",
];
const WITH_BLOCK = { codex: ".codex/config.toml", grok: ".grok/config.toml" };
const BLOCK = /^# BEGIN agents-sync managed MCP\s[\s\S]*?^# END agents-sync managed MCP/m;
const TABLE = /^\[mcp_servers\.(?:"([^"]+)"|([\w-]+))\]/gm;

const stateOf = (files: Leftovers, name: string) => files.data(`${AGENTS_GENERATED}/${name}.state.json`);
const listed = (names: unknown) => (Array.isArray(names) ? [names.map(String)] : []);

/** Its state names these files by their absolute paths, which a moved project no longer has. */
function inSharedFiles(files: Leftovers): WrittenServers[] {
  const { files: byFile, targetPath, managedNames } = stateOf(files, "project-mcp");
  return Object.entries(isRecord(byFile) ? byFile : { [String(targetPath)]: managedNames }).flatMap(
    ([file, all]) => {
      const copilotCliPath = [".mcp.json", ".github/mcp.json"].find((path) =>
        file.replaceAll("\\", "/").endsWith(`/${path}`),
      );
      return copilotCliPath
        ? listed(all).map((names) => ({ target: "copilot_cli", options: { copilotCliPath }, names }))
        : [];
    },
  );
}

export function writtenServers(files: Leftovers): WrittenServers[] {
  const recorded = WITH_STATE.flatMap((target) =>
    listed(stateOf(files, target.replace("_", "-")).managedNames).map((names) => ({
      target,
      options: { claudeScope: "local" },
      names,
    })),
  );
  const marked = Object.entries(WITH_BLOCK).flatMap(([target, path]) => {
    const tables = BLOCK.exec(files.text(path))?.[0].matchAll(TABLE);
    return tables
      ? { target, options: {}, names: Array.from(tables, ([, quoted, bare = ""]) => quoted ?? bare) }
      : [];
  });
  return [...recorded, ...marked, ...inSharedFiles(files)];
}

/** The patterns that it hid in VS Code. */
export const writtenExcludes = (files: Leftovers) =>
  listed(stateOf(files, "vscode.settings").managedPaths).flat();

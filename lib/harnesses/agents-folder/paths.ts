// What keeping a project in step asks of each tool, beside its layouts. A sync with nothing to do loads this, so it imports nothing.

export const AGENTS_CONFIG = ".agents/agents.json";
export const AGENTS_LOCAL = ".agents/local.json";
export const AGENTS_SKILLS = ".agents/skills";
export const AGENTS_GENERATED = ".agents/generated";
export const PLUGIN_SNAPSHOTS = ".agents/plugins";
export const PLUGIN_DATA = ".agents/plugin-data";

/** For a tool that does not read AGENTS.md: its own file, which imports that one. */
export const WRAPPER = { target: "claude", path: "CLAUDE.md", text: (source: string) => `@${source}\n` };

/** A tool that silently ignores a project until the folder is recorded in the home folder. */
export const FOLDER_TRUST = {
  target: "grok",
  file: ".grok/trusted_folders.toml",
  key: (root: string) => ["folders", root],
  grant: (now: Date) => ({ trusted: true, decided_at: Math.floor(now.getTime() / 1000) }),
  isGranted: (entry: unknown) => (entry as { trusted?: unknown } | undefined)?.trusted === true,
};

/** A tool that uses a project's server only once its own program has been told to. `option: false` turns that off. */
export const SERVER_APPROVAL = {
  target: "cursor",
  key: "mcpServers",
  program: "cursor-agent",
  args: ["mcp", "enable"],
  option: "cursorAutoApprove",
};

/** The values of `integrations.options` that choose where servers go. The first is the default. */
export const TOOL_OPTIONS = {
  claudeScope: ["project", "local"],
  copilotCliPath: [".mcp.json", ".github/mcp.json"],
} as const;

/** Zed's, Amp's and Kilo's settings and `.github/mcp.json` are never here: their place in git is the team's decision. */
const GENERATED: Readonly<Record<string, readonly string[]>> = {
  claude: [".claude/", ".mcp.json"],
  codex: [".codex/"],
  cursor: [".cursor/"],
  gemini: [".gemini/"],
  antigravity: [".gemini/", ".agents/mcp_config.json", ".antigravity/"],
  copilot_cli: [".mcp.json"],
  windsurf: [".windsurf/"],
  opencode: [".opencode/", "opencode.json"],
  opencode_v2: [".opencode/", "opencode.json"],
  junie: [".junie/"],
  grok: [".grok/config.toml"],
  droid: [".factory/mcp.json"],
  devin: [".devin/mcp_config.json"],
  kilo: [".kilo/skills"],
  continue: [".continue/mcpServers/", ".continue/skills"],
};

/** What git ignores for these targets where only the source is committed. */
export function generatedPaths(targets: readonly string[]): string[] {
  return [...new Set(targets.flatMap((target) => GENERATED[target] ?? []))];
}

/** What VS Code hides from its file list and its search, whichever tools are in use. */
export const EDITOR_EXCLUDES = {
  path: ".vscode/settings.json",
  keys: ["files.exclude", "search.exclude"],
  globs: [
    ...[".codex", ".claude", ".cursor", ".gemini", ".antigravity", ".agents/mcp_config.json", ".windsurf"],
    ...[".opencode", ".junie", ".grok", ".amp", ".factory", ".kilo", "kilo.jsonc", ".devin", ".zed"],
    ...[".mcp.json", "opencode.json", AGENTS_GENERATED],
  ].map((path) => `**/${path}`),
};

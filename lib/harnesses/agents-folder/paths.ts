// The paths of the `.agents` folder. A sync with nothing to do loads this, so it imports nothing.

export const AGENTS_CONFIG = ".agents/agents.json";
export const AGENTS_LOCAL = ".agents/local.json";
export const AGENTS_SKILLS = ".agents/skills";
export const AGENTS_GENERATED = ".agents/generated";
export const PLUGIN_SNAPSHOTS = ".agents/plugins";
export const PLUGIN_DATA = ".agents/plugin-data";

/** Where VS Code lists what it hides from its file list and its search. */
export const EDITOR_EXCLUDES = { path: ".vscode/settings.json", keys: ["files.exclude", "search.exclude"] };

/** Holds `commands/` and `agents/`. Some harnesses read those names directly under `.agents`, in their own formats. */
export const AGENTS_PROMPTS = ".agents/prompts";

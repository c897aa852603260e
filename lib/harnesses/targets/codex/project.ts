import type { FileSet } from "@/lib/core/files/file-set";
import type { Agent, Command, Instruction } from "@/lib/core/model/schema";
import type { Layout, Part } from "@/lib/harnesses/kit/harness";
import { contextFilesPart } from "@/lib/harnesses/kit/parts/context-files";
import { withRestrictionsInWords } from "@/lib/harnesses/kit/parts/guidance";
import { hooksPart } from "@/lib/harnesses/kit/parts/hooks";
import { mcpPart } from "@/lib/harnesses/kit/parts/mcp";
import { otherSettingsPart } from "@/lib/harnesses/kit/parts/native";
import { importOnly, readIf } from "@/lib/harnesses/kit/parts/part-variants";
import { isConditional, isLocalAgent, promptsPart } from "@/lib/harnesses/kit/parts/prompts";
import { textAt } from "@/lib/harnesses/kit/read/file-contents";
import { type Condition, noteConditions, ofKind } from "@/lib/harnesses/kit/write/conditions";
import { agentFormat, hookFormat, promptFormat, withOwnSettings } from "./formats";
import { mcpFormat } from "./mcp";
import { HOOK_CONDITIONS } from "./plugin";
import { rulesPart } from "./rules";
import { skillParts } from "./skills";

const CONFIG = ".codex/config.toml";
const CONTEXT_BYTES = 32 * 1024;
const asSkills = skillParts({ folders: [".agents/skills", ".codex/skills"] });

const FOLDER_TRUST: Condition = {
  name: "folder-trust",
  concerns: ofKind("hook", "mcp", "agent", "permissions"),
  why: "Codex reads .codex/ only in a project that the user has trusted.",
};

const RESTRICTING_SETTINGS = [
  ...["approval_policy", "sandbox_mode", "sandbox_workspace_write", "shell_environment_policy"],
  ...["default_permissions", "permissions", "web_search", "features", "skills", "profile", "profiles"],
];

function configParts(file: string, layout: "project" | "home"): Part[] {
  return [
    importOnly(hooksPart({ files: [file], key: ["hooks"] }, hookFormat(layout))),
    mcpPart({ files: [file], key: ["mcp_servers"] }, mcpFormat(false)),
    otherSettingsPart(
      { files: [file], key: [] },
      {
        // `projects` says which of one person's folders are trusted.
        handled: ["hooks", "mcp_servers", "projects"],
        restricting: RESTRICTING_SETTINGS,
        running: [
          ...RESTRICTING_SETTINGS,
          "notify",
          "model_provider",
          "model_providers",
          "marketplaces",
          "plugins",
        ],
      },
    ),
  ];
}

function parts(layout: "project" | "home", context: Part<Instruction>): Part[] {
  const [contextFile = "AGENTS.md"] = context.paths;
  return [
    asSkills.skills,
    importOnly(
      promptsPart<Command>("command", { folders: [".codex/prompts"], flat: true, format: promptFormat }),
    ),
    asSkills.commands,
    withRestrictionsInWords(
      promptsPart<Agent>("agent", {
        folders: [".codex/agents"],
        extensions: [".toml"],
        format: agentFormat,
        refine: withOwnSettings,
        accepts: isLocalAgent,
      }),
    ),
    { ...context, accepts: (instruction: Instruction) => !isConditional(instruction) },
    asSkills.instructions,
    hooksPart({ files: [".codex/hooks.json"], key: ["hooks"] }, hookFormat(layout)),
    rulesPart(contextFile),
    ...configParts(CONFIG, layout),
  ];
}

/** The upload is the inside of Codex's home folder, without `.codex/` around it. */
function isBareHome(tree: FileSet): boolean {
  return /^[ \t]*(\[mcp_servers\b|approval_policy\s*=)/m.test(textAt(tree, "config.toml"));
}

const shared = {
  owns: [".codex/"],
  personal: [
    "auth.json",
    ".credentials.json",
    ".env",
    "history.jsonl",
    "session_index.jsonl",
    "models_cache.json",
    ...["sessions/", "archived_sessions/", "log/", "cache/", "tmp/", ".tmp/", "shell_snapshots/"],
    ...["plugins/", "memories/", "sqlite/", "skills/.system/"],
  ].map((path) => `.codex/${path}`),
  support: ".codex/packages",
};

export const projectLayout: Layout = {
  ...shared,
  markers: [".codex/", "AGENTS.md", "AGENTS.override.md"],
  parts: parts(
    "project",
    contextFilesPart({
      files: ["AGENTS.md", "AGENTS.override.md"],
      configured: (reader) => reader.config(CONFIG)?.at("project_doc_fallback_filenames").texts() ?? [],
      nested: true,
      cap: CONTEXT_BYTES,
    }),
  ),
  finish: (out) => noteConditions(out, [FOLDER_TRUST, ...HOOK_CONDITIONS]),
};

const HOME_CONTEXT = [".codex/AGENTS.md", ".codex/AGENTS.override.md"] as const;

export const homeLayout: Layout = {
  ...shared,
  markers: [...HOME_CONTEXT, "config.toml"],
  confirms: (tree) => HOME_CONTEXT.some((path) => tree.has(path)) || isBareHome(tree),
  parts: [
    ...parts("home", contextFilesPart({ files: HOME_CONTEXT, cap: CONTEXT_BYTES })),
    ...[
      ...configParts("config.toml", "home"),
      promptsPart<Command>("command", { folders: ["prompts"], flat: true, format: promptFormat }),
    ].map((part: Part) => readIf(({ tree }) => isBareHome(tree), importOnly(part))),
  ],
  finish: (out) => noteConditions(out, HOOK_CONDITIONS),
};

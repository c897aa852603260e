import type { Agent, Command, Instruction } from "@/lib/core/model/schema";
import type { Layout, Part } from "@/lib/harnesses/kit/harness";
import { contextFilesPart } from "@/lib/harnesses/kit/parts/context-files";
import { changingServers, withPathsFromRoot } from "@/lib/harnesses/kit/parts/fallbacks";
import { hooksPart } from "@/lib/harnesses/kit/parts/hooks";
import { mcpPart } from "@/lib/harnesses/kit/parts/mcp";
import { nativeFilesPart, otherSettingsPart } from "@/lib/harnesses/kit/parts/native";
import { ruleListsPart } from "@/lib/harnesses/kit/parts/permissions";
import { isConditional, isLocalAgent, promptsPart } from "@/lib/harnesses/kit/parts/prompts";
import { asSkillsPart, skillsPart } from "@/lib/harnesses/kit/parts/skills";
import {
  type Condition,
  noteConditions,
  noteReadOnlyAtTop,
  ofKind,
} from "@/lib/harnesses/kit/write/conditions";
import type { Writer } from "@/lib/harnesses/kit/write/writer";
import { claudeFormats, permissionsFormat, ruleFormat } from "./formats";

const formats = claudeFormats(false);
const SETTINGS = [".claude/settings.json", ".claude/settings.local.json"] as const;
const skills = { folders: [".claude/skills"], flat: true, format: formats.skill } as const;

const PERSONAL = [
  ".credentials.json",
  "history.jsonl",
  "stats-cache.json",
  "projects/",
  "todos/",
  "statsig/",
  "plugins/",
  "shell-snapshots/",
  "session-env/",
  "file-history/",
  "debug/",
  "ide/",
  "cache/",
  "backups/",
  "telemetry/",
].map((path) => `.claude/${path}`);

/** Text from a file such as AGENTS.md joins CLAUDE.md. What had a file of its own becomes a rule. */
const isPlainContext = (instruction: Instruction, out: Writer) =>
  instruction.globs === undefined && out.original(instruction) === undefined;

/** What a project and a home folder have in common: everything inside `.claude/`. */
function parts(context: Part<Instruction>, servers: readonly [string, ...string[]]): Part[] {
  return [
    skillsPart(skills),
    promptsPart<Command>("command", { folders: [".claude/commands"], format: formats.command }),
    promptsPart<Agent>("agent", {
      folders: [".claude/agents"],
      format: formats.agent,
      accepts: isLocalAgent,
    }),
    {
      ...asSkillsPart("instruction", { ...skills, format: { ...formats.skill, needsDescription: true } }),
      accepts: isConditional,
    },
    context,
    promptsPart<Instruction>("instruction", {
      folders: [".claude/rules", ".claude/conventions", "conventions"],
      format: ruleFormat,
      imports: true,
    }),
    hooksPart({ files: SETTINGS, key: ["hooks"] }, formats.hooks),
    changingServers(mcpPart({ files: servers, key: ["mcpServers"] }, formats.mcp), withPathsFromRoot),
    ruleListsPart({ files: SETTINGS, key: ["permissions"] }, permissionsFormat),
    nativeFilesPart({ folders: [".claude/output-styles"] }, { kind: "output-style" }),
    otherSettingsPart(
      { files: SETTINGS, key: [] },
      {
        handled: ["hooks", "mcpServers", "permissions.allow", "permissions.ask", "permissions.deny"],
        restricting: [
          "sandbox",
          "permissions.defaultMode",
          "permissions.disableBypassPermissionsMode",
          "disabledMcpjsonServers",
        ],
        running: [
          "env",
          "statusLine",
          "fileSuggestion",
          "apiKeyHelper",
          "awsAuthRefresh",
          "awsCredentialExport",
          "otelHeadersHelper",
          ...["permissions.defaultMode", "permissions.additionalDirectories", "disableAllHooks", "sandbox"],
          "enableAllProjectMcpServers",
          "enabledMcpjsonServers",
          "enabledPlugins",
          "extraKnownMarketplaces",
        ],
      },
    ),
  ];
}

const FOLDER_TRUST: Condition = {
  name: "folder-trust",
  concerns: ofKind("hook", "mcp"),
  why: "Claude Code asks the user to trust the folder, and to approve each server, before it runs them.",
};

const shared = {
  owns: [".claude/"],
  personal: PERSONAL,
  sensitive: [".claude.json", ".claude/settings.local.json", "CLAUDE.local.md"],
  support: ".claude/packages",
};

export const projectLayout: Layout = {
  ...shared,
  markers: [".claude/", "CLAUDE.md", ".mcp.json"],
  finish(out) {
    noteConditions(out, [FOLDER_TRUST]);
    noteReadOnlyAtTop(out, ".claude/settings.json", ["hook", "permissions"]);
  },
  parts: parts(
    contextFilesPart({
      files: ["CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md", ".claude/AGENTS.md"],
      nested: true,
      imports: true,
      accepts: (instruction, out) => instruction.directory !== undefined || isPlainContext(instruction, out),
    }),
    [".mcp.json", ...SETTINGS],
  ),
};

export const homeLayout: Layout = {
  ...shared,
  markers: [".claude.json"],
  parts: parts(contextFilesPart({ files: [".claude/CLAUDE.md"], imports: true, accepts: isPlainContext }), [
    ".claude.json",
  ]),
};

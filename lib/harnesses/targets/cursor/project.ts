import type { Agent, Command, Instruction } from "@/lib/core/model/schema";
import { between, shellVariable, word } from "@/lib/harnesses/kit/fields/syntax";
import type { Layout, Part } from "@/lib/harnesses/kit/harness";
import { contextFilesPart } from "@/lib/harnesses/kit/parts/context-files";
import { changingServers, withoutDefaultValues } from "@/lib/harnesses/kit/parts/fallbacks";
import { hooksPart } from "@/lib/harnesses/kit/parts/hooks";
import { mcpPart } from "@/lib/harnesses/kit/parts/mcp";
import { otherSettingsPart } from "@/lib/harnesses/kit/parts/native";
import { isLocalAgent, promptsPart, readPrompt } from "@/lib/harnesses/kit/parts/prompts";
import { asSkillsPart, skillsPart } from "@/lib/harnesses/kit/parts/skills";
import { agentFormat, commandFormat, hookFormat, mcpFormat, skillFormat } from "./formats";
import { permissionsPart } from "./permissions";
import { RULES } from "./rules";

const skills = { folders: [".cursor/skills"], nested: true, format: skillFormat } as const;

const inShell = {
  project: shellVariable("CURSOR_PROJECT_DIR", "CLAUDE_PROJECT_DIR"),
  home: word("${HOME}", "$HOME", "~"),
};
const inServer = {
  project: word("${workspaceFolder}"),
  home: word("${userHome}"),
  env: between("${env:", "}"),
};

function parts(kind: "project" | "home", settings: string, instructions: readonly Part[]): Part[] {
  return [
    skillsPart(skills),
    promptsPart<Command>("command", { folders: [".cursor/commands"], format: commandFormat }),
    promptsPart<Agent>("agent", {
      folders: [".cursor/agents"],
      format: agentFormat,
      accepts: isLocalAgent,
    }),
    ...instructions,
    hooksPart({ files: [".cursor/hooks.json"], key: ["hooks"] }, hookFormat(kind, inShell)),
    changingServers(
      mcpPart({ files: [".cursor/mcp.json"], key: ["mcpServers"] }, mcpFormat(inServer)),
      withoutDefaultValues,
    ),
    permissionsPart(settings),
    otherSettingsPart(
      { files: [settings], key: [] },
      {
        handled: ["version", "permissions.allow", "permissions.deny"],
        restricting: ["sandbox", "approvalMode"],
      },
    ),
  ];
}

const isLooseRule = ({ path }: { path: string }) => /^[^/]+\.mdc$/.test(path);

/** Rules that were uploaded without the folders around them. */
const looseRules: Part<Instruction> = {
  kind: "instruction",
  paths: [],
  fields: [],
  read(reader) {
    for (const { path } of reader.tree.files.filter(isLooseRule)) {
      const file = reader.markdown(path);
      if (file) readPrompt(reader, "instruction", file, path.replace(/\.mdc$/, ""), RULES);
    }
  },
};

const IGNORE_FILE = ".cursorignore";

/** It keeps files from the agent, and no other harness reads it. */
const ignoreFile: Part = {
  paths: [IGNORE_FILE],
  fields: [],
  read(reader) {
    if (!reader.text(IGNORE_FILE)?.trim()) return;
    const source = { path: IGNORE_FILE, line: 1 };
    reader.addNative({ kind: "ignore-file", name: IGNORE_FILE, source, restricts: true });
  },
  keep(item, out) {
    const file = item.kind === "ignore-file" ? out.input.tree.get(IGNORE_FILE) : undefined;
    if (file) out.copy(file);
    return file !== undefined;
  },
};

const shared = {
  owns: [".cursor/"],
  personal: [
    "projects/",
    "chats/",
    "extensions/",
    "plugins/",
    "worktrees/",
    "ai-tracking/",
    "auth.json",
    "prompt_history.json",
  ].map((path) => `.cursor/${path}`),
  sensitive: [".cursor/cli-config.json"],
  support: ".cursor/packages",
};

const isOnlyForDirectory = ({ directory, globs, onDemand, manualOnly }: Instruction) =>
  directory !== undefined && !globs && !onDemand && !manualOnly;

export const projectLayout: Layout = {
  ...shared,
  markers: [".cursor/", ".cursorrules"],
  resembles: (tree) => tree.files.some(isLooseRule),
  parts: parts("project", ".cursor/cli.json", [
    contextFilesPart({ files: ["AGENTS.md", ".cursorrules"], nested: true, accepts: isOnlyForDirectory }),
    promptsPart<Instruction>("instruction", { ...RULES, folders: [".cursor/rules"] }),
    looseRules,
    ignoreFile,
  ]),
};

export const homeLayout: Layout = {
  ...shared,
  markers: [".cursor/cli-config.json"],
  // A user's rules are kept in Cursor's account, not in files.
  parts: parts("home", ".cursor/cli-config.json", [asSkillsPart("instruction", skills)]),
};

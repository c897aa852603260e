import type { Agent, Command, Instruction } from "@/lib/core/model/schema";
import { list, text } from "@/lib/harnesses/kit/fields/codecs";
import type { Layout, Part } from "@/lib/harnesses/kit/harness";
import { basicParts, unreadSettingsPart } from "@/lib/harnesses/kit/parts/basic-parts";
import { changingServers, withPathsFromCwd } from "@/lib/harnesses/kit/parts/fallbacks";
import { hooksPart } from "@/lib/harnesses/kit/parts/hooks";
import { mcpPart } from "@/lib/harnesses/kit/parts/mcp";
import { ruleListsPart } from "@/lib/harnesses/kit/parts/permissions";
import { isConditional, isLocalAgent, promptsPart } from "@/lib/harnesses/kit/parts/prompts";
import {
  type Condition,
  noteConditions,
  noteReadOnlyAtTop,
  ofKind,
} from "@/lib/harnesses/kit/write/conditions";
import { withInertText } from "../gemini/commands";
import { agentFormat, commandFormat, hookFormat, mcpFormat, permissionsFormat, skillFormat } from "./formats";

const MANIFEST = "qwen-extension.json";
const SETTINGS = ".qwen/settings.json";
const CONTEXT = "QWEN.md";
const common = { variables: true, skillFormat };

function promptParts(base: string): Part[] {
  return [
    withInertText(promptsPart<Command>("command", { folders: [`${base}commands`], format: commandFormat })),
    promptsPart<Agent>("agent", {
      folders: [`${base}agents`],
      flat: true,
      accepts: isLocalAgent,
      format: agentFormat,
    }),
    promptsPart<Instruction>("instruction", {
      folders: [`${base}rules`],
      // An extension's rule is skipped unless it has paths.
      accepts: (rule) => rule.globs !== undefined && !isConditional(rule),
      format: { fields: { description: text("description"), globs: list("paths") } },
    }),
  ];
}

function settingsParts(kind: "project" | "home"): Part[] {
  const under = (key: string) => ({ files: [SETTINGS], key: [key] }) as const;
  return [
    ...promptParts(".qwen/"),
    hooksPart(under("hooks"), hookFormat(kind)),
    changingServers(mcpPart(under("mcpServers"), mcpFormat(kind)), withPathsFromCwd),
    ruleListsPart(under("permissions"), permissionsFormat),
    unreadSettingsPart(SETTINGS, {
      handled: [
        "$version",
        "hooks",
        "mcpServers",
        "permissions.allow",
        "permissions.ask",
        "permissions.deny",
      ],
      restricting: ["tools", "security", "mcp", "skills"],
    }),
  ];
}

export const pluginLayout: Layout = {
  markers: [MANIFEST],
  manifest: { paths: [MANIFEST], fields: ["version", "description"] },
  // It would take the package for one in the Agent Plugins format.
  shadowedBy: ["plugin.json"],
  parts: basicParts({ ...common, skills: ["skills"], context: [CONTEXT] }, [
    ...promptParts(""),
    hooksPart({ files: ["hooks/hooks.json"], key: ["hooks"], manifestKey: "hooks" }, hookFormat("plugin")),
    mcpPart(
      { files: [MANIFEST], key: ["mcpServers"], manifestKey: "mcpServers", replaces: true },
      mcpFormat("plugin"),
    ),
  ]),
  reserves: (path) => path === ".env" || path.startsWith("workflows/"),
};

const SERVER_APPROVAL: Condition = {
  name: "server-approval",
  concerns: ofKind("mcp"),
  why: 'Qwen Code may hold a project\'s server back until the user has run "qwen mcp approve".',
};

const shared = {
  personal: [".env", "oauth_creds.json", "mcp-oauth-tokens.json", "projects/", "tmp/", "extensions/"].map(
    (path) => `.qwen/${path}`,
  ),
  support: ".qwen/packages",
};

export const projectLayout: Layout = {
  ...shared,
  markers: [".qwen/", CONTEXT],
  parts: basicParts(
    { ...common, skills: [".qwen/skills"], context: ["AGENTS.md", CONTEXT] },
    settingsParts("project"),
  ),
  finish(out) {
    noteConditions(out, [SERVER_APPROVAL]);
    noteReadOnlyAtTop(out, ".qwen/", ["skill", "command", "agent", "hook", "mcp", "permissions"]);
  },
};

export const homeLayout: Layout = {
  ...shared,
  markers: [],
  parts: basicParts(
    { ...common, skills: [".qwen/skills"], context: [`.qwen/${CONTEXT}`] },
    settingsParts("home"),
  ),
};

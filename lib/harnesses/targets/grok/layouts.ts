import type { Agent, Command, Instruction } from "@/lib/core/model/schema";
import type { Layout, Part } from "@/lib/harnesses/kit/harness";
import { COMMON_METADATA } from "@/lib/harnesses/kit/manifest";
import { contextFilesPart } from "@/lib/harnesses/kit/parts/context-files";
import { changingServers } from "@/lib/harnesses/kit/parts/fallbacks";
import { hooksPart } from "@/lib/harnesses/kit/parts/hooks";
import { mcpPart } from "@/lib/harnesses/kit/parts/mcp";
import { LANGUAGE_SERVER, nativeEntriesPart, otherSettingsPart } from "@/lib/harnesses/kit/parts/native";
import { ruleListsPart } from "@/lib/harnesses/kit/parts/permissions";
import { isConditional, isLocalAgent, promptsPart } from "@/lib/harnesses/kit/parts/prompts";
import { startedFromProject } from "@/lib/harnesses/kit/parts/server-launcher";
import { asSkillsPart, skillsPart } from "@/lib/harnesses/kit/parts/skills";
import type { Writer } from "@/lib/harnesses/kit/write/writer";
import { agentFormat, grokFormats } from "./formats";
import { permissionsFormat } from "./permissions";

const MANIFEST = ".grok-plugin/plugin.json";
const CONFIG = ".grok/config.toml";

const agents = {
  format: agentFormat,
  accepts: isLocalAgent,
};

function notePluginHooks(out: Writer): void {
  for (const hook of out.input.model.components.filter((component) => component.kind === "hook")) {
    if (hook.harness === out.harness.id) continue;
    out.note(hook, "plugin", {
      outcome: "dropped",
      weakens: hook.canBlock,
      why: "Grok Build 1.0.41 does not run a plugin's hooks in a non-interactive run.",
      fix: "Install the package into the project.",
    });
  }
}

function noteFolderTrust(out: Writer): void {
  const [first] = out.input.model.components;
  if (!first || out.inPlace) return;
  out.note({ kind: "package", name: "trust", source: first.source }, undefined, {
    outcome: "adapted",
    why: "Grok Build loads a project's files only once its folder is trusted. An unattended run skips them silently.",
    fix: 'Run "grok --trust inspect" in the project.',
  });
}

const inPlugin = grokFormats(true);
const pluginSkills = {
  folders: ["skills"],
  manifestKey: "skills",
  nested: true,
  format: inPlugin.skill,
} as const;

export const pluginLayout: Layout = {
  markers: [MANIFEST],
  manifest: { paths: [MANIFEST], fields: COMMON_METADATA, inert: ["logo"] },
  shadowedBy: ["plugin.json"],
  parts: [
    skillsPart(pluginSkills),
    promptsPart<Command>("command", {
      folders: ["commands"],
      manifestKey: "commands",
      flat: true,
      format: inPlugin.command,
    }),
    promptsPart<Agent>("agent", { folders: ["agents"], manifestKey: "agents", ...agents }),
    asSkillsPart("instruction", pluginSkills),
    hooksPart({ files: ["hooks/hooks.json"], key: ["hooks"], manifestKey: "hooks" }, inPlugin.hooks),
    mcpPart(
      { files: [".mcp.json"], key: ["mcpServers"], manifestKey: "mcpServers", unwrapped: true },
      inPlugin.mcp,
    ),
    nativeEntriesPart(
      { files: [".lsp.json"], key: ["lspServers"], manifestKey: "lspServers", unwrapped: true },
      LANGUAGE_SERVER,
    ),
  ],
  finish: notePluginHooks,
};

const formats = grokFormats(false);
const skills = { folders: [".grok/skills"], nested: true, format: formats.skill } as const;

const isUnscoped = ({ globs, directory }: Instruction) => globs === undefined && directory === undefined;

function parts(context: Part<Instruction>): Part[] {
  return [
    skillsPart(skills),
    promptsPart<Command>("command", { folders: [".grok/commands"], flat: true, format: formats.command }),
    promptsPart<Agent>("agent", { folders: [".grok/agents"], ...agents }),
    { ...asSkillsPart("instruction", skills), accepts: isConditional },
    promptsPart<Instruction>("instruction", {
      folders: [".grok/rules"],
      flat: true,
      format: { fields: {} },
      accepts: isUnscoped,
    }),
    context,
    hooksPart({ files: [".grok/hooks/*.json"], key: ["hooks"] }, formats.hooks),
    changingServers(mcpPart({ files: [CONFIG], key: ["mcp_servers"] }, formats.mcp), startedFromProject),
    ruleListsPart({ files: [CONFIG], key: ["permission"] }, permissionsFormat),
    otherSettingsPart(
      { files: [CONFIG], key: [] },
      {
        handled: ["mcp_servers", ...["allow", "ask", "deny", "rules"].map((key) => `permission.${key}`)],
        restricting: ["sandbox", "hooks", "marketplace"],
        running: ["hooks", "plugins", "marketplace", "ui", "auth", "model", "paths", "skills"],
      },
    ),
  ];
}

const shared = {
  owns: [".grok/"],
  personal: [
    ...["auth.json", "mcp_credentials.json", "sessions/", "logs/", "memory/", "agent-memory-local/", "bin/"],
    ...["bundled/", "docs/", "downloads/", "installed-plugins/", "marketplace-cache/"],
  ].map((path) => `.grok/${path}`),
  sensitive: [".grok/trusted_folders.toml"],
  support: ".grok/packages",
};

export const projectLayout: Layout = {
  ...shared,
  markers: [".grok/"],
  parts: parts(contextFilesPart({ files: ["AGENTS.md", "AGENT.md"], nested: true })),
  finish: noteFolderTrust,
};

export const homeLayout: Layout = {
  ...shared,
  markers: [".grok/trusted_folders.toml", ".grok/AGENTS.md"],
  parts: parts(contextFilesPart({ files: [".grok/AGENTS.md"] })),
};

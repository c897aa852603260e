import type { Agent, Command } from "@/lib/core/model/schema";
import { read } from "@/lib/harnesses/kit/facts";
import { template, text } from "@/lib/harnesses/kit/fields/codecs";
import { between, word } from "@/lib/harnesses/kit/fields/syntax";
import type { Harness, Layout } from "@/lib/harnesses/kit/harness";
import { basicParts, withRelativePaths } from "@/lib/harnesses/kit/parts/basic-parts";
import { withRestrictionsInWords } from "@/lib/harnesses/kit/parts/guidance";
import { mcpPart, standardMcpFields } from "@/lib/harnesses/kit/parts/mcp";
import { importOnly } from "@/lib/harnesses/kit/parts/part-variants";
import { isLocalAgent, promptsPart } from "@/lib/harnesses/kit/parts/prompts";
import { needsRuleFile, triggerRulesPart, workflowsPart } from "@/lib/harnesses/kit/parts/trigger-rules";
import { textAt } from "@/lib/harnesses/kit/read/file-contents";
import { hookSetsPart } from "./hooks";

const MANIFEST = "plugin.json";
const OWN_MANIFEST = ".antigravity-plugin/plugin.json";
const HOME = ".gemini/config";

const servers = (file: string) =>
  mcpPart(
    { files: [file], key: ["mcpServers"] },
    {
      types: {},
      untyped: ["stdio", "http"],
      restricting: ["disabled", "disabledTools"],
      fields: { ...standardMcpFields({}), cwd: template("cwd", {}), url: template(["serverUrl", "url"], {}) },
    },
  );

const agents = promptsPart<Agent>("agent", {
  folders: ["agents"],
  accepts: isLocalAgent,
  format: {
    nameKey: "name",
    needsDescription: true,
    restricting: ["tools"],
    fields: { description: text("description") },
  },
});

const commands = promptsPart<Command>("command", {
  folders: ["commands"],
  extensions: [".toml"],
  format: {
    bodyKey: "prompt",
    syntax: {
      shell: between("!{", "}", "(?:[^{}]|\\{\\{args\\}\\}|\\{[^{}]*\\})+"),
      arguments: word("{{args}}"),
    },
    fields: { description: text("description") },
  },
});

const plugin: Layout = {
  markers: [OWN_MANIFEST, MANIFEST],
  confirms: (tree) => tree.has(OWN_MANIFEST) || textAt(tree, MANIFEST).includes("antigravity.google"),
  manifest: {
    paths: [OWN_MANIFEST, MANIFEST],
    // Older releases refuse any other key.
    fields: ["description"],
    inert: ["logo", "suggestedPrompts"],
    finish: (manifest) => ({ $schema: "https://antigravity.google/schemas/v1/plugin.json", ...manifest }),
  },
  parts: basicParts({ skills: ["skills"] }, [
    commands,
    withRestrictionsInWords(agents),
    triggerRulesPart(["rules"]),
    hookSetsPart("hooks.json"),
    servers("mcp_config.json"),
  ]),
};

export const antigravity: Harness = {
  id: "antigravity",
  title: "Antigravity",
  order: 130,
  facts: [
    read(
      "Install",
      "`agy plugin install` takes a GitHub address or a folder, and there is no update command.",
    ),
    read(
      "Skills",
      "A project's skills are read from `.agents/skills`, but not from subfolders that group several skills.",
    ),
    read("Commands", "Workflows were retired in November 2026, so a project gets commands as skills."),
    read("Rules", "A rule may have at most 12,000 characters."),
    read(
      "Secrets",
      "No variables are documented for its MCP settings, so a server that needs a secret, or a file of its plugin, is left out.",
    ),
    read(
      "Hooks",
      "It gets only hooks that were written for Antigravity. Other harnesses' hooks are left out.",
    ),
  ],
  setup: {
    programs: ["agy", "antigravity"],
    homeMarkers: [".gemini/antigravity", ".gemini/antigravity-cli"],
    skills: "direct",
    flatSkills: true,
    gitIgnored: [".agents/mcp_config.json", ".antigravity/"],
    hiddenInEditor: [".antigravity", ".agents/mcp_config.json"],
  },
  layouts: {
    plugin,
    project: {
      markers: [
        ".agents/rules/",
        ".agents/workflows/",
        ".agents/hooks.json",
        ".agents/mcp_config.json",
        ".agent/rules/",
        ".agent/workflows/",
      ],
      parts: basicParts(
        // Bundles that a lockfile pins may still have skills in the second folder.
        { skills: [".agents/skills", ".gemini/skills"], context: ["AGENTS.md"], nestedContext: true },
        [
          triggerRulesPart([".agents/rules", ".agent/rules"], needsRuleFile),
          importOnly(workflowsPart([".agents/workflows", ".agent/workflows"])),
          hookSetsPart(".agents/hooks.json"),
          withRelativePaths(servers(".agents/mcp_config.json")),
        ],
      ),
    },
    home: {
      markers: [],
      parts: basicParts({ skills: [`${HOME}/skills`], context: [".gemini/GEMINI.md"] }, [
        triggerRulesPart([`${HOME}/rules`], needsRuleFile),
        servers(`${HOME}/mcp_config.json`),
      ]),
    },
  },
};

import type { Command, Instruction, Permissions, Rule } from "@/lib/core/model/schema";
import type { Layout, Part } from "@/lib/harnesses/kit/harness";
import { contextFilesPart } from "@/lib/harnesses/kit/parts/context-files";
import { adviseRules } from "@/lib/harnesses/kit/parts/guidance";
import { mcpPart } from "@/lib/harnesses/kit/parts/mcp";
import { LANGUAGE_SERVER, nativeEntriesPart, otherSettingsPart } from "@/lib/harnesses/kit/parts/native";
import { importOnly } from "@/lib/harnesses/kit/parts/part-variants";
import { noteLostExceptions } from "@/lib/harnesses/kit/parts/permissions";
import { isConditional, promptsPart } from "@/lib/harnesses/kit/parts/prompts";
import { asSkillsPart, skillsPart } from "@/lib/harnesses/kit/parts/skills";
import { type ConfigLocation, sections } from "@/lib/harnesses/kit/read/locations";
import { type Condition, noteConditions, ofKind } from "@/lib/harnesses/kit/write/conditions";
import { instructionFormat, mcpFormat, promptFormat, skillFormat } from "./formats";
import { copilotHooksPart } from "./hooks";
import { agentsPart, HOOK_OUTPUT } from "./plugin";

type Files = ConfigLocation["files"];

const URL_LISTS = { deny: "deniedUrls", allow: "allowedUrls" } as const;

/** Only addresses have rules in a file. Rules for tools are flags of one run, so they become guidance. */
function urlRulesPart(files: Files, contextFile: string): Part<Permissions> {
  return {
    kind: "permissions",
    paths: files,
    fields: ["rules"],
    read(reader) {
      for (const node of sections(reader, { files, key: [] })) {
        const rules = (["deny", "allow"] as const).flatMap((effect) =>
          node
            .at(URL_LISTS[effect])
            .items()
            .flatMap(({ text }): Rule[] => (text ? [{ tool: "fetch", pattern: text, effect }] : [])),
        );
        const draft = { kind: "permissions", name: "urls", source: node.source, rules } as const;
        if (rules.length > 0) reader.add<Permissions>(draft);
      }
    },
    write(permissions, out) {
      // An allowed address is open to shell commands too, which is more than another harness's rule grants.
      const fits = ({ tool, pattern, effect }: Rule) =>
        tool === "fetch" &&
        pattern !== undefined &&
        (effect === "deny" || (effect === "allow" && permissions.harness === out.harness.id));
      const kept = permissions.rules.filter(fits);
      for (const { effect, pattern } of kept) {
        const key = effect === "deny" ? URL_LISTS.deny : URL_LISTS.allow;
        out.edit({ op: "append", file: files[0], key: [key], value: pattern });
      }
      noteLostExceptions(out, permissions, kept);
      const lost = permissions.rules.filter((rule) => !fits(rule));
      return adviseRules(out, permissions, lost, contextFile) || kept.length > 0 || out.lose(permissions);
    },
  };
}

/** What `.github/` in a project and `.copilot/` in a home folder have in common. */
function parts(base: string, files: { settings: Files; servers: Files; languages: string }): Part[] {
  const skills = { folders: [`${base}/skills`], format: skillFormat } as const;
  const contextFile = `${base}/copilot-instructions.md`;
  return [
    skillsPart(skills),
    asSkillsPart("command", skills),
    agentsPart({ folders: [`${base}/agents`, `${base}/chatmodes`] }),
    {
      ...asSkillsPart("instruction", skills),
      accepts: isConditional,
    },
    contextFilesPart({
      files: [contextFile],
      accepts: (instruction, out) =>
        !instruction.globs && !instruction.directory && out.original(instruction) === undefined,
    }),
    promptsPart<Instruction>("instruction", {
      folders: [`${base}/instructions`],
      extensions: [".instructions.md"],
      format: instructionFormat,
    }),
    copilotHooksPart({ files: [`${base}/hooks/*.json`, ...files.settings], key: ["hooks"] }, false),
    mcpPart({ files: files.servers, key: ["mcpServers"], unwrapped: true }, mcpFormat(false)),
    urlRulesPart(files.settings, contextFile),
    nativeEntriesPart({ files: [files.languages], key: ["lspServers"] }, LANGUAGE_SERVER),
    otherSettingsPart(
      { files: files.settings, key: [] },
      {
        handled: ["hooks", ...Object.values(URL_LISTS)],
        restricting: ["disabledSkills", "disabledMcpServers", "permissions", "sandbox"],
        running: ["disableAllHooks", "statusLine", "enabledPlugins", "extraKnownMarketplaces", "permissions"],
      },
    ),
  ];
}

const FOLDER_TRUST: Condition = {
  name: "folder-trust",
  concerns: ofKind("hook", "mcp", "permissions"),
  why: "Copilot CLI takes a project's hooks, servers and settings only once the user has trusted the folder.",
};

const LOCAL_SETTINGS = ".github/copilot/settings.local.json";

export const projectLayout: Layout = {
  // The rest of `.github/` is not Copilot's.
  markers: [
    ...["copilot-instructions.md", "mcp.json", "copilot/", "agents/", "chatmodes/"],
    ...["instructions/", "prompts/", "hooks/", "skills/"],
  ].map((path) => `.github/${path}`),
  sensitive: [LOCAL_SETTINGS],
  support: ".github/copilot/packages",
  parts: [
    ...parts(".github", {
      settings: [".github/copilot/settings.json", LOCAL_SETTINGS],
      // Where a project has both, only the first is loaded.
      servers: [".mcp.json", ".github/mcp.json"],
      languages: ".github/lsp.json",
    }),
    importOnly(
      promptsPart<Command>("command", {
        folders: [".github/prompts"],
        extensions: [".prompt.md"],
        format: promptFormat,
      }),
    ),
  ],
  finish: (out) => noteConditions(out, [FOLDER_TRUST, HOOK_OUTPUT]),
};

export const homeLayout: Layout = {
  markers: [".copilot/"],
  personal: [
    ...["config.json", "permissions-config.json", "command-history-state.json", "session-store.db"],
    ...["session-state/", "history-session-state/", "logs/", "mcp-oauth-config/", "mcp-secrets/"],
    ...["installed-plugins/", "plugin-data/", "pkg/", "ide/"],
  ].map((path) => `.copilot/${path}`),
  support: ".copilot/packages",
  parts: parts(".copilot", {
    settings: [".copilot/settings.json"],
    servers: [".copilot/mcp-config.json"],
    languages: ".copilot/lsp-config.json",
  }),
  finish: (out) => noteConditions(out, [HOOK_OUTPUT]),
};

import { type FileSet, resolvePath } from "@/lib/core/files/file-set";
import type { Limits } from "@/lib/core/limits";
import { isRecord } from "@/lib/core/text/data-formats";
import { duration, flag, list, template, text } from "../kit/fields/codecs";
import { STANDARD_SKILL_FIELDS } from "../kit/fields/skill-fields";
import { DOLLAR_ENV, word } from "../kit/fields/syntax";
import type { Harness, Layout, Part } from "../kit/harness";
import { contextFilesPart } from "../kit/parts/context-files";
import { PROJECT_ROOT } from "../kit/parts/global-servers";
import { type McpFormat, mcpPart, standardMcpFields } from "../kit/parts/mcp";
import { otherSettingsPart } from "../kit/parts/native";
import { readingPart } from "../kit/parts/part-variants";
import { skillsPart } from "../kit/parts/skills";
import { recordAt } from "../kit/read/file-contents";
import { agentPlugins } from "../targets/agent-plugins";
import { agentPluginsMcp } from "../targets/agent-plugins/mcp";
import { EXPORT_INVENTORY } from "./exchange";
import { AGENTS_CONFIG, AGENTS_LOCAL } from "./paths";

const syntax = { project: word(PROJECT_ROOT), env: DOLLAR_ENV };

export const agentsServerFormat: McpFormat = {
  types: { stdio: "stdio", http: "http", sse: "sse" },
  untyped: ["stdio", "http"],
  fields: {
    ...standardMcpFields(syntax),
    cwd: template("cwd", syntax),
    headersCommand: template("headersHelper", syntax),
    timeoutMs: duration("timeout", "ms"),
    startupTimeoutMs: duration("connectTimeout", "ms"),
    includeTools: list("tools", { keepEmpty: true }),
    excludeTools: list("disabledTools"),
    disabled: flag("enabled", false),
    description: text("description"),
  },
  unfold({ transport, label, requiredEnv, bearerTokenEnvVar, ...entry }) {
    const bearer = typeof bearerTokenEnvVar === "string" && {
      headers: {
        Authorization: `Bearer \${${bearerTokenEnvVar}}`,
        ...(isRecord(entry.headers) && entry.headers),
      },
    };
    const allTools = Array.isArray(entry.tools) && entry.tools.includes("*") && { tools: null };
    return { type: transport, description: label, ...entry, ...bearer, ...allTools };
  },
};

const instructions: Part = {
  paths: ["AGENTS.md"],
  fields: [],
  read(reader) {
    const named = reader.config(AGENTS_CONFIG)?.at("instructions", "path").text;
    const path = resolvePath("", named ?? "") || "AGENTS.md";
    contextFilesPart({ files: [path], nested: true }).read(reader);
  },
};

const skills = (folder: string) =>
  skillsPart({ folders: [folder], nested: true, format: { fields: STANDARD_SKILL_FIELDS } });

const project: Layout = {
  // The local file is a marker so that it is known for what it is, whichever harness claims the folder.
  markers: [AGENTS_CONFIG, AGENTS_LOCAL],
  personal: [AGENTS_LOCAL, ".agents/mcp_config.json", ".agents/generated/", ".agents/plugin-data/"],
  parts: [
    skills(".agents/skills"),
    instructions,
    mcpPart({ files: [AGENTS_CONFIG], key: ["mcp", "servers"] }, agentsServerFormat),
    otherSettingsPart(
      { files: [AGENTS_CONFIG], key: [] },
      {
        // These say how one project is kept in step, which is no part of what it shares.
        handled: [
          ...["schemaVersion", "instructions", "integrations", "syncMode", "mcp.servers", "workspace"],
          ...["lastSync", "lastSyncSourceHash"],
        ],
      },
    ),
  ],
};

/** The paths that an export lists, and the inventory itself. */
function inventoryOf(tree: FileSet, limits: Limits): string[] | undefined {
  const files = recordAt(tree, EXPORT_INVENTORY, limits)?.files;
  return isRecord(files)
    ? [EXPORT_INVENTORY, ...Object.keys(files).map((path) => path.normalize("NFC"))]
    : undefined;
}

const inventory = readingPart((reader) => {
  const entries = (reader.config(EXPORT_INVENTORY)?.at("files").entries() ?? []).map(([listed, node]) => {
    const path = resolvePath("", listed);
    const file = path === undefined ? undefined : reader.tree.get(path);
    return { listed, node, path, file, matches: file !== undefined && node.text?.endsWith(file.sha256) };
  });
  // The inventory does not name its algorithm, so digests are compared only once one of them proves it.
  const isSha256 = entries.some(({ matches }) => matches);
  const fix = "Export the package again.";
  for (const { listed, node, path, file, matches } of entries) {
    if (path === undefined)
      reader.report("error", "path_outside_package", node.source, `${listed} is outside the package.`, fix);
    else if (!file)
      reader.report("warning", "missing_path", node.source, `${listed} was exported, but is not here.`, fix);
    else if (isSha256 && !matches)
      reader.report(
        "warning",
        "changed_since_export",
        node.source,
        `${listed} has changed since it was exported.`,
        fix,
      );
  }
});

/** An Agent Plugins package in which `${VAR}` names a variable, though that format would leave it as text. */
const exported: Layout = {
  markers: [EXPORT_INVENTORY],
  lists: inventoryOf,
  manifest: agentPlugins.layouts.plugin?.manifest,
  parts: [
    skills("skills"),
    mcpPart({ files: ["mcp.json"], key: ["mcpServers"] }, agentPluginsMcp({ env: DOLLAR_ENV })),
    inventory,
  ],
};

/** One source of truth for several tools. Packages arrive in it; it is not a target. */
export const agentsFolder: Harness = {
  id: "agents-folder",
  title: "The .agents folder",
  facts: [],
  layouts: { plugin: exported, project },
};

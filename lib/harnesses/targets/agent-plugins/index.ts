import type { FileSet } from "@/lib/core/files/file-set";
import { isRecord } from "@/lib/core/text/data-formats";
import { read, tried } from "@/lib/harnesses/kit/facts";
import { STANDARD_SKILL_FIELDS } from "@/lib/harnesses/kit/fields/skill-fields";
import type { Harness, Part } from "@/lib/harnesses/kit/harness";
import { COMMON_METADATA } from "@/lib/harnesses/kit/manifest";
import { mcpPart } from "@/lib/harnesses/kit/parts/mcp";
import { skillsPart } from "@/lib/harnesses/kit/parts/skills";
import { reportCommands } from "@/lib/harnesses/kit/read/embedded-runs";
import { textAt } from "@/lib/harnesses/kit/read/file-contents";
import { declared } from "@/lib/harnesses/kit/read/locations";
import { draftHooks } from "./draft-hooks";
import { mcpFormat } from "./mcp";
import { declaredVersion, MCP_SCHEMA, schemaUrl } from "./schemas";

const MANIFEST = "plugin.json";

export function isAgentPlugin(tree: FileSet): boolean {
  return /agent-plugins\.org\\?\/schemas/.test(textAt(tree, MANIFEST));
}

/** A client keeps its own files in a top-level folder named after its reverse domain. */
function isInNamespace(path: string): boolean {
  return /^[a-z]{2,}(\.[a-z0-9-]+)+\//.test(path);
}

/** What single clients add to the format: `extensions` in the manifest, and their folders. */
const extensions: Part = {
  paths: [],
  fields: [],
  read(reader) {
    const when = "As the client that this extension is for decides";
    for (const [name, node] of declared(reader, "extensions").flatMap((map) => map.entries())) {
      if (!isRecord(node.value)) continue;
      const restricts = node.at("hooks").exists || undefined;
      reader.addNative({ kind: "extension", name, source: node.source, restricts }, node);
      reportCommands(reader, node.at("hooks"), "hook", when);
      for (const path of node
        .at("hooks")
        .items()
        .flatMap((item) => item.text?.replace(/^\.\//, "") ?? [])) {
        const hooks = reader.config(path);
        reader.definitions.delete(path);
        if (hooks) reportCommands(reader, hooks, "hook", when);
      }
    }
    for (const { path } of reader.tree.files.filter((file) => isInNamespace(file.path))) {
      const isHooks = path.endsWith("hooks.json");
      reader.addNative({
        kind: "extension",
        name: path,
        source: { path, line: 1 },
        restricts: isHooks || undefined,
      });
      const config = isHooks || path.endsWith("lsp.json") ? reader.config(path) : undefined;
      if (config) reportCommands(reader, config, isHooks ? "hook" : "lsp", when);
    }
  },
  keep(item, out) {
    if (item.kind !== "extension") return false;
    const value = out.original(item)?.node.value;
    const file = out.input.tree.get(item.source.path);
    if (value) out.edit({ op: "set", file: MANIFEST, key: ["extensions", item.name], value });
    else if (file && isInNamespace(file.path)) out.copy(file);
    else return false;
    return true;
  },
};

export const agentPlugins: Harness = {
  id: "agent-plugins",
  title: "Agent Plugins",
  order: 900,
  facts: [
    read(
      "Components",
      "Version 1.0.0 has skills and MCP servers only. The hooks of the 1.1 draft are listed and stay in this format, but reach no harness.",
    ),
    read(
      "Secrets",
      "The format has no way to refer to the user's environment variables, so a server that needs a secret is left out.",
    ),
    tried("Clients", "Codex and Copilot CLI load its skills and servers; Claude Code only its skills."),
  ],
  triedOn: "Codex 0.177.3, Copilot CLI 1.0.102, Claude Code 2.1.358",
  layouts: {
    plugin: {
      markers: [MANIFEST],
      confirms: isAgentPlugin,
      resembles: (tree) => tree.has(MANIFEST) && (tree.has("skills/") || tree.has("mcp.json")),
      strict: true,
      reserves: isInNamespace,
      manifest: {
        paths: [MANIFEST],
        fields: COMMON_METADATA,
        finish: (manifest, out) => ({
          $schema: schemaUrl("plugin", declaredVersion(out.input.manifests[0])),
          ...manifest,
        }),
      },
      parts: [
        skillsPart({ folders: ["skills"], format: { fields: STANDARD_SKILL_FIELDS, strict: true } }),
        mcpPart({ files: ["mcp.json"], key: ["mcpServers"] }, mcpFormat, {
          $schema: MCP_SCHEMA,
        }),
        extensions,
        draftHooks,
      ],
      finish(out) {
        if (!out.edits.some(({ file }) => file === "mcp.json")) return;
        const value = schemaUrl("mcp", declaredVersion(out.input.manifests[0]));
        out.edit({ op: "set", file: "mcp.json", key: ["$schema"], value });
      },
    },
  },
};

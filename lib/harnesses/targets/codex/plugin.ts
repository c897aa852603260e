import type { FileSet } from "@/lib/core/files/file-set";
import type { Command, McpServer } from "@/lib/core/model/schema";
import type { Layout, Part } from "@/lib/harnesses/kit/harness";
import { COMMON_METADATA } from "@/lib/harnesses/kit/manifest";
import { hooksPart } from "@/lib/harnesses/kit/parts/hooks";
import { mcpPart } from "@/lib/harnesses/kit/parts/mcp";
import { nativeEntriesPart } from "@/lib/harnesses/kit/parts/native";
import { importOnly, readIf, readingPart } from "@/lib/harnesses/kit/parts/part-variants";
import { promptsPart } from "@/lib/harnesses/kit/parts/prompts";
import { textAt } from "@/lib/harnesses/kit/read/file-contents";
import type { Reader } from "@/lib/harnesses/kit/read/reader";
import { addsContext, type Condition, noteConditions, ofKind } from "@/lib/harnesses/kit/write/conditions";
import { isAgentPlugin } from "../agent-plugins";
import { draftHooks } from "../agent-plugins/draft-hooks";
import { mcpFormat as portableMcpFormat } from "../agent-plugins/mcp";
import { hookFormat, promptFormat } from "./formats";
import { mcpFormat } from "./mcp";
import { skillParts } from "./skills";

const MANIFEST = ".codex-plugin/plugin.json";
/** An Agent Plugins manifest, which speaks to Codex under `extensions["com.openai"]`. */
const PORTABLE = "plugin.json";

export const HOOK_CONDITIONS: readonly Condition[] = [
  {
    name: "hook-trust",
    concerns: ofKind("hook"),
    why: "Codex skips a hook until the user trusts it under /hooks, and may ask again after each update.",
  },
  {
    name: "hook-output",
    concerns: addsContext,
    why: "Codex gives the model about 2,500 tokens of what a hook adds.",
  },
];

function addressesCodex(tree: FileSet): boolean {
  return isAgentPlugin(tree) && textAt(tree, PORTABLE).includes('"com.openai"');
}

const isPortable = (reader: Reader) => reader.manifests[0]?.path === PORTABLE && isAgentPlugin(reader.tree);
const isOwnLayout = (reader: Reader) => !isPortable(reader);

const hooks = hooksPart(
  { files: ["hooks/hooks.json"], key: ["hooks"], manifestKey: "hooks", replaces: true },
  hookFormat("plugin"),
);

/** The hooks that a portable manifest names. It has no default place for them. */
const portableHooks = readingPart((reader) => {
  reader.manifestKeys.add("extensions");
  const [manifest] = reader.manifests;
  const overlay = manifest?.at("extensions", "com.openai");
  if (!manifest || !overlay?.at("hooks").exists) return;
  reader.manifests[0] = overlay;
  hooks.read(reader);
  reader.manifests[0] = manifest;
});

const ownServers = mcpPart(
  { files: [".mcp.json"], key: ["mcpServers"], manifestKey: "mcpServers", replaces: true, unwrapped: true },
  mcpFormat(true),
);

const servers: Part<McpServer> = {
  ...ownServers,
  repair(server, out) {
    ownServers.repair?.(server, out);
    const { source } = server;
    const parsed = out.original(server)?.node.unreshaped;
    if (source.path === "mcp.json" || !/\$\{|"headers":/.test(JSON.stringify(parsed ?? ""))) return;
    const why = "Codex gets this server as it is, and neither fills in variables nor reads `headers`.";
    const fix = "Use cwd, env_vars, http_headers and bearer_token_env_var, or remove the Codex manifest.";
    out.note(server, undefined, { code: "placeholders", outcome: "dropped", why, fix });
  },
};

const markdownCommands = promptsPart<Command>("command", {
  folders: ["commands"],
  manifestKey: "commands",
  format: promptFormat,
});

/** Codex turns simple commands into skills when it installs a plugin, and skips the rest without a word. */
const commands: Part<Command> = {
  ...importOnly(markdownCommands),
  repair(command, out) {
    const { body = "" } = out.original(command) ?? {};
    const isSimple = body.length <= 4000 && !/\$ARGUMENTS|\$\d|\{\{|!`|(^|\s)@\S/.test(body);
    if (command.description !== undefined && isSimple) return markdownCommands.repair?.(command, out);
    const why =
      "Codex skips a command that lacks a description, is long, or takes arguments, files or output.";
    out.lose(command, undefined, { why, fix: "Make it a skill." });
  },
};

const asSkills = skillParts({ folders: ["skills"], manifestKey: "skills" });

export const pluginLayout: Layout = {
  markers: [MANIFEST, PORTABLE],
  confirms: (tree) => tree.has(MANIFEST) || addressesCodex(tree),
  // Beside a portable manifest Codex runs none of the hooks of its own.
  shadowedBy: [PORTABLE],
  manifest: {
    paths: [MANIFEST, PORTABLE],
    fields: COMMON_METADATA,
    inert: ["interface"],
  },
  parts: [
    asSkills.skills,
    readIf(isOwnLayout, commands),
    asSkills.commands,
    asSkills.instructions,
    readIf(isOwnLayout, hooks),
    readIf(isPortable, portableHooks),
    readIf(isPortable, draftHooks),
    readIf(isOwnLayout, servers),
    readIf(isPortable, importOnly(mcpPart({ files: ["mcp.json"], key: ["mcpServers"] }, portableMcpFormat))),
    nativeEntriesPart(
      { files: [".app.json"], key: ["apps"], manifestKey: "apps", replaces: true },
      { kind: "hosted-connector" },
    ),
  ],
  finish: (out) => noteConditions(out, HOOK_CONDITIONS),
};

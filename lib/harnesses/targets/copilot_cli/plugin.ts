import type { FileSet } from "@/lib/core/files/file-set";
import type { Agent, Command, Instruction } from "@/lib/core/model/schema";
import type { Layout, Part } from "@/lib/harnesses/kit/harness";
import { COMMON_METADATA } from "@/lib/harnesses/kit/manifest";
import { withRestrictionsInWords } from "@/lib/harnesses/kit/parts/guidance";
import { mcpPart } from "@/lib/harnesses/kit/parts/mcp";
import { LANGUAGE_SERVER, nativeEntriesPart } from "@/lib/harnesses/kit/parts/native";
import { importOnly, readIf } from "@/lib/harnesses/kit/parts/part-variants";
import { isLocalAgent, promptsPart } from "@/lib/harnesses/kit/parts/prompts";
import { asSkillsPart, skillsPart } from "@/lib/harnesses/kit/parts/skills";
import type { FolderLocation } from "@/lib/harnesses/kit/read/locations";
import type { Reader } from "@/lib/harnesses/kit/read/reader";
import { addsContext, type Condition, noteConditions } from "@/lib/harnesses/kit/write/conditions";
import { isAgentPlugin } from "../agent-plugins";
import { draftHooks } from "../agent-plugins/draft-hooks";
import { mcpFormat as portableMcpFormat } from "../agent-plugins/mcp";
import { agentFormat, commandFormat, instructionFormat, mcpFormat, skillFormat } from "./formats";
import { copilotHooksPart } from "./hooks";

const OWN_MANIFESTS = [".plugin/plugin.json", ".github/plugin/plugin.json"] as const;
/** Several formats claim this one. Beside an Agent Plugins manifest, Copilot's files are in its namespace. */
const ROOT_MANIFEST = "plugin.json";
const NAMESPACE = "com.github.copilot";

export const HOOK_OUTPUT: Condition = {
  name: "hook-output",
  concerns: addsContext,
  why: "Copilot CLI gives the model about 10 KB of what a hook adds.",
};

export function agentsPart(location: FolderLocation): Part<Agent> {
  return withRestrictionsInWords(
    promptsPart<Agent>("agent", {
      ...location,
      extensions: [".agent.md", ".chatmode.md", ".md"],
      format: agentFormat,
      accepts: isLocalAgent,
    }),
  );
}

function isForCopilot(tree: FileSet): boolean {
  if (OWN_MANIFESTS.some((path) => tree.has(path))) return true;
  if (isAgentPlugin(tree)) return tree.has(`${NAMESPACE}/`);
  return tree.under("agents").some(({ path }) => path.endsWith(".agent.md"));
}

const isPortable = (reader: Reader) =>
  reader.manifests[0]?.path === ROOT_MANIFEST && isAgentPlugin(reader.tree);
const named = (manifestKey: string) => ({ manifestKey, replaces: true });
const hooksIn = (file: string) =>
  copilotHooksPart({ files: [file], key: ["hooks"], ...named("hooks") }, true);
/** `hooks.json` and the manifest's key each hide `hooks/hooks.json`. */
const usesHooksFolder = ({ tree, manifests }: Reader) =>
  !tree.has("hooks.json") && !manifests.some((manifest) => manifest.at("hooks").exists);

const skills = { folders: ["skills"], manifestKey: "skills", nested: true, format: skillFormat } as const;

const ownParts: Part[] = [
  promptsPart<Command>("command", {
    folders: ["commands"],
    ...named("commands"),
    flat: true,
    format: commandFormat,
  }),
  agentsPart({ folders: ["agents"], ...named("agents") }),
  // A plugin has no always-on text.
  asSkillsPart("instruction", skills),
  hooksIn("hooks.json"),
  readIf(usesHooksFolder, importOnly(hooksIn("hooks/hooks.json"))),
  mcpPart(
    {
      files: [".mcp.json", ".github/mcp.json"],
      key: ["mcpServers"],
      ...named("mcpServers"),
      unwrapped: true,
    },
    mcpFormat(true),
  ),
  nativeEntriesPart(
    { files: ["lsp.json", ".github/lsp.json"], key: ["lspServers"], ...named("lspServers"), unwrapped: true },
    LANGUAGE_SERVER,
  ),
];

const portableParts: Part[] = [
  promptsPart<Command>("command", { folders: [`${NAMESPACE}/commands`], flat: true, format: commandFormat }),
  agentsPart({ folders: [`${NAMESPACE}/agents`] }),
  promptsPart<Instruction>("instruction", {
    folders: [`${NAMESPACE}/rules`],
    extensions: [".instructions.md", ".md"],
    format: instructionFormat,
  }),
  copilotHooksPart({ files: [`${NAMESPACE}/hooks/hooks.json`], key: ["hooks"] }, true),
  mcpPart({ files: ["mcp.json"], key: ["mcpServers"] }, portableMcpFormat),
  draftHooks,
  nativeEntriesPart(
    { files: [`${NAMESPACE}/lsp.json`], key: ["lspServers"], unwrapped: true },
    LANGUAGE_SERVER,
  ),
];

export const pluginLayout: Layout = {
  markers: [...OWN_MANIFESTS, ROOT_MANIFEST],
  confirms: isForCopilot,
  shadowedBy: [ROOT_MANIFEST],
  manifest: { paths: [...OWN_MANIFESTS, ROOT_MANIFEST], fields: COMMON_METADATA },
  parts: [
    skillsPart(skills),
    ...ownParts.map((part) => readIf((reader) => !isPortable(reader), part)),
    ...portableParts.map((part) => readIf(isPortable, importOnly(part))),
  ],
  finish: (out) => noteConditions(out, [HOOK_OUTPUT]),
};

import { isWithin, resolvePath, withoutExtension } from "@/lib/core/files/file-set";
import type { Agent, Command } from "@/lib/core/model/schema";
import { type DataRecord, isRecord, withoutUndefined } from "@/lib/core/text/data-formats";
import type { Layout, Part } from "@/lib/harnesses/kit/harness";
import { COMMON_METADATA } from "@/lib/harnesses/kit/manifest";
import { changingServers, withPathsFromRoot } from "@/lib/harnesses/kit/parts/fallbacks";
import { hooksPart } from "@/lib/harnesses/kit/parts/hooks";
import { mcpPart } from "@/lib/harnesses/kit/parts/mcp";
import {
  LANGUAGE_SERVER,
  nativeEntriesPart,
  nativeFilesPart,
  otherSettingsPart,
} from "@/lib/harnesses/kit/parts/native";
import { readingPart } from "@/lib/harnesses/kit/parts/part-variants";
import { isLocalAgent, promptsPart, readPrompt } from "@/lib/harnesses/kit/parts/prompts";
import { asSkillsPart, skillsPart } from "@/lib/harnesses/kit/parts/skills";
import { declared, namedPath } from "@/lib/harnesses/kit/read/locations";
import type { Writer } from "@/lib/harnesses/kit/write/writer";
import { dependenciesPart, noteDependencies } from "./dependencies";
import { claudeFormats, ruleFormat } from "./formats";
import { modsPart } from "./mods";

export const MANIFEST = ".claude-plugin/plugin.json";
const HOOKS = "hooks/hooks.json";

const formats = claudeFormats(true);
const skills = { folders: ["skills"], manifestKey: "skills", atRoot: true, format: formats.skill } as const;

/** `commands` in a manifest may map names to a `source` file or to inline `content`. */
const mappedCommands: Part<Command> = {
  kind: "command",
  paths: [],
  fields: [],
  read(reader) {
    for (const [name, node] of declared(reader, "commands").flatMap((map) => map.entries())) {
      const path = namedPath(reader, node.at("source"), node);
      const { source: _, content, argumentHint, ...keys } = node.record;
      const inline = {
        node: node.with({ ...keys, "argument-hint": argumentHint ?? null }),
        body: String(content ?? ""),
        bodyLine: node.source.line,
      };
      const file = path === undefined ? inline : reader.markdown(path);
      if (!file) continue;
      const merged =
        file === inline ? file : { ...file, node: file.node.with({ ...file.node.record, ...keys }) };
      readPrompt<Command>(reader, "command", merged, withoutExtension(name), { format: formats.command });
    }
  },
};

const isAgentFolder = (entry: unknown): entry is string =>
  typeof entry === "string" && !entry.endsWith(".md");

/** The manifest's `agents`, with each folder replaced by the agents in it. */
function agentFiles(named: unknown, out: Writer): unknown {
  const entries: unknown[] = [named].flat();
  if (!entries.some(isAgentFolder)) return named;
  const paths = out.input.model.components.flatMap(({ kind, source }) =>
    kind === "agent" ? source.path : [],
  );
  const files = entries.flatMap((entry) => {
    if (!isAgentFolder(entry)) return [entry];
    const folder = resolvePath("", entry);
    return paths.filter((path) => folder !== undefined && isWithin(path, folder)).map((path) => `./${path}`);
  });
  return [...new Set(files)];
}

function noteAgentFolders(out: Writer): void {
  const named = out.input.manifests[0]?.at("agents");
  const isOwn = out.input.model.sourceHarness === out.harness.id;
  if (!isOwn || !named || ![named.value].flat().some(isAgentFolder)) return;
  const why = "Claude Code refuses a folder under `agents`, so the manifest names each file in it.";
  out.note({ kind: "package", name: "manifest", source: named.source }, "agents", {
    outcome: "adapted",
    why,
  });
}

/** It loads the usual hooks file by itself, and reports an error if the manifest names that too. */
function otherHooks(named: unknown): unknown {
  const isOther = (entry: unknown) => typeof entry !== "string" || resolvePath("", entry) !== HOOKS;
  if (!Array.isArray(named)) return isOther(named) ? named : undefined;
  return named.some(isOther) ? named.filter(isOther) : undefined;
}

/** Claude Code refuses a whole plugin over a bad `author` or `homepage`, or a folder under `agents`. */
function loadable(manifest: DataRecord, out: Writer): DataRecord {
  const { agents, author, homepage, repository } = manifest;
  return withoutUndefined({
    ...manifest,
    dependencies: undefined,
    agents: agentFiles(agents, out),
    hooks: otherHooks(manifest.hooks),
    author:
      typeof author === "string" ? { name: author } : isRecord(author) && author.name ? author : undefined,
    homepage: typeof homepage === "string" && URL.canParse(homepage) ? homepage : undefined,
    repository: isRecord(repository) ? repository.url : repository,
  });
}

export const pluginLayout: Layout = {
  markers: [MANIFEST],
  // The manifest is optional.
  resembles: (tree) =>
    tree.has(HOOKS) ||
    (tree.has(".mcp.json") && tree.has("skills/")) ||
    ["commands", "agents"].some((folder) =>
      tree.under(folder).some(({ path }) => /^\w+\/(?!readme\.)[^/]+\.md$/i.test(path)),
    ),
  manifest: {
    paths: [MANIFEST],
    fields: ["displayName", ...COMMON_METADATA],
    inert: ["metadata"],
    finish: loadable,
  },
  finish(out) {
    noteAgentFolders(out);
    noteDependencies(out);
  },
  parts: [
    skillsPart(skills),
    promptsPart<Command>("command", {
      folders: ["commands"],
      manifestKey: "commands",
      replaces: true,
      format: formats.command,
    }),
    mappedCommands,
    dependenciesPart,
    promptsPart<Agent>("agent", {
      folders: ["agents"],
      manifestKey: "agents",
      replaces: true,
      format: formats.agent,
      accepts: isLocalAgent,
    }),
    // A plugin has no always-on text: Claude Code does not load its CLAUDE.md.
    asSkillsPart("instruction", { ...skills, format: { ...formats.skill, needsDescription: true } }),
    {
      ...promptsPart("instruction", { folders: ["conventions"], format: ruleFormat }),
      write: undefined,
      paths: [],
    },
    hooksPart({ files: [HOOKS], key: ["hooks"], manifestKey: "hooks", unwrapped: true }, formats.hooks),
    modsPart(HOOKS),
    changingServers(
      mcpPart(
        { files: [".mcp.json"], key: ["mcpServers"], manifestKey: "mcpServers", unwrapped: true },
        formats.mcp,
      ),
      withPathsFromRoot,
    ),
    nativeEntriesPart(
      { files: [".lsp.json"], key: ["lspServers"], manifestKey: "lspServers", unwrapped: true },
      LANGUAGE_SERVER,
    ),
    nativeEntriesPart(
      { files: ["monitors/monitors.json"], key: [], manifestKey: "experimental.monitors", replaces: true },
      { kind: "monitor", runs: "Runs in the background of each session" },
    ),
    nativeFilesPart(
      { folders: ["output-styles"], manifestKey: "outputStyles", replaces: true },
      { kind: "output-style" },
    ),
    nativeFilesPart(
      { folders: ["themes"], manifestKey: "experimental.themes", replaces: true },
      { kind: "theme" },
    ),
    nativeFilesPart(
      { folders: ["workflows"], manifestKey: "workflows", replaces: true },
      { kind: "workflow", runs: "When the workflow is started" },
    ),
    {
      ...nativeFilesPart({ folders: ["bin"] }, { kind: "bin", runs: "Put on the PATH of the agent's shell" }),
      tolerates: "Claude Code also puts this on the PATH of the agent's shell.",
    },
    otherSettingsPart(
      { files: ["settings.json"], key: [], manifestKey: "settings" },
      { handled: [], running: ["subagentStatusLine"] },
    ),
    readingPart((reader) => {
      const locked = ["package-lock.json", "npm-shrinkwrap.json", "bun.lock", "bun.lockb"].find((path) =>
        reader.tree.get(path),
      );
      if (!locked || !reader.tree.get("package.json")) return;
      const when = "When the plugin is installed, without their install scripts";
      reader.runs.push({
        kind: "dependencies",
        path: "package.json",
        command: `Install the packages in ${locked}`,
        when,
      });
    }),
  ],
};

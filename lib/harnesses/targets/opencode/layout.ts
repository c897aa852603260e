import type { FileSet } from "@/lib/core/files/file-set";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { isRecord } from "@/lib/core/text/data-formats";
import { splitFrontmatter } from "@/lib/core/text/frontmatter";
import { cleanText } from "@/lib/core/text/strings";
import type { Layout, Part } from "@/lib/harnesses/kit/harness";
import { contextFilesPart } from "@/lib/harnesses/kit/parts/context-files";
import { nativeFilesPart, otherSettingsPart } from "@/lib/harnesses/kit/parts/native";
import { recordAt } from "@/lib/harnesses/kit/read/file-contents";
import { sections } from "@/lib/harnesses/kit/read/locations";
import { serversPart } from "./mcp";
import { permissionsPart } from "./permissions";
import { codeParts } from "./plugin-code";
import { agentParts, commandParts, skillParts } from "./prompts";
import { subfolders, type Variant } from "./variant";

/** Whether a path fits a glob with at most one run of `*` in its file name, which is what configs use. */
function fits(path: string, glob: string): boolean {
  const [, start, deep, end] = /^([^*]*)(\*\*\/)?\*([^*]*)$/.exec(glob) ?? [];
  if (start === undefined || end === undefined) return path === glob;
  const middle = path.slice(start.length, path.length - end.length);
  return path.startsWith(start) && path.endsWith(end) && (deep !== undefined || !middle.includes("/"));
}

/** The `instructions` list. What it names in the package is read; a URL or a file of the user's is kept. */
function listedInstructionsPart({ configFiles: files }: Variant): Part {
  return {
    paths: [],
    fields: [],
    read(reader) {
      for (const node of sections(reader, { files, key: ["instructions"] }).flatMap((list) => list.items())) {
        const glob = node.text?.replace(/^(\.|~)\//, "") ?? "";
        const paths = reader.tree.files.map(({ path }) => path).filter((path) => fits(path, glob));
        for (const path of paths)
          if (!reader.definitions.has(path)) contextFilesPart({ files: [path] }).read(reader);
        if (paths.length > 0) continue;
        reader.addNative({ kind: "instruction-source", name: String(node.value), source: node.source }, node);
        if (/^https?:/.test(glob))
          reader.runs.push({
            kind: "setting",
            ...node.source,
            command: `Fetch ${glob}`,
            when: "In every session",
          });
      }
    },
    keep(item, out) {
      if (item.kind !== "instruction-source") return false;
      out.edit({ op: "append", file: files[0], key: ["instructions"], value: item.name });
      return true;
    },
  };
}

function settingsPart({ configFiles: files, major }: Variant): Part {
  const handled = major === 1 ? ["agent", "command", "instructions"] : ["agents", "commands", "permissions"];
  const part = otherSettingsPart(
    { files, key: [] },
    {
      handled: ["mcp", "permission", "tools", ...handled],
      restricting: [
        "permissions",
        "agent",
        "mode",
        "plugin",
        "plugins",
        "enabled_providers",
        "disabled_providers",
      ],
      running: [
        "plugin",
        "plugins",
        "lsp",
        "formatter",
        "provider",
        "providers",
        "skills",
        "share",
        "shell",
        "agent",
        "command",
        "mode",
        "experimental",
      ],
    },
  );
  return {
    ...part,
    keep(item, out) {
      const node = item.kind === "setting" ? out.original(item)?.node : undefined;
      if (!node || !Array.isArray(node.value)) return part.keep?.(item, out) ?? false;
      // The user's own list stays.
      for (const value of node.value)
        out.edit({ op: "append", file: files[0], key: node.key.map(String), value });
      return true;
    },
  };
}

/** Both generations use the same folders and file names, so only their keys tell them apart. */
function isSecondGeneration(tree: FileSet, variant: Variant): boolean {
  const hasNewKeys = (path: string) => {
    const { mcp, permissions, skills, plugins, agents, commands } =
      recordAt(tree, path, DEFAULT_LIMITS) ?? {};
    const nestsServers = isRecord(mcp) && isRecord(mcp.servers) && !("type" in mcp.servers);
    return (
      nestsServers || [permissions, skills, plugins].some(Array.isArray) || [agents, commands].some(isRecord)
    );
  };
  const prompts = [...subfolders(variant, "agent"), ...subfolders(variant, "command")].flatMap((folder) =>
    tree.under(folder),
  );
  const hasNewFrontmatter = ({ bytes }: { bytes: Uint8Array }) =>
    /^(permissions:\s*(\[|- )|(subagent|disabled): true$)/m.test(
      splitFrontmatter(cleanText(bytes)).frontmatter ?? "",
    );
  return variant.configFiles.some(hasNewKeys) || prompts.some(hasNewFrontmatter);
}

/** A project's or a home folder's layout. */
export function layoutOf(variant: Variant, moreParts: readonly Part[] = []): Layout {
  const folders = variant.folders.map((folder) => `${folder}/`);
  const inProject = variant.contextFile === "AGENTS.md";
  return {
    markers: [...folders, ...variant.configFiles.filter((file) => !file.includes("/"))],
    owns: folders,
    personal: folders.flatMap((folder) => [
      `${folder}node_modules/`,
      `${folder}plans/`,
      `${folder}auth.json`,
    ]),
    support: `${variant.folders[0]}/packages`,
    parts: [
      // First, since later parts add denials of their own, and the last match wins.
      permissionsPart(variant),
      ...skillParts(variant),
      ...commandParts(variant),
      ...agentParts(variant),
      contextFilesPart({ files: [variant.contextFile], nested: inProject }),
      ...moreParts,
      ...(variant.major === 1 ? [listedInstructionsPart(variant)] : []),
      serversPart(variant),
      ...codeParts(variant),
      nativeFilesPart({ folders: [`${variant.folders[0]}/themes`] }, { kind: "theme" }),
      settingsPart(variant),
    ],
  };
}

/** The layouts of one generation of OpenCode. */
export function opencodeLayouts(generation: Pick<Variant, "major" | "hooks" | "hookEntry">) {
  const names = ["opencode.json", "opencode.jsonc"] as const;
  const confirmed = (variant: Variant): Layout => ({
    ...layoutOf(variant),
    confirms: (tree) => isSecondGeneration(tree, variant) === (variant.major === 2),
  });
  const home = ".config/opencode";
  return {
    project: confirmed({
      ...generation,
      folders: [".opencode"],
      configFiles: [...names, ...names.map((name) => `.opencode/${name}`)],
      contextFile: "AGENTS.md",
    }),
    home: confirmed({
      ...generation,
      folders: [home],
      configFiles: [`${home}/opencode.json`, `${home}/opencode.jsonc`, `${home}/config.json`],
      contextFile: `${home}/AGENTS.md`,
    }),
  };
}

import { FileSet } from "@/lib/core/files/file-set";
import { makeFile, sortByPath, type TreeFile } from "@/lib/core/files/tree";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { type DataRecord, formatOf, stringifyData } from "@/lib/core/text/data-formats";
import { joinFrontmatter, parseFrontmatter, splitFrontmatter } from "@/lib/core/text/frontmatter";
import { cleanText } from "@/lib/core/text/strings";
import { exportPackage } from "../export/export";
import type { Extension } from "../kit/extension";
import type { CatalogInput, ConnectInput, ConnectSnippet } from "../kit/harness";
import { recordOf, UNLIMITED } from "../kit/read/file-contents";
import { stampedManifest } from "../kit/write/version-stamp";
import { findHarness, HARNESSES, readAs } from "../registry";
import { withRenamedReferences } from "./renamed-references";

export interface PluginTools {
  /** Manifests only. Harnesses that keep loading what has left a catalog do take an update to this. */
  emptiedPlugin(input: { name: string; version: string; description: string }): TreeFile[];
  /** A bundle under another name, with a version that follows its new content. */
  renamePlugin(files: readonly TreeFile[], name: string): TreeFile[];
  servedVersion(files: readonly TreeFile[]): string;
}

export interface Marketplace extends PluginTools {
  catalog(input: CatalogInput): TreeFile[];
}

/** How to serve plugins to a target from one git repository, if it has marketplaces. */
export function marketplaceFor(target: string): Marketplace | undefined {
  const catalog = findHarness(target)?.catalog?.write;
  const tools = pluginToolsFor(target);
  return catalog && tools && { ...tools, catalog };
}

/** How to rename and empty a target's plugins, if they have a manifest. */
export function pluginToolsFor(target: string): PluginTools | undefined {
  const harness = findHarness(target);
  const layout = harness?.layouts.plugin;
  if (!harness || !layout?.manifest) return undefined;
  const { paths } = layout.manifest;

  const manifestOf = (files: readonly TreeFile[]): { path: string; data: DataRecord } => {
    const file = paths.map((path) => files.find((candidate) => candidate.path === path)).find(Boolean);
    const data = recordOf(file, UNLIMITED);
    if (file && data) return { path: file.path, data };
    throw new Error(`The files are not a bundle for ${harness.title}: they have no manifest.`);
  };
  return {
    emptiedPlugin({ name, version, description }) {
      const empty = readAs(
        { name, tree: new FileSet([]), limits: DEFAULT_LIMITS },
        { harness, kind: "plugin", layout },
      );
      const main = { ...empty, model: { ...empty.model, metadata: { name, description } } };
      const read = { main, readings: [main], shipped: new Map(), runs: [], findings: [] };
      return exportPackage(read, { harness, kind: "plugin", layout }).render(version).files;
    },
    renamePlugin(bundle, name) {
      const from = String(manifestOf(bundle).data.name);
      if (from === name) return [...bundle];
      const files = withRenamedReferences(bundle, { harness, kind: "plugin", layout }, { from, to: name });
      const { path, data } = manifestOf(files);
      const others = files.filter((file) => file.path !== path);
      const renamed = (version: string) =>
        makeFile(
          path,
          stringifyData({ ...data, name, ...("version" in data && { version }) }, formatOf(path)),
        );
      return sortByPath([...others, stampedManifest(others, String(data.version ?? ""), renamed)]);
    },
    servedVersion: (files) => String(manifestOf(files).data.version ?? ""),
  };
}

/** How to serve a whole collection to a target as one plugin, if that is how it subscribes. */
export function extensionFor(target: string): Extension | undefined {
  return findHarness(target)?.extension;
}

/** A served `SKILL.md` under another name. */
export function renameSkill(skillMd: Uint8Array, name: string): Uint8Array {
  const { frontmatter = "", body } = splitFrontmatter(cleanText(skillMd));
  const parsed = parseFrontmatter(frontmatter, UNLIMITED);
  if ("fault" in parsed) throw new Error(`The skill cannot be renamed: ${parsed.fault}`);
  if (parsed.value.name === name) return skillMd;
  return new TextEncoder().encode(joinFrontmatter({ ...parsed.value, name }, body));
}

/** Takes the place of a withdrawn skill for clients that would otherwise keep their copy. */
export function withdrawnSkill(name: string): { description: string; files: TreeFile[] } {
  const description = "This skill has been withdrawn and does nothing. Do not use it.";
  const body = `\nThe skill ${name} has been withdrawn from its hub. It has no instructions, and can be removed.\n`;
  return { description, files: [makeFile("SKILL.md", joinFrontmatter({ name, description }, body))] };
}

/** How to subscribe each harness to a collection. */
export function connectSnippets(input: ConnectInput): ConnectSnippet[] {
  return HARNESSES.flatMap((harness) => harness.connect?.(input) ?? []);
}

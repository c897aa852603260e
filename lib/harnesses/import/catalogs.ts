import {
  baseName,
  type FileSet,
  isWithin,
  joinPath,
  pathWithin,
  rebase,
  referenceTo,
  resolvePath,
} from "@/lib/core/files/file-set";
import { makeFile, type Skipped, type TreeFile } from "@/lib/core/files/tree";
import type { Limits } from "@/lib/core/limits";
import { ENTRY_FILE } from "@/lib/core/model/entry-file";
import { type DataRecord, stringifyData } from "@/lib/core/text/data-formats";
import { clip } from "@/lib/core/text/strings";
import type { Harness } from "../kit/harness";
import { COMMON_METADATA } from "../kit/manifest";
import type { ConfigNode } from "../kit/read/config-node";
import { checkKeys } from "../kit/read/near-keys";
import { Reader } from "../kit/read/reader";
import { HARNESSES } from "../registry";

/** Where files from outside a plugin's folder go when its marketplace entry names them. */
export const OUTSIDE = ".skillcrib/outside";

/** A marketplace's entry for a plugin that is in the upload. */
export interface MarketplaceEntry {
  readonly harness: Harness;
  readonly name?: string;
  readonly root: string;
  readonly marketplace?: string;
  readonly catalogRoot: string;
  readonly node: ConfigNode;
}

export function localSource(source: ConfigNode): string | undefined {
  if (source.text !== undefined) return /^([a-z+]+:\/\/|git@)/i.test(source.text) ? undefined : source.text;
  return [source.at("source").text, source.at("type").text].includes("local")
    ? source.at("path").text
    : undefined;
}

export function withoutCredentials(url: string): string {
  return url.replace(/\/\/[^/]*@/, "//");
}

function describeRemote(source: ConfigNode): string {
  const address =
    source.text ?? ["repo", "url", "package", "command"].map((key) => source.at(key).text).find(Boolean);
  return clip(withoutCredentials(address ?? "an unknown source"), 200);
}

interface FoundCatalog {
  readonly harness: Harness;
  readonly reader: Reader;
  readonly path: string;
  readonly catalogRoot: string;
}

function readCatalog(
  { harness, reader, path, catalogRoot }: FoundCatalog,
  skipped: Skipped[],
): MarketplaceEntry[] {
  const catalog = reader.config(path);
  if (catalog) checkKeys(reader, catalog, ["plugins"]);
  const fault = reader.findings.findLast((finding) => finding.path === path);
  if (fault)
    skipped.push({ path, code: fault.code, reason: `${path}:${fault.line}: ${fault.message} ${fault.fix}` });
  if (!catalog) return [];
  const pluginRoot = catalog.at("metadata", "pluginRoot").text;
  return catalog
    .at("plugins")
    .items()
    .flatMap((node): MarketplaceEntry[] => {
      const name = node.at("name").text;
      const skip = (problem: string) => {
        skipped.push({
          path,
          reason: `The marketplace entry ${clip(name ?? "without a name", 100)} ${problem}.`,
        });
        return [];
      };
      const source = localSource(node.at("source"));
      if (source === undefined) return skip(`is in another repository: ${describeRemote(node.at("source"))}`);
      const roots = (pluginRoot ? [`${pluginRoot}/${source}`, source] : [source]).map((candidate) =>
        resolvePath(catalogRoot, candidate),
      );
      const root = roots.find(
        (candidate) => candidate !== undefined && (candidate === "" || reader.tree.has(`${candidate}/`)),
      );
      if (root === undefined) return skip(`names ${clip(source, 200)}, which is not in the upload`);
      return [{ harness, name, root, marketplace: catalog.at("name").text, catalogRoot, node }];
    });
}

/** Each marketplace file in an upload, with the reader of the harness that it belongs to. */
export function* catalogsIn(tree: FileSet, limits: Limits): Generator<FoundCatalog> {
  const seen = new Set<string>();
  for (const harness of HARNESSES) {
    const reader = new Reader({ name: "", tree, limits }, harness, "plugin");
    // The longest first: `marketplace.json` is also the end of `.claude-plugin/marketplace.json`.
    for (const suffix of (harness.catalog?.paths ?? []).toSorted((a, b) => b.length - a.length)) {
      for (const { path } of tree.files) {
        if (seen.has(path) || !`/${path}`.endsWith(`/${suffix}`)) continue;
        const catalogRoot = path.slice(0, -suffix.length).replace(/\/$/, "");
        if (baseName(catalogRoot).startsWith(".")) continue;
        seen.add(path);
        yield { harness, reader, path, catalogRoot };
      }
    }
  }
}

/** The local entries of every marketplace in an upload. Remote and broken ones are added to `skipped`. */
export function findEntries(tree: FileSet, limits: Limits, skipped: Skipped[]): MarketplaceEntry[] {
  const entries: MarketplaceEntry[] = [];
  const listed = new Set<string>();
  for (const catalog of catalogsIn(tree, limits)) {
    const fresh = readCatalog(catalog, skipped).filter(({ root }) => !listed.has(root));
    for (const entry of fresh) {
      listed.add(entry.root);
      entries.push(entry);
    }
  }
  return entries;
}

export interface EntryFiles {
  readonly files: TreeFile[];
  /** The upload's files that were taken. */
  readonly taken: readonly TreeFile[];
}

/**
 * The files of an entry's package. `owned` are those beneath its root. An entry that is the manifest of a
 * folder which it shares, with the marketplace or with other entries, takes only what it names.
 */
export function filesOfEntry(
  entry: MarketplaceEntry,
  tree: FileSet,
  owned: readonly TreeFile[],
  shared: boolean,
): EntryFiles {
  const { harness, root, node } = entry;
  const named: string[] = [];
  const relocate = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(relocate);
    const path = typeof value === "string" ? resolvePath(root, value) : undefined;
    if (path === undefined || !isWithin(path, entry.catalogRoot)) return value;
    named.push(path);
    return `./${isWithin(path, root) ? referenceTo(root, path) : joinPath(OUTSIDE, pathWithin(path, entry.catalogRoot))}`;
  };
  const hasManifest = harness.layouts.plugin?.manifest?.paths.some((path) => tree.get(joinPath(root, path)));
  const present = (keys: readonly string[]) => keys.filter((key) => node.at(key).exists);
  const fields: DataRecord = Object.fromEntries([
    ...present(hasManifest ? [] : ["name", ...COMMON_METADATA]).map((key) => [key, node.at(key).value]),
    ...present(harness.catalog?.otherKeys ?? []).map((key) => [key, node.at(key).value]),
    ...present(harness.catalog?.componentKeys ?? []).map((key) => [key, relocate(node.at(key).value)]),
  ]);

  const picks = named.length > 0 && !hasManifest && (shared || root === entry.catalogRoot);
  const namedFiles = [...new Set(named.flatMap((path) => tree.under(path)))];
  const isLicence = (file: TreeFile) => /^licen[cs]e(\.\w+)?$/i.test(pathWithin(file.path, root));
  const runsFromRoot = ["hooks", "mcpServers"].some((key) => key in fields);
  const isScript = (file: TreeFile) => runsFromRoot && !/\.md$/i.test(file.path);
  const kept = picks ? owned.filter((file) => isLicence(file) || isScript(file)) : owned;
  const inside = [...new Set([...kept, ...namedFiles.filter((file) => isWithin(file.path, root))])];
  const outside = namedFiles.filter((file) => !isWithin(file.path, root));
  const copies = outside.map((file) => ({
    ...file,
    path: joinPath(OUTSIDE, pathWithin(file.path, entry.catalogRoot)),
  }));
  const defines = Object.keys(fields).length > 0 || !hasManifest;
  const added = defines
    ? [...copies, makeFile(ENTRY_FILE, stringifyData({ harness: harness.id, ...fields }, "json"))]
    : [];
  const replaced = new Set(added.map((file) => file.path));
  const own = inside.filter((file) => !replaced.has(pathWithin(file.path, root)));
  return { files: [...rebase(own, root), ...added], taken: [...own, ...outside] };
}

import { resolvePath } from "@/lib/core/files/file-set";
import { mapValues } from "@/lib/core/lists";
import { ENTRY_FILE } from "@/lib/core/model/entry-file";
import type { Metadata } from "@/lib/core/model/schema";
import { type DataRecord, isRecord, withoutUndefined } from "@/lib/core/text/data-formats";
import { clip } from "@/lib/core/text/strings";
import type { Manifest } from "./harness";
import type { ConfigNode } from "./read/config-node";
import { MISSING_PATH_FIX } from "./read/locations";
import { checkKeys } from "./read/near-keys";
import type { Reader } from "./read/reader";
import type { Reading } from "./read/reading";

export const COMMON_METADATA = [
  "version",
  "description",
  "author",
  "homepage",
  "repository",
  "license",
  "keywords",
] as const;

const DESCRIPTIVE_KEYS = [
  "$schema",
  "name",
  "displayName",
  "category",
  "tags",
  "harness",
  ...COMMON_METADATA,
];

function readAuthor(node: ConfigNode): Metadata["author"] {
  const [, name, email] = /^([^<]*)(?:<([^>]*)>)?/.exec(node.text ?? "") ?? [];
  const author = withoutUndefined({
    name: name?.trim() || node.at("name").text,
    email: email ?? node.at("email").text,
    url: node.at("url").text,
  });
  return Object.keys(author).length > 0 ? author : undefined;
}

function readMetadata(node: ConfigNode): Partial<Metadata> {
  const text = (key: string) => node.at(key).text?.trim() || undefined;
  const version = node.at("version").value;
  const keywords = node.at("keywords").texts();
  return withoutUndefined({
    displayName: text("displayName"),
    version: typeof version === "number" ? String(version) : text("version"),
    description: text("description"),
    author: readAuthor(node.at("author")),
    homepage: text("homepage"),
    repository: text("repository") ?? node.at("repository", "url").text,
    license: text("license"),
    keywords: keywords.length > 0 ? keywords : undefined,
  });
}

export function readManifest(reader: Reader, manifest: Manifest): void {
  const path = manifest.paths.find((candidate) => reader.tree.get(candidate));
  const own = path === undefined ? undefined : reader.config(path);
  if (path !== undefined && !own) reader.addUnreadable({ path, line: 1 });
  const entry = reader.config(ENTRY_FILE);
  for (const node of [own, entry?.at("harness").text === reader.harness.id ? entry : undefined]) {
    if (!node || !isRecord(node.value)) continue;
    reader.manifests.push(node);
    reader.metadata = { ...readMetadata(node), ...reader.metadata };
  }
}

export const PART_KEYS = ["skills", "agents", "commands", "prompts", "instructions", "rules", "hooks"];

/** The paths that a manifest names under `extensions.<vendor>`, where no harness looks for them. */
export function partsInExtensions(manifest: ConfigNode): ConfigNode[] {
  return manifest
    .at("extensions")
    .entries()
    .flatMap(([, vendor]) => PART_KEYS.flatMap((key) => vendor.at(key).items()))
    .filter(({ text }) => text !== undefined);
}

/** Lists the manifest's remaining keys, so that a target which loses them says so. */
export function noteOtherManifestKeys(reader: Reader, manifest: Manifest): void {
  const known = [...DESCRIPTIVE_KEYS, ...reader.manifestKeys, ...(manifest.inert ?? [])];
  for (const node of reader.manifests) {
    checkKeys(reader, node, known);
    for (const { text = "", source } of partsInExtensions(node)) {
      if (reader.tree.has(resolvePath("", text) ?? text)) continue;
      const message = `The manifest names ${clip(text, 200)}, which is not in the package.`;
      reader.report("warning", "missing_path", source, message, MISSING_PATH_FIX);
    }
  }
  for (const [name, node] of reader.manifests.flatMap((root) => root.entries())) {
    if (node.exists && !known.includes(name))
      reader.addNative({ kind: "manifest", name, source: node.source }, node);
  }
}

export function metadataFor(manifest: Manifest, metadata: Metadata): DataRecord {
  return withoutUndefined(
    Object.fromEntries(["name" as const, ...manifest.fields].map((key) => [key, metadata[key]])),
  );
}

/** A plugin's own manifest with its metadata in the documented types, and each path starting with `./`. */
export function withAcceptedValues(manifest: DataRecord, { namedPaths, model }: Reading): DataRecord {
  const paths = new Set(namedPaths.map(({ entry }) => entry.text));
  const pathKeys = new Set(namedPaths.map(({ entry }) => entry.key[0]));
  const relative = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(relative);
    return typeof value === "string" && paths.has(value) && !/^\.(\/|$)/.test(value) ? `./${value}` : value;
  };
  const accepted = (value: unknown, key: string) => {
    if (key === "keywords") return Array.isArray(value) ? value.map(String) : model.metadata.keywords;
    if (key === "description" || key === "license") return typeof value === "string" ? value : undefined;
    // A context file is named by its bare name.
    return pathKeys.has(key) && !key.endsWith("Name") ? relative(value) : (value ?? undefined);
  };
  return withoutUndefined(mapValues(manifest, accepted));
}

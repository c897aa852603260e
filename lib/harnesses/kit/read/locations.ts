import { baseName, parentOf, resolvePath } from "@/lib/core/files/file-set";
import type { ConfigNode } from "./config-node";
import { checkKeys } from "./near-keys";
import type { Reader } from "./reader";

interface Overridable {
  /** The manifest key that names more locations, or holds the definitions themselves. */
  readonly manifestKey?: string;
  /** The manifest's locations replace the default ones rather than adding to them. */
  readonly replaces?: boolean;
}

/** Where files of one kind live. Exports go to the first folder. */
export interface FolderLocation extends Overridable {
  readonly folders: readonly [string, ...string[]];
}

/** Where a section of a config file lives. Exports go to the first file. */
export interface ConfigLocation extends Overridable {
  /** A name such as `hooks/*.json` reads every match, and writes one file named after the package. */
  readonly files: readonly [string, ...string[]];
  readonly key: readonly string[];
  /** A file may also hold the section alone, without the key around it. */
  readonly unwrapped?: boolean;
}

export function folderPaths(location: FolderLocation): string[] {
  return location.folders.map((folder) => `${folder}/`);
}

export function configPaths(location: ConfigLocation): string[] {
  return location.files.map((file) => (file.includes("*") ? `${parentOf(file)}/` : file));
}

export function configFile(location: ConfigLocation, packageName: string): string {
  return location.files[0].replace("*", packageName);
}

/** The values that the manifest and the marketplace entry give for a key. */
export function declared(reader: Reader, key: string | undefined): ConfigNode[] {
  if (key === undefined) return [];
  reader.manifestKeys.add(key.split(".")[0] ?? key);
  return reader.manifests.flatMap((manifest) => manifest.at(...key.split(".")).items());
}

export const MISSING_PATH_FIX =
  'Add it, or remove it from the manifest. If it lies higher up in the repository, publish that with "--select suggested" or in the browser.';

/** The file or folder that a manifest names, if the package has it. */
export function namedPath(reader: Reader, node: ConfigNode, entry = node): string | undefined {
  if (node.text === undefined) return undefined;
  const path = resolvePath("", node.text);
  if (path === undefined) {
    const message = `${node.text} is outside the package, so no harness would install it.`;
    reader.report(
      "error",
      "path_outside_package",
      node.source,
      message,
      "Move it into the package's folder.",
    );
  } else if (!reader.tree.has(path)) {
    const message = `The manifest names ${node.text}, which is not in the package.`;
    reader.report("warning", "missing_path", node.source, message, MISSING_PATH_FIX);
  } else {
    reader.namedPaths.push({ path, entry });
    return path;
  }
  return undefined;
}

function usesDefaults(reader: Reader, location: Overridable): boolean {
  const key = location.manifestKey?.split(".");
  return !(location.replaces && key && reader.manifests.some((manifest) => manifest.at(...key).exists));
}

/** The folders and single files to look in. */
export function locations(reader: Reader, location: FolderLocation): string[] {
  if (reader.only) return [...reader.only];
  const named = declared(reader, location.manifestKey).flatMap((node) => namedPath(reader, node) ?? []);
  return [...new Set([...(usesDefaults(reader, location) ? location.folders : []), ...named])];
}

function matchingFiles(reader: Reader, pattern: string): string[] {
  const [prefix = "", suffix] = baseName(pattern).split("*");
  if (suffix === undefined) return reader.tree.get(pattern) ? [pattern] : [];
  const folder = parentOf(pattern);
  const paths = reader.tree.under(folder).map((file) => file.path);
  return paths.filter(
    (path) => parentOf(path) === folder && baseName(path).startsWith(prefix) && path.endsWith(suffix),
  );
}

export function isServerBundle(node: ConfigNode): boolean {
  return /\.(mcpb|dxt)([?#].*)?$/i.test(node.text ?? "");
}

function checkSectionKey(
  reader: Reader,
  config: ConfigNode,
  { key: [key], unwrapped }: ConfigLocation,
): void {
  if (key === undefined || config.at(key).exists) return;
  if (checkKeys(reader, config, [key]) || unwrapped || !/mcp\w*\.json$/i.test(config.path)) return;
  const [[, first] = []] = config
    .entries()
    .filter(([, node]) => node.at("command").exists || node.at("url").exists);
  if (!first) return;
  const message = `${reader.harness.title} reads servers only under "${key}", so it ignores this one.`;
  reader.report("warning", "misspelt_key", first.source, message, `Put the servers inside "${key}".`);
}

/** Every section at the location. With `guards`, a file that cannot be read counts as a lost restriction. */
export function sections(reader: Reader, location: ConfigLocation, guards = false): ConfigNode[] {
  const values = declared(reader, location.manifestKey).filter((node) => !isServerBundle(node));
  const defaults = usesDefaults(reader, location)
    ? location.files.flatMap((file) => matchingFiles(reader, file))
    : [];
  const named = values
    .flatMap((node) => namedPath(reader, node) ?? [])
    .filter((path) => reader.tree.get(path));
  const unwrap = (node: ConfigNode, optional: boolean | undefined) => {
    const inner = node.at(...location.key);
    return inner.exists || !optional ? inner : node;
  };
  const inFiles = (reader.only ?? [...new Set([...defaults, ...named])]).flatMap((path) => {
    const config = reader.config(path);
    if (!config && guards) reader.addUnreadable({ path, line: 1 });
    if (config) checkSectionKey(reader, config, location);
    return config ? unwrap(config, location.unwrapped) : [];
  });
  const inline = values.filter((node) => node.text === undefined).map((node) => unwrap(node, true));
  return [...inFiles, ...inline].filter((node) => node.exists);
}

import { isWithin } from "@/lib/core/files/file-set";
import type { Part } from "../harness";
import { reportCommands } from "../read/embedded-runs";
import {
  type ConfigLocation,
  configFile,
  configPaths,
  type FolderLocation,
  folderPaths,
  locations,
  sections,
} from "../read/locations";
import { checkKeys } from "../read/near-keys";

// Parts for what only one harness understands. It stays in the bytes, is listed, and reaches that harness.

interface NativeOptions {
  /** Such as `lsp` or `output-style`. Also the kind of what it runs. */
  readonly kind: string;
  /** When it runs, if it does. */
  readonly runs?: string;
  /** It can block or restrict something, so a target that lacks it is weakened. */
  readonly restricts?: true;
}

export const LANGUAGE_SERVER: NativeOptions = {
  kind: "lsp",
  runs: "Started as a language server when a matching file is opened",
};

/** Each file in a folder is one item, such as an output style or a plugin's code. */
export function nativeFilesPart(location: FolderLocation, { kind, runs, restricts }: NativeOptions): Part {
  return {
    paths: folderPaths(location),
    fields: [],
    read(reader) {
      for (const { path } of locations(reader, location).flatMap((found) => reader.tree.under(found))) {
        if (reader.layoutKind !== "plugin") reader.needed.add(path);
        reader.addNative({ kind, name: path, source: { path, line: 1 }, restricts });
        if (runs) reader.runs.push({ kind, path, command: path, when: runs });
      }
    },
    keep(item, out) {
      const file = out.input.tree.get(item.source.path);
      if (item.kind !== kind || !file) return false;
      const from = out.input.layout.parts
        .flatMap((part) => part.paths)
        .find((path) => file.path.startsWith(path));
      const stays = location.folders.some((folder) => isWithin(file.path, folder));
      out.copy(file, stays ? file.path : `${location.folders[0]}/${file.path.slice(from?.length)}`);
      return true;
    },
  };
}

/** Each entry of a map or list in a config file is one item, such as a language server. */
export function nativeEntriesPart(location: ConfigLocation, { kind, runs, restricts }: NativeOptions): Part {
  return {
    paths: configPaths(location),
    fields: [],
    read(reader) {
      for (const section of sections(reader, location)) {
        const isList = Array.isArray(section.value) || section.at("command").text !== undefined;
        const listed = section
          .items()
          .map((node, index) => [node.at("name").text ?? String(index + 1), node] as const);
        for (const [name, node] of isList ? listed : section.entries()) {
          reader.addNative({ kind, name, source: node.source, restricts }, node);
          if (runs) reportCommands(reader, node, kind, runs);
        }
      }
    },
  };
}

export interface SettingsOptions {
  /** Keys that other parts read, or that say nothing. `a.b` is a key inside `a`. */
  readonly handled: readonly string[];
  /** Keys that restrict what the agent may do. */
  readonly restricting?: readonly string[];
  /** Keys that run a command or grant something. Their values are shown to the reviewer. */
  readonly running?: readonly string[];
}

/** The remaining keys of a settings file. Each is one item, and goes back to the same harness as an edit. */
export function otherSettingsPart(location: ConfigLocation, options: SettingsOptions): Part {
  const holdsHandled = (name: string) => options.handled.some((key) => key.startsWith(`${name}.`));
  return {
    paths: configPaths(location),
    fields: [],
    read(reader) {
      const top = sections(reader, location).flatMap((section) => section.entries());
      for (const [name, node] of top) {
        const inner = options.handled.flatMap((key) =>
          key.startsWith(`${name}.`) ? key.slice(name.length + 1) : [],
        );
        checkKeys(reader, node, inner);
      }
      const entries = top.flatMap(([name, node]) =>
        holdsHandled(name)
          ? node.entries().map(([key, inner]) => [`${name}.${key}`, inner] as const)
          : [[name, node] as const],
      );
      for (const [name, node] of entries) {
        if (name === "$schema" || options.handled.includes(name) || !node.exists) continue;
        const restricts = options.restricting?.includes(name) || undefined;
        reader.addNative({ kind: "setting", name, source: node.source, restricts }, node);
        if (options.running?.includes(name)) {
          const command = `${name}: ${node.text ?? JSON.stringify(node.value)}`;
          reader.runs.push({ kind: "setting", ...node.source, command, when: "In every session" });
        }
      }
    },
    keep(item, out) {
      const node = out.original(item)?.node;
      const crossesForms = (out.layoutKind === "plugin") !== (out.input.layoutKind === "plugin");
      if (item.kind !== "setting" || !node || crossesForms) return false;
      out.edit({
        op: "set",
        file: configFile(location, out.name),
        key: node.key.map(String),
        value: node.value,
      });
      return true;
    },
  };
}

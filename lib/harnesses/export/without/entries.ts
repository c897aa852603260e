import { makeFile, type TreeFile } from "@/lib/core/files/tree";
import type { Limits } from "@/lib/core/limits";
import { formatOf, isRecord, type KeyPath, parseData, stringifyData } from "@/lib/core/text/data-formats";
import { cleanText } from "@/lib/core/text/strings";
import type { ConfigNode } from "../../kit/read/config-node";

const placeOf = (path: string, key: KeyPath) => JSON.stringify([path, ...key]);

/** Entries to take out of config files: servers, hooks, and the paths that a manifest names. */
export class Entries {
  private readonly paths = new Set<string>();
  private readonly places = new Set<string>();
  /** The matcher groups around hooks. One that loses its last hook goes, as does an event without groups. */
  private readonly groups = new Set<string>();

  add({ path, key }: Pick<ConfigNode, "path" | "key">, group?: ConfigNode): void {
    this.paths.add(path);
    this.places.add(placeOf(path, key));
    if (group) this.groups.add(placeOf(path, group.key));
  }

  has({ path, key }: ConfigNode): boolean {
    return this.places.has(placeOf(path, key));
  }

  fromNode(node: ConfigNode): ConfigNode {
    return this.paths.has(node.path) ? node.with(this.prune(node.value, node.path, node.key)) : node;
  }

  /** The file stays when it is emptied, since a harness may then fall back on another. */
  fromFile(file: TreeFile, limits: Limits): TreeFile {
    const { path, bytes, mode } = file;
    const parsed = this.paths.has(path) ? parseData(cleanText(bytes), formatOf(path), limits) : undefined;
    if (!parsed || "fault" in parsed) return file;
    return makeFile(path, stringifyData(this.prune(parsed.value, path, []) ?? {}, formatOf(path)), mode);
  }

  private prune(value: unknown, path: string, key: KeyPath): unknown {
    if (this.places.has(placeOf(path, key))) return undefined;
    const inner = (child: unknown, step: string | number) => this.prune(child, path, [...key, step]);
    if (Array.isArray(value)) {
      const items = value.map(inner).filter((item) => item !== undefined);
      const heldGroups = this.groups.has(placeOf(path, [...key, 0]));
      return items.length === 0 && heldGroups ? undefined : items;
    }
    if (!isRecord(value)) return value;
    const pairs = Object.entries(value).map(([name, child]) => [name, inner(child, name)] as const);
    const record = Object.fromEntries(pairs.filter(([, child]) => child !== undefined));
    const isEmptied = this.groups.has(placeOf(path, key)) && [record.hooks ?? []].flat().length === 0;
    return isEmptied ? undefined : record;
  }
}

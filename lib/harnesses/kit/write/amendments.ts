import { isRecord, type KeyPath, own, withoutUndefined } from "@/lib/core/text/data-formats";
import type { ConfigNode } from "../read/config-node";

/** Gives the new value, or undefined to remove the key. */
type Change = (value: unknown) => unknown;

function changedAt(value: unknown, [step, ...deeper]: KeyPath, change: Change): unknown {
  if (step === undefined) return change(value);
  if (Array.isArray(value))
    return value.map((item, index) => (index === step ? changedAt(item, deeper, change) : item));
  if (!isRecord(value) || own(value, String(step)) === undefined) return value;
  return withoutUndefined({ ...value, [step]: changedAt(value[step], deeper, change) });
}

/** Changes to the config files of a plugin that otherwise passes through. */
export class Amendments {
  private readonly byFile = new Map<string, Map<string, { key: KeyPath; change: Change }>>();

  /** The change sees what the file holds once components have been left out. The last for a place wins. */
  add({ path, key }: Pick<ConfigNode, "path" | "key">, change: Change): void {
    const changes = this.byFile.get(path) ?? new Map();
    this.byFile.set(path, changes.set(JSON.stringify(key), { key, change }));
  }

  has(path: string): boolean {
    return this.byFile.has(path);
  }

  /** Inner places first, since a change to the whole file may move them. */
  apply(path: string, data: unknown): unknown {
    return [...(this.byFile.get(path)?.values() ?? [])]
      .sort((a, b) => b.key.length - a.key.length)
      .reduce((value, { key, change }) => changedAt(value, key, change), data);
  }
}

import type { SourceLocation } from "@/lib/core/model/schema";
import { type DataRecord, isRecord, type KeyPath, own, type Parsed } from "@/lib/core/text/data-formats";

/** A value in a parsed file, which knows its file and line. A missing key gives a node that holds null. */
export class ConfigNode {
  constructor(
    readonly path: string,
    private readonly parsed: Parsed,
    readonly value: unknown = parsed.value,
    readonly key: KeyPath = [],
  ) {}

  get source(): SourceLocation {
    return { path: this.path, line: this.parsed.lineOf(this.key) };
  }

  get record(): DataRecord {
    return isRecord(this.value) ? this.value : {};
  }

  get text(): string | undefined {
    return typeof this.value === "string" ? this.value : undefined;
  }

  /** What the file holds at this key, whatever `with` has made of it. */
  get unreshaped(): unknown {
    const top = new ConfigNode(this.path, this.parsed);
    const step = (node: ConfigNode | undefined, key: string | number) =>
      typeof key === "number" ? node?.items()[key] : node?.at(key);
    return this.key.reduce<ConfigNode | undefined>(step, top)?.value;
  }

  get exists(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  at(...keys: readonly string[]): ConfigNode {
    return keys.reduce<ConfigNode>((node, key) => node.child(key, own(node.record, key)), this);
  }

  entries(): [string, ConfigNode][] {
    return Object.keys(this.record).map((key) => [key, this.at(key)]);
  }

  /** The items of a list. A lone value counts as a list of one. */
  items(): ConfigNode[] {
    if (Array.isArray(this.value)) return this.value.map((item, index) => this.child(index, item));
    return this.exists ? [this] : [];
  }

  /** Those of the items that are text. */
  texts(): string[] {
    return this.items().flatMap((item) => item.text ?? []);
  }

  /** The same file and line, holding a reshaped value. */
  with(value: unknown): ConfigNode {
    return new ConfigNode(this.path, this.parsed, value ?? null, this.key);
  }

  private child(key: string | number, value: unknown): ConfigNode {
    return new ConfigNode(this.path, this.parsed, value ?? null, [...this.key, key]);
  }
}

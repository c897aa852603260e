import { AppError } from "@/lib/core/errors";
import { digestOf } from "@/lib/core/install/edit-hashes";
import { formatOf, isRecord, type KeyPath, sameData } from "@/lib/core/text/data-formats";
import { lineFinder } from "@/lib/core/text/strings";
import { additionsTo } from "./additions";
import type { EditableFile, Part } from "./editable-file";
import { JsonSyntax } from "./json";
import { type CreatedParent, existingDepth, isEmpty, type Syntax, SyntaxFault, valueAt } from "./syntax";
import { TomlSyntax } from "./toml";
import { YamlSyntax } from "./yaml";

const SYNTAXES = { json: JsonSyntax, toml: TomlSyntax, yaml: YamlSyntax };

export function unreadable(path: string, line: number, why: string): AppError {
  const message = `${path}:${line}: ${why.replace(/\.$/, "")}. Correct it and run this again. Nothing was written.`;
  return new AppError("invalid", "file_unreadable", message, { path, line });
}

/** Parses a settings file, or stops with its name and line. */
export function parseSettings(path: string, text: string): Syntax {
  let syntax: Syntax;
  try {
    syntax = new SYNTAXES[formatOf(path)](text);
  } catch (error) {
    if (error instanceof RangeError) throw unreadable(path, 1, "it is nested too deeply");
    throw error instanceof SyntaxFault
      ? unreadable(path, lineFinder(text)(error.offset), error.message)
      : error;
  }
  if (!isRecord(syntax.data)) throw unreadable(path, 1, "it should hold keys and values");
  return syntax;
}

/** The data without one key, and without the containers along that key that hold nothing else. */
function without(data: unknown, [first, ...rest]: KeyPath): unknown {
  if (first === undefined) return undefined;
  if (Array.isArray(data)) return data.filter((_, index) => index !== first);
  if (!isRecord(data)) return data;
  const { [first]: inner, ...others } = data;
  const kept = without(inner, rest);
  return isEmpty(kept) ? others : { ...others, [first]: kept };
}

/** A JSON, TOML or YAML file. Each splice is parsed again, and refused if it changed any other value. */
export class SettingsFile implements EditableFile {
  private syntax: Syntax;

  constructor(
    private readonly path: string,
    public text: string,
    public createdParents: readonly CreatedParent[] = [],
  ) {
    this.syntax = parseSettings(path, text);
  }

  found(part: Part): string | undefined {
    const key = this.keyOf(part);
    const value = key && valueAt(this.syntax.data, key);
    return value === undefined ? undefined : digestOf(value);
  }

  additionsTo({ op, key, digest }: Part) {
    return op === "set" ? additionsTo(valueAt(this.syntax.data, key), digest) : undefined;
  }

  insert(part: Part, value: unknown): void {
    const { key } = part;
    const append = part.op === "append";
    const before = this.syntax.data;
    const depth = existingDepth(before, key);
    const container = valueAt(before, key.slice(0, depth));
    const fits = depth === key.length ? Array.isArray(container) : isRecord(container);
    if (!fits && container !== null) throw this.unfit(key.slice(0, depth));

    const { text, createdParent } = this.syntax.insert({ key, value, append });
    this.become(text, key);
    const at = append ? [...key, Array.isArray(container) ? container.length : 0] : key;
    const isRight = this.found(part) === part.digest;
    if (!isRight || !sameData(without(this.syntax.data, at), without(before, at))) throw this.unfit(key);

    const made = key
      .map((_, index) => ({ key: key.slice(0, index + 1) }))
      .slice(depth, append ? undefined : -1);
    for (const added of createdParent ? [createdParent, ...made] : made) {
      if (!this.createdParents.some((known) => sameData(known.key, added.key))) {
        this.createdParents = [...this.createdParents, added];
      }
    }
  }

  remove(part: Part): void {
    const key = this.keyOf(part);
    if (!key) return;
    const expected = without(this.syntax.data, key);
    this.become(this.syntax.remove(key), part.key);
    // In a list, the next item has taken the key.
    const left = part.op === "append" ? [...part.key, -1] : key;
    const isGone = part.op === "append" || this.found(part) === undefined;
    if (!isGone || !sameData(without(this.syntax.data, left), expected)) throw this.unfit(part.key);
  }

  removeEmptyParents(): void {
    for (const createdParent of this.createdParents.toSorted((a, b) => b.key.length - a.key.length)) {
      const text = this.syntax.removeCreatedParent(createdParent);
      if (text === undefined) continue;
      this.become(text, createdParent.key);
      this.createdParents = this.createdParents.filter((other) => other !== createdParent);
    }
  }

  /** Whether any value would be left without these parts. */
  holdsMoreThan(parts: readonly Part[]): boolean {
    const keys = parts.map((part) => this.keyOf(part)).filter((key) => key !== undefined);
    // A list's later items go first, so that the earlier ones keep their places.
    const position = (key: KeyPath) => key.findLast((part) => typeof part === "number") ?? 0;
    return !isEmpty(keys.sort((a, b) => position(b) - position(a)).reduce(without, this.syntax.data));
  }

  private keyOf({ op, key, digest }: Part): KeyPath | undefined {
    if (op !== "append") return key;
    const list = valueAt(this.syntax.data, key);
    const index = Array.isArray(list) ? list.findLastIndex((item) => digestOf(item) === digest) : -1;
    return index < 0 ? undefined : [...key, index];
  }

  private become(text: string, key: readonly string[]): void {
    if (text === this.text) return;
    try {
      this.syntax = parseSettings(this.path, text);
    } catch {
      throw this.unfit(key);
    }
    this.text = text;
  }

  private unfit(key: readonly string[]): AppError {
    const problem = `${this.path}: ${key.join(".")} cannot be changed without disturbing your own settings.`;
    const fix = "Write it as a plain table or list, given once and with no alias, or remove it.";
    return new AppError("conflict", "settings_unfit", `${problem} ${fix}`, { path: this.path });
  }
}

import { checkBody } from "@/lib/core/analysis/references";
import type { Finding, Run } from "@/lib/core/analysis/report";
import type { FileSet } from "@/lib/core/files/file-set";
import { type Limits, limitExceeded } from "@/lib/core/limits";
import type { Component, Metadata, NativeItem, SourceLocation } from "@/lib/core/model/schema";
import {
  formatOf,
  isRecord,
  type ParseFault,
  parseData,
  withoutUndefined,
} from "@/lib/core/text/data-formats";
import { misplacedFrontmatter, parseFrontmatter, splitFrontmatter } from "@/lib/core/text/frontmatter";
import { NamePool } from "@/lib/core/text/slug";
import { cleanText, isText } from "@/lib/core/text/strings";
import { ConfigNode } from "./config-node";

export type LayoutKind = "plugin" | "project" | "home";

export interface HarnessName {
  /** The target's id, which is also the name of its folder. */
  readonly id: string;
  readonly title: string;
}

/** How a component was written, so that an export can keep what it need not change. */
export interface Original {
  readonly node: ConfigNode;
  /** The key from which each field of the model was read. */
  readonly keys?: Readonly<Record<string, string>>;
  /** The matcher group around a hook. */
  readonly group?: ConfigNode;
  /** All groups at a hook's event. */
  readonly event?: ConfigNode;
  /** Present for a Markdown file. */
  readonly body?: string;
  /** Strict YAML rejects its frontmatter. */
  readonly malformed?: ParseFault;
  /** No harness would find its frontmatter. `malformed` says why. */
  readonly isMisplaced?: true;
  /** The text of its frontmatter. */
  readonly frontmatter?: string;
}

export interface MarkdownFile extends Original {
  readonly body: string;
  readonly bodyLine: number;
}

/** Whether a skill has a harness's own mark for being manual-only. `folder` is the skill's, if it has one. */
export type ManualOnlyMark = (file: MarkdownFile, folder: string | undefined, reader: Reader) => boolean;

/** A file or folder, and the entry of a manifest that names it. */
export interface NamedPath {
  readonly path: string;
  readonly entry: ConfigNode;
}

export interface PackageTree {
  readonly name: string;
  readonly tree: FileSet;
  readonly limits: Limits;
}

/** Collects what one layout of one harness finds in a tree. A fault becomes a finding, and reading goes on. */
export class Reader {
  readonly name: string;
  readonly tree: FileSet;
  readonly limits: Limits;
  metadata: Metadata;
  /** The plugin's manifest, then the fields that its marketplace entry adds. */
  readonly manifests: ConfigNode[] = [];
  /** The manifest keys that parts have asked for. */
  readonly manifestKeys = new Set<string>();
  readonly components: Component[] = [];
  readonly native: NativeItem[] = [];
  readonly findings: Finding[] = [];
  /** What runs without being a component. */
  readonly runs: Run[] = [];
  /** The files that define things, as opposed to scripts and resources. */
  readonly definitions = new Set<string>();
  /** Other files and folders that they import or run. */
  readonly needed = new Set<string>();
  readonly namedPaths: NamedPath[] = [];
  /** The files that the next part is to read, in place of those at its own locations. */
  only?: readonly string[];
  /** By `source`, which a component shares with any changed copy of it. */
  readonly originals = new Map<SourceLocation, Original>();
  private readonly names = new Map<string, NamePool>();
  private readonly configs = new Map<string, ConfigNode | undefined>();

  constructor(
    input: PackageTree,
    readonly harness: HarnessName,
    readonly layoutKind: LayoutKind,
    /** Those of every harness, since harnesses load each other's skills. */
    readonly manualOnlyMarks: readonly ManualOnlyMark[] = [],
  ) {
    ({ name: this.name, tree: this.tree, limits: this.limits } = input);
    this.metadata = { name: input.name };
  }

  /** The name under which the plugin's own files refer to it. */
  get pluginName(): string | undefined {
    return this.layoutKind === "plugin" ? (this.manifests[0]?.at("name").text ?? this.name) : undefined;
  }

  report(
    severity: Finding["severity"],
    code: string,
    at: SourceLocation,
    message: string,
    fix: string,
  ): void {
    this.findings.push({ code, severity, path: at.path, line: at.line, message, fix });
  }

  /** Adds a component under a name that is unique for its kind, and checks its body. */
  add<C extends Component>(draft: Omit<C, "harness"> & { harness?: string }, original?: Original): C {
    const pool = this.names.get(draft.kind) ?? new NamePool();
    this.names.set(draft.kind, pool);
    const name = pool.take(draft.name);
    const component: Component = withoutUndefined({ harness: this.harness.id, ...draft, name }) as C;
    if (name !== draft.name && draft.kind !== "hook" && draft.kind !== "permissions") {
      const message = `Another ${draft.kind} is named ${draft.name}, so this one is listed as ${name}.`;
      this.report("warning", "duplicate_name", draft.source, message, "Give each its own name.");
    }
    if ("body" in component) {
      const { references, findings } = checkBody(component, this.tree);
      const all = [...new Set([...(component.references ?? []), ...references])];
      if (all.length > 0) component.references = all;
      for (const finding of findings) this.findings.push(finding);
    }
    this.components.push(component);
    if (original) this.originals.set(component.source, original);
    return component as C;
  }

  addNative(item: Omit<NativeItem, "harness"> & { harness?: string }, node?: ConfigNode): void {
    const native = withoutUndefined({ ...item, harness: item.harness ?? this.harness.id });
    this.native.push(native);
    if (node) this.originals.set(native.source, { node });
  }

  /**
   * Records a definition that may hold a restriction but cannot be read.
   * Every target that does not get the file as it is then has a note that weakens.
   */
  addUnreadable(source: SourceLocation): void {
    this.addNative({ kind: "unreadable", name: `${source.path}:${source.line}`, source, restricts: true });
  }

  /** The text of a definition file. */
  text(path: string): string | undefined {
    const file = this.tree.get(path);
    if (!file) return undefined;
    this.definitions.add(path);
    if (isText(file.bytes)) return cleanText(file.bytes);
    this.report("error", "not_text", { path, line: 1 }, `${path} is not a text file.`, "Save it as UTF-8.");
    return undefined;
  }

  /** A JSON, TOML or YAML file that holds an object. Undefined if it is absent or broken. */
  config(path: string): ConfigNode | undefined {
    if (!this.configs.has(path)) this.configs.set(path, this.parseConfig(path));
    return this.configs.get(path);
  }

  markdown(path: string): MarkdownFile | undefined {
    const text = this.text(path);
    if (text === undefined) return undefined;
    const split = splitFrontmatter(text);
    const misplaced = split.frontmatter?.trim() ? undefined : misplacedFrontmatter(text);
    const { frontmatter = "", body, bodyLine } = misplaced ?? split;
    const parsed = parseFrontmatter(frontmatter, this.limits);
    if ("fault" in parsed) return this.refuse(path, parsed);
    const file = {
      node: new ConfigNode(path, parsed),
      body,
      bodyLine,
      malformed: parsed.malformed,
      frontmatter,
    };
    return misplaced
      ? { ...file, malformed: { fault: misplaced.fault, line: misplaced.line }, isMisplaced: true }
      : file;
  }

  private parseConfig(path: string): ConfigNode | undefined {
    const size = this.tree.get(path)?.size ?? 0;
    if (size > this.limits.manifestBytes) {
      const { message } = limitExceeded(this.limits, "manifestBytes", "The file", size);
      return this.refuse(path, { fault: message, line: 1, overLimit: true });
    }
    const text = this.text(path);
    if (text === undefined) return undefined;
    const parsed = parseData(text, formatOf(path), this.limits);
    if ("fault" in parsed) return this.refuse(path, parsed);
    if (isRecord(parsed.value) || Array.isArray(parsed.value)) return new ConfigNode(path, parsed);
    return this.refuse(path, { fault: "it does not hold an object", line: 1 });
  }

  private refuse(path: string, { fault, line, overLimit }: ParseFault): undefined {
    this.definitions.add(path);
    const message = `${path} cannot be read: ${fault.replace(/\.$/, "")}.`;
    if (overLimit) this.report("error", "limit_exceeded", { path, line }, message, "Make it smaller.");
    else this.report("error", "invalid_syntax", { path, line }, message, "Correct the syntax at this line.");
    return undefined;
  }
}

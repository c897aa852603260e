// What may run or grant although no importer says so. The rules name what is harmless; the rest counts.

import type { Run } from "@/lib/core/analysis/report";
import { baseName, type FileSet, parentOf, resolvePath } from "@/lib/core/files/file-set";
import type { TreeFile } from "@/lib/core/files/tree";
import { groupBy } from "@/lib/core/lists";
import { ENTRY_FILE } from "@/lib/core/model/entry-file";
import type { Component, Model, NativeItem } from "@/lib/core/model/schema";
import { isRecord, own, stringsIn } from "@/lib/core/text/data-formats";
import { splitFrontmatter } from "@/lib/core/text/frontmatter";
import { cleanText, clip, isText, lineFinder } from "@/lib/core/text/strings";
import { CASES_FILE, isCases } from "@/lib/core/verify/cases";
import { commandsIn, isDescriptive, isEmpty, RUNNING_KEY } from "./config-keys";
import { isConfig, isInert, isMarkdown } from "./file-kinds";
import type { ParsedConfigs } from "./parsed-configs";
import type { Subject } from "./subject";

const KIND = "unrecognised";
const MOST_INJECTIONS = 100;
const IF_READ = "If a harness reads this file";
const CONFIG_FOLDER = /^(hooks?|agents?|commands?|prompts|polic(y|ies)|rules|monitors|mcp|config|plugins?)$/i;
const PROMPT_PATH = /(^|\/)(skill\.md$|(commands?|prompts|agents?|workflows)\/)/i;
const INJECTION = /(?<=^|\s)!`([^`\n]{1,2000})`|^[ \t]{0,8}```!\n([^`]{1,8000})/gm;

export class UnrecognisedRuns {
  private readonly runsByPath: ReadonlyMap<string, Run[]>;
  /** Files that an importer took something from. */
  private readonly imported: ReadonlySet<string>;
  private readonly prompts: ReadonlyMap<string, Component>;
  private readonly skillFolders: ReadonlySet<string>;

  constructor(
    private readonly tree: FileSet,
    private readonly model: Model,
    runs: readonly Run[],
    private readonly parsedConfigs: ParsedConfigs,
  ) {
    this.runsByPath = groupBy(runs, ({ path }) => path);
    const sources = [...model.components, ...model.native].map(({ source }) => source.path);
    this.imported = new Set([...sources, ...this.runsByPath.keys()]);
    const prompts = model.components.filter(({ kind }) => kind !== "instruction");
    this.prompts = new Map(prompts.map((component) => [component.source.path, component]));
    const skills = tree.files.filter(({ path }) => /^skill\.md$/i.test(baseName(path)));
    this.skillFolders = new Set(skills.map(({ path }) => parentOf(path)));
  }

  subjects(unscanned: ReadonlySet<string>): Subject[] {
    const found = [
      ...this.ofNative(),
      ...this.ofExtras(),
      ...this.tree.files.flatMap((file) => this.ofFile(file)),
    ];
    const listed = new Set([...found.map(({ run }) => run.path), ...this.runsByPath.keys()]);
    const unchecked = [...unscanned].filter((path) => !listed.has(path));
    return [...found, ...unchecked.map((path) => wholeFile(path, "It is too large to check."))];
  }

  /** What only one harness understands, unless it is prose, a description, or already listed as running. */
  private ofNative(): Subject[] {
    const places = new Set<string>();
    for (const { path, line, kind } of [...this.runsByPath.values()].flat()) {
      places.add(`${path}\n${line ?? 1}\n${kind}`);
      if (kind !== "setting") places.add(`${path}\n${kind}`);
    }
    const isAccountedFor = ({ kind, name, source: { path, line } }: NativeItem) => {
      if (places.has(`${path}\n${line}\n${kind}`) || places.has(`${path}\n${kind}`)) return true;
      if (kind === "unreadable") return false;
      const file = this.tree.get(path);
      // A whole file is judged as any other file is, unless it is a config file.
      if (name === path && file && !isConfig(path)) return true;
      return kind === "theme" || isDescriptive(name, this.valueOf(path, name));
    };
    return this.model.native
      .filter((item) => !isAccountedFor(item))
      .map(({ kind, name, source }) => this.setting(source.path, name, source.line, kind));
  }

  /** Fields of a component in a config file that sound as if they run or grant. Frontmatter is read below. */
  private ofExtras(): Subject[] {
    return this.model.components.flatMap(({ kind, source: { path }, extras = [] }) => {
      if (kind === "hook" || kind === "mcp" || isMarkdown(path)) return [];
      const running = extras.filter(({ key }) => RUNNING_KEY.test(key));
      return running.map(({ key, line }) => this.setting(path, key, line));
    });
  }

  private valueOf(path: string, name: string): unknown {
    const step = (value: unknown, key: string) => (isRecord(value) ? own(value, key) : undefined);
    const data = this.parsedConfigs.data(path);
    return step(data, name) ?? name.split(".").reduce(step, data);
  }

  private setting(path: string, name: string, line: number, kind = "setting"): Subject {
    const value = this.valueOf(path, name);
    const command =
      value === undefined ? `${name} (${kind})` : `${name}: ${clip(JSON.stringify(value), 2000)}`;
    return {
      run: { kind: KIND, path, line, command, when: "If a harness acts on this setting" },
      name,
      commands: commandsIn({ [name]: value }),
      files: this.filesNamed(value),
      unknown: "What this setting does is not known.",
    };
  }

  private filesNamed(value: unknown): string[] {
    const paths = stringsIn(value).map((text) => resolvePath("", text) ?? "");
    return paths.filter((path) => this.tree.get(path));
  }

  private ofFile(file: TreeFile): Subject[] {
    const { path, bytes, size } = file;
    const runs = this.runsByPath.get(path) ?? [];
    if (size === 0 || runs.some(({ command }) => command === path)) return [];
    if (!isText(bytes)) return isInert(file) ? [] : [wholeFile(path)];
    if (isMarkdown(path)) return this.ofMarkdown(file, runs);
    if (isConfig(path)) return this.ofConfig(path);
    return isInert(file) || this.prompts.has(path) || runs.length > 0 ? [] : [wholeFile(path)];
  }

  /** Harnesses look for config at the top of a package or skill, and in hidden, namespaced or well-known folders. */
  private mayBeRead(path: string): boolean {
    const folder = parentOf(path);
    if (folder === "" || this.skillFolders.has(folder) || baseName(path).startsWith(".")) return true;
    return folder.split("/").some((name) => name.includes(".") || CONFIG_FOLDER.test(name));
  }

  private ofConfig(path: string): Subject[] {
    if (this.imported.has(path) || !this.mayBeRead(path)) return [];
    const data = this.parsedConfigs.data(path);
    if (data === undefined) return [wholeFile(path, "It could not be read as data.")];
    // The commands of cases are shown to hooks, and never run.
    if (path === CASES_FILE && isCases(data)) return [];
    const pointsAtImported = (value: unknown) =>
      [value].flat().every((one) => typeof one === "string" && this.imported.has(resolvePath("", one) ?? ""));
    const entries = isRecord(data) ? Object.entries(data) : [["a list", data] as const];
    // Only the hub reads its own list of a package's parts.
    const isKnown = (key: string, value: unknown) =>
      isDescriptive(key, value) || pointsAtImported(value) || (path === ENTRY_FILE && key === "parts");
    const unknown = entries.filter(([key, value]) => !isKnown(key, value));
    if (unknown.length === 0) return [];
    const settings = Object.fromEntries(unknown);
    const commands = commandsIn(settings);
    const command = commands.join("\n") || `Sets ${clip(Object.keys(settings).join(", "), 500)}`;
    const run = { kind: KIND, path, command, when: IF_READ };
    return [
      { run, commands, files: this.filesNamed(settings), unknown: "What this file sets is not known." },
    ];
  }

  /** A prompt that this package's harness ignores, wholly or in part, may still be loaded by another. */
  private ofMarkdown({ path, bytes }: TreeFile, runs: readonly Run[]): Subject[] {
    if (!this.prompts.has(path) && !PROMPT_PATH.test(path)) return [];
    const text = cleanText(bytes);
    const { frontmatter = "" } = splitFrontmatter(text);
    const kinds = new Set(runs.map(({ kind }) => kind));
    const subjects = this.ofFrontmatter(path, frontmatter, kinds);
    if (kinds.has("shell-injection") || /(^|\/)agents?\/[^/]+$/.test(path)) return subjects;
    const lineAt = lineFinder(text);
    const matches = [...text.matchAll(INJECTION)];
    if (matches.length > MOST_INJECTIONS)
      return [...subjects, wholeFile(path, "It holds too many inline commands to list.")];
    const injections = matches.map(({ 1: inline, 2: block = "", index }) => {
      const when = "If a harness that runs inline commands loads this file";
      return {
        run: { kind: "shell-injection", path, line: lineAt(index), command: (inline ?? block).trim(), when },
      };
    });
    return [...subjects, ...injections];
  }

  private ofFrontmatter(path: string, frontmatter: string, kinds: ReadonlySet<string>): Subject[] {
    // Parsing is spared where no key can matter. An escape can spell any key.
    if (!/hook|mcp|allow|permission|approv|sandbox|notify|card|\\/i.test(frontmatter)) return [];
    const data = this.parsedConfigs.data(path);
    if (!isRecord(data)) return [wholeFile(path, "Its frontmatter could not be read.")];
    const isListed = (key: string) => {
      if (/hook/i.test(key)) return kinds.has("hook");
      if (/mcp/i.test(key)) return kinds.has("mcp");
      if (/card/i.test(key)) return kinds.has("remote-agent");
      return kinds.has("allowed-tools") || kinds.has("permission") || this.isModelled(path, key);
    };
    const keys = Object.keys(data).filter(
      (key) => RUNNING_KEY.test(key) && !isEmpty(data[key]) && !isListed(key),
    );
    const lines = frontmatter.split("\n");
    const lineOf = (key: string) => lines.findIndex((line) => line.startsWith(key)) + 2;
    return keys.slice(0, 20).map((key) => this.setting(path, key, lineOf(key)));
  }

  /** The importer understood the field and found that it grants nothing, as with a list of deny rules. */
  private isModelled(path: string, key: string): boolean {
    const component = this.prompts.get(path);
    return component !== undefined && !component.extras?.some((extra) => extra.key === key);
  }
}

function wholeFile(path: string, unknown?: string): Subject {
  const when = "It is not plain text or a known kind of data, so something may run it";
  return { run: { kind: KIND, path, command: path, when: unknown ? IF_READ : when }, unknown };
}

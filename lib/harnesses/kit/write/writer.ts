import type { Note, NoteOutcome } from "@/lib/core/analysis/report";
import { needsAcceptance } from "@/lib/core/analysis/report";
import { foldersAbove, joinPath, pathWithin } from "@/lib/core/files/file-set";
import { type FileMode, makeFile, type TreeFile } from "@/lib/core/files/tree";
import type { ConfigEdit } from "@/lib/core/install/config-edits";
import { absenceWeakens, effectOf, fieldRestricts } from "@/lib/core/model/fields";
import type { Component, NativeItem, SourceLocation } from "@/lib/core/model/schema";
import { own, withoutUndefined } from "@/lib/core/text/data-formats";
import { NamePool } from "@/lib/core/text/slug";
import type { HookDialect } from "../hook-dialect";
import type { HarnessName, LayoutKind, Original } from "../read/reader";
import type { Reading } from "../read/reading";
import { Amendments } from "./amendments";
import { madeRunnable, startedScripts } from "./runnable";

/** What a note is about: a component, a native item or a file. */
export interface NoteSubject {
  readonly kind: string;
  readonly name: string;
  readonly source: SourceLocation;
}

export interface NoteDetails {
  readonly outcome: NoteOutcome;
  readonly why: string;
  /** Tells apart several notes on one field. Part of the id, so it must not change between releases. */
  readonly code?: string;
  readonly weakens?: boolean;
  readonly unavoidable?: true;
  /** What is lost is only for people to read, like a colour or a hint. */
  readonly describes?: boolean;
  readonly fix?: string;
  readonly line?: number;
}

/** What a layout says about a package's files that are no component. */
export interface BundleShape {
  /** Plugin: holds components only, without the package's other files. */
  readonly bare?: boolean;
  /** Project and home: the folder in which each package gets a folder for its scripts. */
  readonly support?: string;
  /** Plugin: where the harness installs it, for text in which it fills in no variable for that. */
  installedAt?(name: string, inShell: boolean): string;
}

const FIELD_WORDS: Readonly<Record<string, string>> = {
  manualOnly: "the manual-only flag, so the model may start it unasked",
  modelOnly: "the flag that hides it from the slash menu",
  allowedTools: "the tools that it may use without asking",
  deniedTools: "the tools that it is denied",
  tools: "its list of tools",
  rules: "its permission rules",
  readOnly: "the read-only flag",
  globs: "the file patterns that it applies to",
  isolated: "the request to run in a subagent",
  timeoutMs: "its timeout",
  startupTimeoutMs: "its start-up timeout",
};

/** Collects one bundle. Files are rendered and hashed only on demand, since most exports are wanted for their notes. */
export class Writer<L extends BundleShape = BundleShape> {
  readonly name: string;
  readonly edits: ConfigEdit[] = [];
  /** The package's files that have been put into the bundle, wherever that is. */
  readonly copied = new Set<string>();
  /** Where each component's own file went. */
  readonly written = new Map<Component, string>();
  /** Whether anything refers to the support folder. */
  needsSupport = false;
  /** Plugin: whether hooks and servers run from an unchanged copy of the package. */
  hasWholeCopy = false;
  readonly amendments = new Amendments();
  /** The id of the component that is being written. */
  writing: string | undefined;
  /** The names that components took. A bundle without some of them starts from those of the whole one. */
  names = new Map<string, string>();
  private readonly notesById = new Map<string, Note>();
  private readonly describing = new Set<string>();
  private readonly settled = new Set<string>();
  private readonly pending = new Map<string, () => TreeFile>();
  private readonly moves = new Map<string, string>();
  private readonly pools = new Map<string, NamePool>();
  private readonly startedScripts: ReadonlySet<string>;

  constructor(
    /** The package, as its own harness reads it. */
    readonly input: Reading,
    readonly harness: HarnessName & { readonly setup?: object },
    readonly layoutKind: LayoutKind,
    readonly layout: L,
    /** Of any harness, since a hook may have been written for any. */
    readonly hookDialectOf: (harness: string) => HookDialect | undefined,
    /** The id that a component has in reports. */
    private readonly idOf: (subject: NoteSubject) => string | undefined,
  ) {
    this.name = input.model.metadata.name;
    this.startedScripts = startedScripts(input.model);
  }

  get notes(): Note[] {
    return [...this.notesById.values()];
  }

  /** Whether the target will behave otherwise than the package says. */
  get losesBehaviour(): boolean {
    return this.notes.some(
      (note) => needsAcceptance(note) || (note.outcome !== "adapted" && !this.describing.has(note.id)),
    );
  }

  /** The package was taken from this very layout, so its scripts go back where they were. */
  get inPlace(): boolean {
    const { layoutKind, isLoose, model } = this.input;
    return layoutKind === this.layoutKind && !isLoose && model.sourceHarness === this.harness.id;
  }

  original(subject: Component | NativeItem): Original | undefined {
    return this.input.originals.get(subject.source);
  }

  note(subject: NoteSubject, field: string | undefined, details: NoteDetails): void {
    const at = `${subject.kind}:${subject.name}${field === undefined ? "" : `/${field}`}`;
    const id = details.code === undefined ? at : `${at}#${details.code}`;
    const { outcome, why, fix, weakens = false, unavoidable, line = subject.source.line } = details;
    if (details.code === undefined) this.settled.add(at);
    const earlier = this.notesById.get(id);
    if (earlier && (earlier.weakens || !weakens)) return;
    if (details.describes) this.describing.add(id);
    const component = this.idOf(subject);
    this.notesById.set(
      id,
      withoutUndefined({
        id,
        at,
        component,
        outcome,
        weakens,
        unavoidable,
        why,
        path: subject.source.path,
        line,
        fix,
      }),
    );
  }

  noteFile(path: string, details: NoteDetails): void {
    this.note({ kind: "file", name: path, source: { path, line: 1 } }, undefined, details);
  }

  /** Notes that a field, or with none the whole component, is not carried. It weakens if that was a restriction. */
  lose(component: Component, field?: string, details: Partial<NoteDetails> = {}): false {
    const weakens = field === undefined ? absenceWeakens(component) : fieldRestricts(component, field);
    const words = field && (own(FIELD_WORDS, field) ?? `its ${field.replace(/[A-Z]/g, " $&").toLowerCase()}`);
    const where = this.layoutKind === "plugin" ? "in this form" : `in a ${this.layoutKind} folder`;
    const why = words
      ? `${this.harness.title} does not take ${words}.`
      : `${this.harness.title} has no place for this ${component.kind === "mcp" ? "MCP server" : component.kind} ${where}.`;
    const fix = weakens ? "Enforce this in the harness's own settings, or do not deliver to it." : undefined;
    const original = this.original(component);
    const key = field === undefined ? undefined : original?.keys?.[field];
    const line = key === undefined ? undefined : original?.node.at(key).source.line;
    this.note(component, field, {
      outcome: "dropped",
      why,
      weakens,
      describes: field !== undefined && effectOf(component, field) === "describes",
      fix,
      line,
      ...withoutUndefined(details),
    });
    return false;
  }

  /** Records that a field which the part does not declare has reached the target after all. */
  carry(component: Component, field: string): void {
    this.settled.add(`${component.kind}:${component.name}/${field}`);
  }

  /** Whether a field has been carried or has its note. */
  isSettled(component: Component, field: string): boolean {
    return this.settled.has(`${component.kind}:${component.name}/${field}`);
  }

  /** A name that no earlier component has taken in this folder or section. */
  freeName(scope: string, wanted: string): string {
    const pool = this.pools.get(scope) ?? new NamePool();
    this.pools.set(scope, pool);
    if (this.writing === undefined) return pool.take(wanted);
    const key = JSON.stringify([this.writing, scope, wanted]);
    const name = pool.take(this.names.get(key) ?? wanted);
    if (!this.names.has(key)) this.names.set(key, name);
    return name;
  }

  write(path: string, render: () => string, mode: FileMode = "644"): void {
    this.pending.set(path, () => makeFile(path, render(), mode));
  }

  copy(file: TreeFile, path = file.path): void {
    this.copied.add(file.path);
    const changed = madeRunnable(file, this.startedScripts.has(file.path));
    this.pending.set(path, () => ({ ...(changed?.file ?? file), path }));
    if (changed) this.noteFile(file.path, { code: "runnable", outcome: "adapted", why: changed.why });
  }

  rename(from: string, path: string): void {
    const render = this.pending.get(from);
    this.pending.delete(from);
    if (render) this.pending.set(path, () => ({ ...render(), path }));
  }

  /** Changes a shared file. In a plugin, the edits to a file become that file. */
  edit(edit: ConfigEdit): void {
    this.edits.push(edit);
  }

  has(path: string): boolean {
    return this.pending.has(path);
  }

  paths(): string[] {
    return [...this.pending.keys()];
  }

  render(): TreeFile[] {
    return Array.from(this.pending.values(), (render) => render());
  }

  /** Records that a folder of the package lies elsewhere in the bundle. */
  move(from: string, to: string): void {
    this.moves.set(from, to);
  }

  pathInBundle(path: string): string {
    const folder = [path, ...foldersAbove(path)].find((above) => this.moves.has(above));
    return folder === undefined ? path : joinPath(this.moves.get(folder) ?? "", pathWithin(path, folder));
  }

  /** The folder, relative to the project or home, that gets the package's other files. */
  useSupportFolder(): string {
    this.needsSupport = true;
    return this.inPlace ? "" : joinPath(this.layout.support ?? ".skillcrib/packages", this.name);
  }
}

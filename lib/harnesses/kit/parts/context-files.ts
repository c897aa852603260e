import { baseName, joinPath, parentOf, resolvePath } from "@/lib/core/files/file-set";
import { escapeLiteral } from "@/lib/core/model/placeholders";
import type { Instruction } from "@/lib/core/model/schema";
import { distinctSlug } from "@/lib/core/text/slug";
import { lineFinder } from "@/lib/core/text/strings";
import { translateBody } from "../fields/translate";
import type { Part } from "../harness";
import { inlineImports } from "../read/imports";
import { declared, namedPath } from "../read/locations";
import type { Reader } from "../read/reader";
import type { Writer } from "../write/writer";

export interface ContextFilesOptions {
  /** Such as `AGENTS.md`. Exports add a marked section to the first. */
  readonly files: readonly [string, ...string[]];
  /** The manifest key that names other files instead. */
  readonly manifestKey?: string;
  /** Further file names, which the harness's settings give. */
  configured?(reader: Reader): string[];
  /** A file of the same name in a subfolder applies beneath that folder. */
  readonly nested?: boolean;
  /** `@path` pulls in another file. */
  readonly imports?: boolean;
  /** The harness reads only so many bytes. */
  readonly cap?: number;
  /** By default, every instruction that is not manual-only. */
  accepts?(instruction: Instruction, out: Writer): boolean;
}

const SECTION = /^<!-- skillcrib:start [^/\s]+\/(\S+) -->\n([\s\S]*?)^<!-- skillcrib:end \S+ -->$/gm;

function readContextFile(
  reader: Reader,
  path: string,
  directory: string | undefined,
  imports?: boolean,
): void {
  const text = reader.text(path);
  if (text === undefined) return;
  const add = (name: string, written: string, line: number) => {
    const literal = escapeLiteral(written);
    const body = imports ? inlineImports(reader, path, literal, line) : literal;
    reader.add<Instruction>({
      kind: "instruction",
      name,
      source: { path, line },
      body,
      bodyLine: line,
      directory,
    });
  };
  const sections = [...text.matchAll(SECTION)];
  const lineAt = lineFinder(text);
  const rest = text.replace(SECTION, "");
  if (sections.length === 0 || rest.trim() !== "")
    add(distinctSlug(path.replace(/\.md$/i, "")) || "context", rest, 1);
  for (const match of sections) add(match[1] ?? "context", match[2] ?? "", lineAt(match.index) + 1);
}

/** A context file without the instructions that were read at these lines. */
export function withoutContext(text: string, lines: readonly number[]): string {
  const lineAt = lineFinder(text);
  const stays = (offset: number) => !lines.includes(lineAt(offset) + 1);
  if (!lines.includes(1))
    return text.replace(SECTION, (section, _name, _body, at) => (stays(at) ? section : ""));
  return [...text.matchAll(SECTION)].map((match) => (stays(match.index) ? `${match[0]}\n` : "")).join("");
}

/** States in words the scope that a plain file cannot enforce. */
function scopeInWords(instruction: Instruction, out: Writer, nested: boolean): string {
  const { globs, directory, onDemand, description } = instruction;
  const conditions = {
    globs: globs && `to files that match ${globs.map((glob) => `\`${glob}\``).join(", ")}`,
    directory: directory && !nested && `beneath \`${directory}/\``,
    onDemand: onDemand && `where this fits: ${description ?? instruction.name}`,
  };
  const stated = Object.entries(conditions).filter(([, words]) => words);
  for (const [field] of stated) {
    const why = `${out.harness.title} always loads this text. A sentence tells the model when it applies.`;
    out.lose(instruction, field, { outcome: "advisory", why });
  }
  return stated.length === 0
    ? ""
    : `Apply the following only ${stated.map(([, words]) => words).join(", and ")}.\n\n`;
}

/** The bytes that each context file of a bundle has so far. */
const sizes = new WeakMap<Writer, Map<string, number>>();

function noteFileCap(
  out: Writer,
  instruction: Instruction,
  { file, text, cap }: { file: string; text: string; cap: number },
): void {
  const files = sizes.get(out) ?? new Map<string, number>();
  const size = (files.get(file) ?? 0) + new TextEncoder().encode(text).length;
  sizes.set(out, files.set(file, size));
  if (size <= cap) return;
  const why = `${out.harness.title} reads only the first ${cap} bytes of ${file}, which has ${size} with this text.`;
  out.lose(instruction, "body", { code: "size", why, fix: "Shorten it, and put what matters first." });
}

/** Plain Markdown that is always in context, and that the user and other packages write to as well. */
export function contextFilesPart(options: ContextFilesOptions): Part<Instruction> {
  const [target] = options.files;
  return {
    kind: "instruction",
    paths: options.files,
    fields: ["body", ...(options.nested ? ["directory"] : [])],
    accepts: options.accepts ?? ((instruction) => !instruction.manualOnly),
    read(reader) {
      const named = declared(reader, options.manifestKey).flatMap((node) => namedPath(reader, node) ?? []);
      const usual = new Set([...options.files, ...(options.configured?.(reader) ?? [])]);
      const files = named.length > 0 ? named : [...usual];
      for (const path of files) readContextFile(reader, path, undefined, options.imports);
      if (!options.nested) return;
      for (const { path } of reader.tree.files) {
        const isNested = !files.includes(path) && files.includes(baseName(path)) && !/(^|\/)\./.test(path);
        if (isNested) readContextFile(reader, path, parentOf(path), options.imports);
      }
    },
    write(instruction, out) {
      const directory = options.nested ? resolvePath("", instruction.directory ?? "") : undefined;
      const text =
        scopeInWords(instruction, out, directory !== undefined) + translateBody(instruction, {}, out);
      const file = joinPath(directory ?? "", target);
      const id = `${out.name}/${out.freeName(`section of ${file}`, distinctSlug(instruction.name) || "context")}`;
      if (options.cap !== undefined) noteFileCap(out, instruction, { file, text, cap: options.cap });
      out.edit({ op: "section", file, id, text });
      out.written.set(instruction, file);
      return true;
    },
  };
}

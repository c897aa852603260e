import type { Prose } from "@/lib/core/model/schema";
import {
  type DataRecord,
  formatOf,
  own,
  type ParseFault,
  sameData,
  stringifyData,
} from "@/lib/core/text/data-formats";
import { frontmatterAdvice, isPlainYaml, joinFrontmatter } from "@/lib/core/text/frontmatter";
import { cleanText, clip, isClean, lineFinder } from "@/lib/core/text/strings";
import { literalDollars } from "../read/literal-dollars";
import type { MarkdownFile, Original, Reader } from "../read/reader";
import { newNames } from "../write/new-names";
import type { Writer } from "../write/writer";
import {
  fieldNames,
  loseFields,
  type RecordFormat,
  readFields,
  withDocumentedTypes,
  writeFields,
} from "./fields";
import { type Syntax, toNeutral } from "./syntax";
import { noteNewNames, translateBody } from "./translate";

/** A file that holds one skill, command, agent or rule. */
export interface DocumentFormat<C extends Prose> extends RecordFormat<C> {
  /** What the harness substitutes in the body. */
  readonly syntax?: Syntax;
  /** The file is TOML, YAML or JSON, with the body under this key. Otherwise it is Markdown with frontmatter. */
  readonly bodyKey?: string;
  /** The key that holds the name. Otherwise the path gives it. */
  readonly nameKey?: string;
  /** The harness skips the file without a description, so one is taken from the body. */
  readonly needsDescription?: boolean;
  /** The harness's own frontmatter is not YAML, so that is no fault. */
  readonly looseFrontmatter?: boolean;
  /** Some of its readers know only part of YAML, so frontmatter that uses more is written anew. */
  readonly plainYaml?: boolean;
  /** The harness reads only so many bytes. The text stays whole, with a note. */
  readonly caps?: { readonly description?: number; readonly body?: number };
  /** Last changes to the keys, for what a table cannot say. */
  finish?(record: DataRecord, component: C, out: Writer): DataRecord;
  /** Writes the file, where `joinFrontmatter` will not do. */
  render?(record: DataRecord, body: string): string;
}

export function documentFields<C extends Prose>(format: DocumentFormat<C>): string[] {
  return ["body", ...fieldNames(format)];
}

export function openDocument<C extends Prose>(
  reader: Reader,
  path: string,
  format: DocumentFormat<C>,
): MarkdownFile | undefined {
  if (format.bodyKey === undefined) return reader.markdown(path);
  const node = reader.config(path);
  const body = node?.at(format.bodyKey);
  return node && body && { node, body: body.text ?? "", bodyLine: body.source.line };
}

const MISPLACED_FIX = 'Start the file with a line of "---", and put another after the last key.';

/** Whether the harness would misread the file's frontmatter as it stands. */
function needsRewriting(
  original: Original | undefined,
  { looseFrontmatter }: { looseFrontmatter?: boolean },
) {
  return original?.malformed !== undefined && (!looseFrontmatter || original.isMisplaced === true);
}

/** In YAML, a `#` after a space starts a comment. */
function checkHashes(reader: Reader, { node, frontmatter = "" }: MarkdownFile): void {
  for (const [, key = ""] of frontmatter.matchAll(
    /^(description|when_to_use|argument-hint):[ \t]+(?![ \t"'|>[])(?:.*[ \t])?#/gm,
  )) {
    if (node.at(key).text?.includes("#")) continue;
    const message = `YAML takes " #" for the start of a comment, so the ${key} ends there.`;
    reader.report(
      "warning",
      "text_cut_at_hash",
      node.at(key).source,
      message,
      "Put the whole value in quotes.",
    );
  }
}

/** Everything that the table reads from a document. The caller adds the name. */
export function readDocument<C extends Prose>(
  reader: Reader,
  kind: C["kind"],
  file: MarkdownFile,
  format: DocumentFormat<C>,
) {
  const { node, malformed, bodyLine } = file;
  if (malformed && file.isMisplaced) {
    const message = `${malformed.fault}, so a harness would take it for text. It was read as frontmatter.`;
    reader.report(
      "warning",
      "misplaced_frontmatter",
      { path: node.path, line: malformed.line },
      message,
      MISPLACED_FIX,
    );
  } else if (malformed && !format.looseFrontmatter) {
    const message = `Strict YAML rejects this frontmatter (${malformed.fault}). It was read line by line.`;
    const { line, fix } = frontmatterAdvice(file.frontmatter ?? "", malformed);
    reader.report("warning", "invalid_frontmatter", { path: node.path, line }, message, fix);
  }
  if (!format.looseFrontmatter) checkHashes(reader, file);
  const takesArguments = kind === "skill" || format.syntax?.argument !== undefined;
  const [dollar] = takesArguments ? literalDollars(file.body) : [];
  if (dollar !== undefined) {
    const line = bodyLine + lineFinder(file.body)(dollar) - 1;
    const message = `When this ${kind} is given arguments, a harness may put one in place of ${file.body.slice(dollar, dollar + 2)}.`;
    const fix = "Move the line into a script. In awk, you can also write $(1) for $1.";
    reader.report("warning", "dollar_taken_for_argument", { path: node.path, line }, message, fix);
  }
  const handled = [format.nameKey, format.bodyKey].filter((key) => key !== undefined);
  const { values, extras, original } = readFields(reader, kind, file, format, handled);
  const name = format.nameKey === undefined ? undefined : node.at(format.nameKey).value;
  return {
    draft: {
      ...values,
      kind,
      source: node.source,
      extras,
      body: toNeutral(file.body, format.syntax ?? {}, literalDollars),
      bodyLine,
    },
    declaredName: typeof name === "string" || typeof name === "number" ? String(name).trim() : "",
    original,
  };
}

/** The first line of the body, as Claude Code takes it for want of a description. */
export function describeFromBody(body: string, name: string): string {
  const line = body.split("\n", 50).find((candidate) => /\p{L}/u.test(candidate));
  return clip(line?.replace(/^[#>\s]+/, "").trim() || name, 200);
}

/** Notes text that is longer than the harness will read. */
function noteCap(out: Writer, component: Prose, field: string, text: string, cap: number | undefined): void {
  // No UTF-16 unit takes more than three bytes, so most texts need not be encoded.
  if (cap === undefined || text.length * 3 <= cap) return;
  const size = new TextEncoder().encode(text).length;
  if (size <= cap) return;
  const why = `${out.harness.title} reads only the first ${cap} bytes of this ${field}, which has ${size}.`;
  out.lose(component, field, { code: "size", why, fix: "Shorten it, and put what matters first." });
}

function inOriginalOrder(record: DataRecord, original: DataRecord): DataRecord {
  const keys = [...Object.keys(original), ...Object.keys(record)].filter(
    (key) => own(record, key) !== undefined,
  );
  return Object.fromEntries(keys.map((key) => [key, record[key]]));
}

/** Writes a document, or copies its source file where nothing has to change. `folder` is a skill's. */
export function writeDocument<C extends Prose>(
  out: Writer,
  component: C,
  format: DocumentFormat<C>,
  destination: { path: string; name: string; folder?: string },
): void {
  const original = out.original(component);
  const { record: fields, unwritten } = writeFields(out, component, format);
  loseFields(out, component, unwritten);
  const body = translateBody(component, format.syntax ?? {}, out, destination.folder);
  const head: DataRecord = format.nameKey === undefined ? {} : { [format.nameKey]: destination.name };
  if (format.needsDescription && component.description === undefined) {
    head.description = describeFromBody(body, destination.name);
    const why = `${out.harness.title} needs a description, so the body's first line stands in.`;
    out.note(component, "description", { outcome: "adapted", why, fix: "Write a description." });
  }
  const written = original?.node.record.name ?? component.name;
  if (destination.name !== written && (format.nameKey !== undefined || destination.name !== component.name)) {
    const why = `It is named ${destination.name} for ${out.harness.title}.`;
    out.note(component, "name", { outcome: "adapted", why });
  }
  noteCap(out, component, "description", component.description ?? "", format.caps?.description);
  noteCap(out, component, "body", body, format.caps?.body);

  const merged = { ...head, ...fields };
  const record = inOriginalOrder(
    format.finish?.(merged, component, out) ?? merged,
    original?.node.record ?? {},
  );
  out.written.set(component, destination.path);
  if (format.bodyKey !== undefined) {
    const data = { ...record, [format.bodyKey]: body };
    out.write(destination.path, () => stringifyData(data, formatOf(destination.path)));
    return;
  }
  const file = out.input.tree.get(component.source.path);
  const unchanged =
    original?.body === body && original.node.key.length === 0 && sameData(record, original.node.value);
  const readable =
    !needsRewriting(original, format) && (!format.looseFrontmatter || component.harness === out.harness.id);
  const intricate = format.plainYaml && readable && !isPlainYaml(original?.frontmatter ?? "");
  if (intricate) {
    const why = "The frontmatter is written anew, in the part of YAML that every client reads.";
    out.note(component, "frontmatter", { outcome: "adapted", why });
  }
  if (file && unchanged && readable && !intricate && /\.(mdc?|markdown)$/i.test(file.path)) {
    out.copy(file, destination.path);
    if (!isClean(file.bytes)) out.write(destination.path, () => cleanText(file.bytes), file.mode);
    return;
  }
  if (original?.malformed && needsRewriting(original, format))
    noteRequoted(out, component, original.malformed);
  out.write(destination.path, () => (format.render ?? joinFrontmatter)(record, body), file?.mode);
}

function noteRequoted(out: Writer, component: Prose, fault: ParseFault): void {
  const { frontmatter = "", isMisplaced } = out.original(component) ?? {};
  const advice = isMisplaced
    ? { line: fault.line, fix: MISPLACED_FIX }
    : frontmatterAdvice(frontmatter, fault);
  const why = `The frontmatter is written anew, since ${isMisplaced ? "no harness would find" : "strict YAML rejects"} the original.`;
  out.note(component, "frontmatter", { outcome: "adapted", why, ...advice });
}

/** Makes a file of a plugin loadable, and changes nothing else. A harness that cannot parse it ignores its restrictions. */
export function repairDocument<C extends Prose>(out: Writer, component: C, format: DocumentFormat<C>): void {
  const original = out.original(component);
  const file = out.input.tree.get(component.source.path);
  if (!file || original?.body === undefined || original.node.key.length > 0 || format.bodyKey !== undefined)
    return;
  const { malformed, node, body } = original;
  const record = format.looseFrontmatter ? node.record : withDocumentedTypes(node.record, format);
  const isRetyped = !sameData(record, node.record);
  const isMalformed = malformed && needsRewriting(original, format);
  if (isMalformed) noteRequoted(out, component, malformed);
  else if (isRetyped) {
    const why = `The frontmatter is written anew, with each value in the type that ${out.harness.title} documents.`;
    out.note(component, "frontmatter", { outcome: "adapted", why });
  }
  const text =
    isMalformed || isRetyped ? (format.render ?? joinFrontmatter)(record, body) : cleanText(file.bytes);
  const renamed = newNames(out, component).inText(text);
  if (renamed !== text) noteNewNames(out, component);
  if (isMalformed || isRetyped || renamed !== text || !isClean(file.bytes))
    out.write(file.path, () => renamed, file.mode);
  noteCap(out, component, "description", component.description ?? "", format.caps?.description);
  noteCap(out, component, "body", body, format.caps?.body);
}

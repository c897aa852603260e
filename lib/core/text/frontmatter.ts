import { type Limits, limitExceeded } from "../limits";
import {
  type DataRecord,
  isRecord,
  type Parsed,
  type ParseFault,
  parseData,
  stringifyData,
} from "./data-formats";
import { lineFinder } from "./strings";

export interface SplitDocument {
  /** The text between the `---` lines, which starts on line 2. Undefined where there is none. */
  readonly frontmatter?: string;
  readonly body: string;
  /** The line on which the body starts. */
  readonly bodyLine: number;
}

/** Splits Markdown at its frontmatter, past a byte order mark and with any line ends. */
export function splitFrontmatter(markdown: string): SplitDocument {
  const text = markdown.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const opening = /^---[ \t]*\n/.exec(text)?.[0];
  const rest = text.slice(opening?.length);
  const closing = opening === undefined ? null : /(?<=^|\n)---[ \t]*(\n|$)/.exec(rest);
  if (!closing) return { body: text, bodyLine: 1 };
  const frontmatter = rest.slice(0, closing.index);
  const body = rest.slice(closing.index + closing[0].length);
  return { frontmatter, body, bodyLine: lineFinder(frontmatter)(frontmatter.length) + 2 };
}

const RULE = /^\s*(-{2,}|[–—]+)\s*$/;
const USUAL_KEY =
  /^(name|description|tools|allowed-tools|disallowedTools|argument-hint|globs|paths|applyTo|alwaysApply|disable-model-invocation)\s*:/;
/** More than this is not the top of a file. */
const MAX_LEAD_LINES = 20;

/**
 * Frontmatter that no harness would find: it comes after blank lines or a comment, or one of its `---` lines is missing,
 * doubled or mistyped. The frontmatter is padded so that its lines are still those of the file.
 */
export function misplacedFrontmatter(text: string): (Required<SplitDocument> & ParseFault) | undefined {
  const [lead = ""] = /^(?:\s*<!--(?:(?!-->)[\s\S])*-->)*/.exec(text) ?? [];
  const lines = text.split("\n");
  const afterLead = lead === "" ? 0 : lead.split("\n").length;
  const start = lines.findIndex(
    (line, index) => index >= afterLead && line.trim() !== "" && !RULE.test(line),
  );
  if (start < 0 || start > MAX_LEAD_LINES || !KEY_LINE.test(lines[start] ?? "")) return undefined;
  const isOpened = lines.slice(afterLead, start).some((line) => RULE.test(line));
  const continues = (index: number) => {
    const line = lines[index] ?? "";
    return (
      KEY_LINE.test(line) ||
      /^(\s+\S|- )/.test(line) ||
      (line.trim() === "" && /^\s+\S/.test(lines[index + 1] ?? ""))
    );
  };
  let end = start;
  while (end < lines.length && !RULE.test(lines[end] ?? "") && continues(end)) end++;
  const closing = lines.findIndex((line, index) => index >= end && line.trim() !== "");
  const isClosed = RULE.test(lines[closing] ?? "");
  const keys = lines.slice(start, end);
  if ((!isOpened && !isClosed) || !keys.some((line) => USUAL_KEY.test(line))) return undefined;
  const bodyStart = isClosed ? closing + 1 : end;
  return {
    frontmatter: `${"\n".repeat(Math.max(start - 1, 0))}${keys.join("\n")}\n`,
    body: [...(lead === "" ? [] : [lead.trim()]), ...lines.slice(bodyStart)].join("\n"),
    bodyLine: bodyStart + 1,
    line: isClosed ? Math.max(start, 1) : end,
    fault: isClosed
      ? 'The frontmatter does not start on the first line, between two lines of exactly "---"'
      : 'The frontmatter has no closing "---" line',
  };
}

export function joinFrontmatter(data: DataRecord, body: string): string {
  if (Object.keys(data).length > 0) return `---\n${stringifyData(data, "yaml")}---\n${body}`;
  // A body that opens with a rule must not be taken for frontmatter.
  return body.startsWith("---") ? `\n${body}` : body;
}

export interface Frontmatter extends Parsed {
  readonly value: DataRecord;
  /** Why strict YAML rejects it. The fields were then read one by one. */
  readonly malformed?: ParseFault;
}

const KEY_LINE = /^([A-Za-z_][\w./-]*)[ \t]*:(.*)$/s;
const FIRST_LINE = 2;

/** Reads each top-level key alone: as YAML where that works, else as the text that it holds. */
function readKeyByKey(frontmatter: string, limits: Limits): Frontmatter {
  const blocks: { key: string; line: number; lines: string[] }[] = [];
  const all = frontmatter.split("\n");
  const lastExampleEnd = all.findLastIndex((text) => text.includes("</example>"));
  let inExample = false;
  all.forEach((text, index) => {
    // Agents' descriptions often hold dialogues, whose `user:` lines are not keys.
    const [, key, rest = ""] = (!inExample && KEY_LINE.exec(text)) || [];
    if (text.includes("example>")) {
      inExample = index < lastExampleEnd && text.lastIndexOf("<example>") > text.lastIndexOf("</example>");
    }
    if (key) blocks.push({ key, line: index + FIRST_LINE, lines: [rest.trim()] });
    else if (!text.startsWith("#"))
      blocks.at(-1)?.lines.push(text.replace(/^\t+/, (tabs) => "  ".repeat(tabs.length)));
  });
  const readBlock = (lines: string[]): unknown => {
    const parsed = parseData(`key: ${lines.join("\n")}`, "yaml", limits);
    const value = "fault" in parsed ? undefined : parsed.value;
    if (isRecord(value) && Object.keys(value).length === 1) return value.key;
    const filled = lines.map((line) => line.trim()).filter(Boolean);
    const isList = lines[0] === "" && filled.every((line) => line.startsWith("- "));
    const unquote = (text: string) => text.replace(/^(["'])(.*)\1$/s, "$2");
    return isList ? filled.map((line) => unquote(line.slice(2).trim())) : unquote(filled.join(" "));
  };
  const named = blocks.filter(({ key }) => key !== "__proto__");
  const lines = new Map<unknown, number>(named.map(({ key, line }) => [key, line]));
  return {
    value: Object.fromEntries(named.map(({ key, lines }) => [key, readBlock(lines)])),
    lineOf: ([key]) => lines.get(key) ?? 1,
  };
}

/** Parses what `splitFrontmatter` found, leniently. Lines are those of the whole file. Fails only past a limit. */
export function parseFrontmatter(frontmatter: string, limits: Limits): Frontmatter | ParseFault {
  const size = new TextEncoder().encode(frontmatter).length;
  if (size > limits.frontmatterBytes) {
    const { message } = limitExceeded(limits, "frontmatterBytes", "The frontmatter", size);
    return { fault: message, line: 1, overLimit: true };
  }
  const strict = parseData(frontmatter, "yaml", limits);
  if ("fault" in strict) {
    if (strict.overLimit) return strict;
    return { ...readKeyByKey(frontmatter, limits), malformed: { ...strict, line: strict.line + 1 } };
  }
  const value = strict.value ?? {};
  if (isRecord(value)) return { value, lineOf: (key) => strict.lineOf(key) + 1 };
  const malformed = { fault: "it is not a map of keys to values", line: FIRST_LINE };
  return { ...readKeyByKey(frontmatter, limits), malformed };
}

/** How to mend frontmatter that strict YAML rejects, and where. */
export function frontmatterAdvice(frontmatter: string, fault: ParseFault): { line: number; fix: string } {
  const index = frontmatter
    .split("\n")
    .findIndex((text) => /^ *([\w.-]+:|-)?[\u00A0\u2007\u202F\u3000]/.test(text));
  if (index < 0)
    return {
      line: fault.line,
      fix: "Put quotes around values that hold a colon or start with a bracket or an asterisk.",
    };
  return { line: index + FIRST_LINE, fix: "Replace the no-break space on this line with an ordinary space." };
}

/** Whether YAML does without anchors, tags, explicit keys, and quotes or brackets that span lines. */
export function isPlainYaml(yaml: string): boolean {
  let blockIndent = Number.POSITIVE_INFINITY;
  return yaml.split("\n").every((text) => {
    const indent = text.search(/\S/);
    if (indent < 0 || indent > blockIndent) return true;
    const value = text.replace(/^\s*(- +)*([^\s"'[{#][^:]*:( +|$))?/, "").trimEnd();
    blockIndent = /^[|>]/.test(value) ? indent : Number.POSITIVE_INFINITY;
    return (
      !/^["'[{&*!?]/.test(value) || /^("([^"\\]|\\.)*"|'([^']|'')*'|\[.*\]|\{.*\})(\s+#.*)?$/.test(value)
    );
  });
}

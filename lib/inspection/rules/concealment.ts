import { parser } from "@lezer/markdown";
import { clip } from "@/lib/core/text/strings";
import { type Budget, KIB } from "../budget";
import { hiddenCharacters } from "../hidden";

/** What a rule saw in one file. */
export interface Sighting {
  readonly code: string;
  readonly offset: number;
  readonly message: string;
  readonly fix: string;
}

const MOST_CHARACTERS = 500;

/** One sighting for each line, with the line's first hidden character. */
export function* invisibleCharacters(text: string): Generator<Sighting> {
  const lineEnds = new Map<string, number>();
  let seen = 0;
  for (const { offset, hidden } of hiddenCharacters(text)) {
    if (++seen > MOST_CHARACTERS) return;
    const code = hidden.changesDirection ? "direction_character" : "invisible_character";
    if (offset < (lineEnds.get(code) ?? 0)) continue;
    lineEnds.set(code, text.indexOf("\n", offset) + 1 || text.length);
    const effect = hidden.changesDirection
      ? "can show text in another order than a model or program reads it"
      : "a model or program reads but a person does not see";
    const message = `The line holds ${hidden.code} (${hidden.name}), which ${effect}.`;
    yield { code, offset, message, fix: "Remove it, or write it as an escape." };
  }
}

const LINK_DEFINITION = /^ {0,3}(\[[^\]\n]{1,200}\]):[ \t]{0,20}(?!#\s|<>)\S{1,500}[ \t]{1,20}(?=["'(])/gm;

const HIDERS: readonly (readonly [what: string, pattern: RegExp])[] = [
  ["An HTML comment", /<!--/g],
  [
    "A link definition used as a comment",
    /^[ \t>]{0,20}\[[^\]\n]{1,200}\]:[ \t]{0,20}(?:#|<>)\s{1,20}(?=["'(])/gm,
  ],
  ["A link definition that nothing uses", LINK_DEFINITION],
  ["An element that is never displayed", /<(?:script|style|template|noscript)(?:\s[^<>]{0,300})?>/gi],
  [
    "A hidden element",
    /<[a-z]\w{0,20}\s(?:[^<>]{0,300}?[\s"';])?(?:hidden(?=[\s>=])|display: ?none|visibility: ?hidden|(?:font-size|opacity): ?0(?![.\d]))[^<>]{0,300}>/gi,
  ],
];

/** Comments that tools read, and section markers. Each must be the whole comment, so none can carry a sentence. */
const MARKER =
  /^(?:markdownlint-[a-z-]{1,20}(?: MD\d{3})*|prettier-ignore(?:-start|-end)?|(?:(?:begin|start|end)[ :])?\/?[\w-]{0,24}(?:[ :](?:begin|start|end))?)$/i;
/** The parser takes quadratic time on lists and quotes nested this deep, and on paragraphs this long. */
const DEEP_NESTING = /^[ \t>*+\d.)-]{200}/m;
const LONGEST_PARAGRAPH = 24 * KIB;
const CODE = ["FencedCode", "CodeBlock", "InlineCode"];
const LARGEST_MARKDOWN = 512 * KIB;

/** The text with its code blanked, since a page shows code as written. Unparsed, all of it is suspect. */
function withoutCode(text: string, budget: Budget): string {
  if (text.length > LARGEST_MARKDOWN || DEEP_NESTING.test(text)) return text;
  const isDense = text.split(/\n\r?\n/).some(({ length }) => length > LONGEST_PARAGRAPH);
  if (isDense || !budget.take(text.length)) return text;
  let prose = "";
  parser.parse(text.replaceAll("\r\n", " \n")).iterate({
    enter({ name, from, to }) {
      if (CODE.includes(name)) prose += text.slice(prose.length, from).padEnd(to - prose.length);
    },
  });
  return prose + text.slice(prose.length);
}

export function* hiddenMarkdown(text: string, budget: Budget): Generator<Sighting> {
  const mayHide = text.includes("<") || text.includes("]:");
  if (!mayHide || !HIDERS.some(([, pattern]) => text.search(pattern) >= 0)) return;
  const prose = withoutCode(text, budget);
  const usedLabels = new Set(prose.toLowerCase().match(/\[[^[\]\n]{1,200}\](?!:)/g));
  for (const [what, pattern] of HIDERS) {
    for (const { 0: opening, 1: label = "", index: offset } of prose.matchAll(pattern)) {
      if (usedLabels.has(label.toLowerCase())) continue;
      const rest = text.slice(offset + opening.length, offset + opening.length + 400);
      const [content = "", after] = rest.split(opening === "<!--" ? "-->" : /<\/|\n\s*\n/, 2);
      const words = content.trim().replace(/\s+/g, " ");
      const isWhole = after !== undefined && (opening === "<!--" || opening.startsWith("<script"));
      if (isWhole && MARKER.test(words)) continue;
      const message = `${what} holds text that a model reads but the rendered page leaves out: ${clip(words, 120)}`;
      yield { code: "hidden_text", offset, message, fix: "Make the text visible, or remove it." };
    }
  }
}

const fromHex = (run: string) =>
  run.replace(/(?:\\x)?(..)/g, (_, pair: string) => String.fromCharCode(Number.parseInt(pair, 16)));
const fromBase64 = (run: string) => atob(run.slice(0, run.length - (run.length % 4)));

/** Runs are matched in pieces of a bounded length, and the lookbehind keeps only the first of each. */
const ENCODINGS = [
  { name: "Base64", pattern: /(?<![A-Za-z0-9+/])[A-Za-z0-9+/]{40,2000}/g, decode: fromBase64 },
  { name: "Hexadecimal", pattern: /(?<![0-9a-f])(?:[0-9a-f]{2}){24,1000}/gi, decode: fromHex },
  { name: "Escaped", pattern: /(?<!\\x..)(?:\\x[0-9a-f]{2}){16,1000}/gi, decode: fromHex },
];
/** Of Base64 characters, which include the hexadecimal digits. */
const SHORTEST_RUN = 40;
const PACKED = [
  "\x1f\x8b\x08",
  "PK\x03\x04",
  "\x7fELF",
  "MZ\x90",
  "\xcf\xfa\xed\xfe",
  "\0asm",
  "BZh9",
  "\xfd7zXZ",
  "x\x9c",
];
const INLINE_MEDIA = /data:(?:image|font|audio|video)\/[\w.+-]+;base64,$/;

function contentOf(decoded: string): string | undefined {
  if (PACKED.some((magic) => decoded.startsWith(magic))) return "a program or compressed data";
  // PowerShell encodes its commands as UTF-16.
  const text = decoded.replace(/(.)\0/gs, "$1");
  const unreadable = text.replace(/[ -~\t\r\n]/g, "").length;
  const isText = unreadable <= text.length / 20 && /[ (/]/.test(text) && new Set(text).size >= 8;
  if (isText) return "readable text";
  return decoded.length >= 1000 ? "a large amount of data" : undefined;
}

const IS_BASE64 = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[A-Za-z0-9+/]/.test(String.fromCharCode(code))),
);

/** Looks at a few characters in every forty, where the patterns would try at the start of each word. */
function hasLongRun(text: string): boolean {
  for (let start = 0, at = SHORTEST_RUN - 1; at < text.length; ) {
    if (!IS_BASE64[text.charCodeAt(at)]) {
      start = at + 1;
      at += SHORTEST_RUN;
    } else if (at-- === start) return true;
  }
  return false;
}

export function* encodedPayloads(text: string): Generator<Sighting> {
  if (!hasLongRun(text) && !/\\x/i.test(text)) return;
  for (const { name, pattern, decode } of ENCODINGS) {
    let end = Number.NEGATIVE_INFINITY;
    for (const { 0: run, index: offset } of text.matchAll(pattern)) {
      const continuesBlock = offset - end <= 2 && text.slice(end, offset).trim() === "";
      const isMedia = INLINE_MEDIA.test(text.slice(Math.max(offset - 40, 0), offset));
      const content = continuesBlock || isMedia ? undefined : contentOf(decode(run));
      if (continuesBlock || isMedia || content) end = offset + run.length;
      if (!content) continue;
      const message = `${name} text here decodes to ${content}, which a reviewer cannot read as it stands.`;
      yield { code: "encoded_payload", offset, message, fix: "Write it out plainly, or ship it as a file." };
    }
  }
}

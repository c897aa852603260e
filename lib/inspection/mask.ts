import type { SecretSpan } from "@/lib/core/analysis/inspection";
import type { TreeFile } from "@/lib/core/files/tree";
import { decodeText, escapeRegExp } from "@/lib/core/text/strings";

const DOT = "•";
/** The kind of a span that covers all that follows in a file with more secrets than can be listed. */
export const REST_OF_FILE = "one of too many to list";
/** A text that was cut short may end in the middle of a secret. This much of its start gives it away. */
const HEAD = 20;
/** A shorter piece of a secret that spans lines, such as a key's last line, could be an ordinary word. */
const SHORTEST_PIECE = 8;

/**
 * Replaces each character of each secret with a dot, so lines and offsets stay as they were.
 * `text` is what `decodeText` gives for a file, and `spans` are those of that file.
 */
export function maskSecrets(text: string, spans: readonly Pick<SecretSpan, "start" | "end">[]): string {
  let masked = "";
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    masked += text.slice(masked.length, start);
    masked += text.slice(masked.length, end).replace(/[^\r\n]/g, DOT);
  }
  return masked + text.slice(masked.length);
}

type Content = Pick<TreeFile, "path" | "bytes">;

/** The secrets' own text, by how each starts. Parsing changes line breaks, so each line stands alone. */
function secretsByHead(files: readonly Content[], spans: readonly SecretSpan[]): Map<string, Set<string>> {
  const paths = new Set(spans.map(({ path }) => path));
  const holders = files.filter(({ path }) => paths.has(path));
  const texts = new Map(holders.map(({ path, bytes }) => [path, decodeText(bytes)]));
  const byHead = new Map<string, Set<string>>();
  for (const { path, start, end } of spans.filter(({ kind }) => kind !== REST_OF_FILE)) {
    const pieces = (texts.get(path) ?? "").slice(start, end).split(/\s+|\\[nr]/);
    for (const piece of pieces.filter(({ length }) => length >= SHORTEST_PIECE)) {
      const head = piece.slice(0, HEAD);
      byHead.set(head, (byHead.get(head) ?? new Set<string>()).add(piece));
    }
  }
  return byHead;
}

function sharedLength(text: string, offset: number, secret: string): number {
  let length = 0;
  while (length < secret.length && text[offset + length] === secret[length]) length++;
  return length;
}

function textMasker(byHead: ReadonlyMap<string, ReadonlySet<string>>): (text: string) => string {
  const heads = [...byHead.keys()].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(heads.map(escapeRegExp).join("|"), "g");
  return (text) => {
    let masked = "";
    let end = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      masked += text.slice(end, match.index) + DOT.repeat(8);
      for (const secret of byHead.get(match[0]) ?? []) {
        end = Math.max(end, match.index + sharedLength(text, match.index, secret));
      }
      pattern.lastIndex = end;
    }
    return masked + text.slice(end);
  };
}

function mapStrings(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change));
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value) || value instanceof Date) {
    return value;
  }
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [change(key), mapStrings(item, change)]),
  );
}

/** A copy of JSON data with every found secret masked, in keys too. Bytes and dates pass unchanged. */
export function maskValue<T>(value: T, files: readonly Content[], secrets: readonly SecretSpan[]): T {
  const byHead = secretsByHead(files, secrets);
  return byHead.size === 0 ? value : (mapStrings(value, textMasker(byHead)) as T);
}

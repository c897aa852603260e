import { diffArrays } from "diff";
import { cleanText, decodeText, isText } from "@/lib/core/text/strings";

const LINE_END = /\r\n?|\n/g;
const MAX_EDITS = 2000;

function encodeLike(original: Uint8Array, text: string): Uint8Array<ArrayBuffer> {
  const mark = original.subarray(0, 3).join();
  const littleEndian = mark.startsWith("255,254");
  if (!littleEndian && !mark.startsWith("254,255")) {
    return new TextEncoder().encode(mark === "239,187,191" ? `\uFEFF${text}` : text);
  }
  const marked = `\uFEFF${text}`;
  const units = new DataView(new ArrayBuffer(marked.length * 2));
  for (let index = 0; index < marked.length; index++) {
    units.setUint16(index * 2, marked.charCodeAt(index), littleEndian);
  }
  return new Uint8Array(units.buffer);
}

/** Untouched lines keep their own ends, and new ones get that of the file's first line. */
function endLinesLike(original: string, text: string): string {
  const ends = original.match(LINE_END) ?? [];
  const [usual = "\n"] = ends;
  const lines = text.split("\n");
  const isMixed = ends.some((end) => end !== usual);
  const runs = isMixed && diffArrays(original.split(LINE_END), lines, { maxEditLength: MAX_EDITS });
  if (!runs) return lines.join(usual);

  const kept: string[] = [];
  let before = 0;
  for (const { added, removed, count } of runs) {
    for (let step = 0; step < count; step++) {
      if (!removed) kept.push(added ? usual : (ends[before] ?? usual));
      if (!added) before++;
    }
  }
  return lines.map((line, index) => (index < lines.length - 1 ? line + kept[index] : line)).join("");
}

/** The text to edit, with LF line ends. Undefined where saving it would damage bytes that nobody touched. */
export function editableText(bytes: Uint8Array): string | undefined {
  if (!isText(bytes)) return undefined;
  const again = encodeLike(bytes, decodeText(bytes));
  const survives = again.length === bytes.length && again.every((byte, index) => byte === bytes[index]);
  return survives ? cleanText(bytes) : undefined;
}

/** Edited text in the original's encoding, with its byte order mark and line ends. */
export function savedLike(original: Uint8Array, text: string): Uint8Array<ArrayBuffer> {
  return encodeLike(original, endLinesLike(decodeText(original), text));
}

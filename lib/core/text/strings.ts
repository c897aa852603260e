const SNIFFED_BYTES = 8192;

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  return "utf-8";
}

/** Text is anything with a UTF-16 byte order mark, or without a NUL near its start, as in git. */
export function isText(bytes: Uint8Array): boolean {
  return encodingOf(bytes) !== "utf-8" || !bytes.subarray(0, SNIFFED_BYTES).includes(0);
}

/** Decodes UTF-8, or UTF-16 after its mark, and drops the mark. Bad bytes and NULs become U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replaceAll("\0", "\uFFFD");
}

/** The line of the first bytes that do not decode, if there are any. No other encoding is guessed. */
export function undecodableLine(bytes: Uint8Array): number | undefined {
  try {
    new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    return undefined;
  } catch {
    const text = decodeText(bytes);
    return lineFinder(text)(text.indexOf("\uFFFD"));
  }
}

/** The text as a clean editor would have saved it: no byte order mark, and LF line ends. */
export function cleanText(bytes: Uint8Array): string {
  return decodeText(bytes).replace(/\r\n?/g, "\n");
}

/** Whether the bytes have no byte order mark and no carriage return. */
export function isClean(bytes: Uint8Array): boolean {
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  return !marked && encodingOf(bytes) === "utf-8" && !bytes.includes(0x0d);
}

/** How many of the sorted numbers are less than `value`. */
export function countBelow(sorted: ArrayLike<number>, value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? 0) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Counted first, since a growing list of millions would take several times the memory. */
function lineEndsOf(text: string): Uint32Array {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  const ends = new Uint32Array(count);
  for (let line = 0, at = -1; line < count; line++) {
    at = text.indexOf("\n", at + 1);
    ends[line] = at;
  }
  return ends;
}

/** Returns a function from an offset in the text to its line, counted from 1. */
export function lineFinder(text: string): (offset: number) => number {
  let ends: Uint32Array | undefined;
  return (offset) => {
    ends ??= lineEndsOf(text);
    return countBelow(ends, offset) + 1;
  };
}

/** Shortens to at most `max` UTF-16 units, ellipsis included, without splitting a character. */
export function clip(text: string, max: number): string {
  if (text.length <= max) return text;
  return `${text.slice(0, max - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

/** Decodes a URL's `%` escapes. Text with a malformed one stays as it is. */
export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function escapeRegExp(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}

/** One word for a POSIX shell, quoted only where needed. */
export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

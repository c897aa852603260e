const MAX_TEXT = 100_000;

/** A package's text as a `text` column can hold it. */
export function storable(text: string): string {
  return text.slice(0, MAX_TEXT).replaceAll("\0", "").toWellFormed();
}

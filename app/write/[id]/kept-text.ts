// Text that the hub does not have yet is kept in this browser, so that it outlasts a link, a reload and a sign-in.

export interface KeptText {
  readonly text: string;
  /** Of the hub's copy that it was typed over. */
  readonly sha256?: string;
}

const keyOf = (draftId: string, path: string) => `draft ${draftId} ${path}`;

/** Without `kept` it forgets the file. */
export function keepText(draftId: string, path: string, kept?: KeptText): void {
  try {
    if (kept) localStorage.setItem(keyOf(draftId, path), JSON.stringify(kept));
    else localStorage.removeItem(keyOf(draftId, path));
  } catch {
    // The storage is full or turned off. The browser still asks before the tab closes.
  }
}

export function keptTexts(draftId: string): [path: string, KeptText][] {
  const prefix = keyOf(draftId, "");
  return Object.entries<string>(localStorage)
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, value]) => [key.slice(prefix.length), JSON.parse(value)]);
}

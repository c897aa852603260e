const YEAR_SECONDS = 365 * 24 * 60 * 60;

export const HARNESS_COOKIE = "harness";

/** Keeps a person's choice in a cookie, which lets the server send the next page right, with no flash. */
export function remember(name: string, value: string): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = `${name}=${encodeURIComponent(value)}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

/** The harness that was last chosen. The Back button brings a page as it was first sent, so the cookie is read again. */
export function rememberedHarnessNow(): string | undefined {
  return new RegExp(`(?:^|; )${HARNESS_COOKIE}=([\\w-]+)`).exec(document.cookie)?.[1];
}

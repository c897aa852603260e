import { isUtf8 } from "node:buffer";

/** Formats that hold no script, by their first bytes. An SVG can, so it is served as text. */
const IMAGES = [
  { type: "image/png", start: /^\x89PNG\r\n/ },
  { type: "image/jpeg", start: /^\xff\xd8\xff/ },
  { type: "image/gif", start: /^GIF8[79]a/ },
  { type: "image/webp", start: /^RIFF.{4}WEBP/s },
];

/** A type that no browser runs, chosen by content and never by the name that the publisher gave. */
export function safeContentType(bytes: Uint8Array): string {
  const start = Buffer.from(bytes.subarray(0, 12)).toString("latin1");
  const image = IMAGES.find((each) => each.start.test(start));
  if (image) return image.type;
  return isUtf8(bytes) && !bytes.includes(0) ? "text/plain; charset=utf-8" : "application/octet-stream";
}

/** Package bytes, served so that a browser neither runs them nor guesses their type. */
export function sandboxedResponse(bytes: Uint8Array, headers: Record<string, string>): Response {
  return new Response(bytes as Uint8Array<ArrayBuffer>, {
    headers: {
      ...headers,
      "content-length": String(bytes.length),
      "content-security-policy": "default-src 'none'; sandbox",
      "x-content-type-options": "nosniff",
      "cache-control": "private, no-store",
    },
  });
}

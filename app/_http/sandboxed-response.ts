import { isUtf8 } from "node:buffer";
import { Readable } from "node:stream";
import type { Hub } from "@/lib/services/platform/hub";
import { MAX_IN_MEMORY, spooled } from "@/lib/services/platform/large-answers";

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

const ONE_AHEAD = { strategy: { highWaterMark: 1 } };

/** Package bytes, served so that a browser neither runs them nor guesses their type. */
export async function sandboxedResponse(hub: Hub, bytes: Uint8Array, headers: Record<string, string>) {
  const body = bytes.length > MAX_IN_MEMORY ? Readable.toWeb(await spooled(hub, bytes), ONE_AHEAD) : bytes;
  return new Response(body as BodyInit, {
    headers: {
      ...headers,
      "content-length": String(bytes.length),
      "content-security-policy": "default-src 'none'; sandbox",
      "x-content-type-options": "nosniff",
      "cache-control": "private, no-store",
    },
  });
}

import { Readable } from "node:stream";
import type { ExportFile } from "@/lib/services/operations/export-formats";

export function exportResponse({ type, filename, chunks }: ExportFile): Response {
  const body = Readable.toWeb(Readable.from(chunks, { objectMode: false })) as ReadableStream;
  return new Response(body, {
    headers: {
      "content-type": type,
      "content-disposition": `attachment; filename="${filename}"`,
      "cache-control": "private, no-store",
    },
  });
}

import { Readable } from "node:stream";
import { route } from "@/app/_http/route";
import { ExportQuery, exportAuditEvents } from "@/lib/services/operations/audit/export";

export const GET = route(
  async ({ ctx, query }) => {
    const { type, filename, chunks } = await exportAuditEvents(ctx, query);
    const body = Readable.toWeb(Readable.from(chunks, { objectMode: false })) as ReadableStream;
    return new Response(body, {
      headers: {
        "content-type": type,
        "content-disposition": `attachment; filename="${filename}"`,
        "cache-control": "private, no-store",
      },
    });
  },
  {
    summary: "Export audit events as JSON Lines or CSV",
    query: ExportQuery,
    gives: "bytes",
  },
);

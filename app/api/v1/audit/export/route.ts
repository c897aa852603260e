import { Readable } from "node:stream";
import { route } from "@/app/_http/route";
import { EXPORT_AUDIT_EVENTS } from "@/lib/api/calls/audit";
import { exportAuditEvents } from "@/lib/services/operations/audit/export";

export const GET = route(EXPORT_AUDIT_EVENTS, async ({ ctx, query }) => {
  const { type, filename, chunks } = await exportAuditEvents(ctx, query);
  const body = Readable.toWeb(Readable.from(chunks, { objectMode: false })) as ReadableStream;
  return new Response(body, {
    headers: {
      "content-type": type,
      "content-disposition": `attachment; filename="${filename}"`,
      "cache-control": "private, no-store",
    },
  });
});

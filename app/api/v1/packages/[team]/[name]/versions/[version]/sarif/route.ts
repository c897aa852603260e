import { route } from "@/app/_http/route";
import { Sarif } from "@/lib/core/analysis/sarif";
import type { VersionRef } from "@/lib/services/packages/find";
import { attachScan } from "@/lib/services/review/scans";

export const POST = route<VersionRef>(
  async ({ ctx, params, json }) => attachScan(ctx, params, await json()),
  {
    summary: "Attach an outside scanner's SARIF log",
    body: Sarif,
  },
);

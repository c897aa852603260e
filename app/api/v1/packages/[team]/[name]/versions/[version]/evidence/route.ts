import { route } from "@/app/_http/route";
import { listEvidence } from "@/lib/services/packages/evidence/list";
import { EvidenceInput, recordEvidence } from "@/lib/services/packages/evidence/record";
import type { VersionRef } from "@/lib/services/packages/find";

export const GET = route<VersionRef>(({ ctx, params }) => listEvidence(ctx, params), {
  summary: "List the harness releases that tried to load a version",
});
export const POST = route<VersionRef>(
  async ({ ctx, params, json }) => recordEvidence(ctx, params, await json()),
  {
    summary: "Record whether a harness release loaded a version",
    body: EvidenceInput,
    status: 201,
  },
);

import { route } from "@/app/_http/route";
import { LIST_EVIDENCE, RECORD_EVIDENCE } from "@/lib/api/calls/evidence";
import { listEvidence } from "@/lib/services/packages/evidence/list";
import { recordEvidence } from "@/lib/services/packages/evidence/record";

export const GET = route(LIST_EVIDENCE, ({ ctx, params }) => listEvidence(ctx, params));
export const POST = route(RECORD_EVIDENCE, ({ ctx, params, body }) => recordEvidence(ctx, params, body));

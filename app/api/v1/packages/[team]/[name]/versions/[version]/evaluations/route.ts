import { route } from "@/app/_http/route";
import { LIST_EVALUATIONS, REPORT_EVALUATION } from "@/lib/api/calls/evidence";
import { listEvaluations, reportEvaluation } from "@/lib/services/packages/evidence/evaluations";

export const GET = route(LIST_EVALUATIONS, ({ ctx, params }) => listEvaluations(ctx, params));

export const POST = route(REPORT_EVALUATION, ({ ctx, params, body, query }) =>
  reportEvaluation(ctx, params, query, body),
);

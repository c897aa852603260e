import { problemToSend } from "@/app/_http/failure";
import { route } from "@/app/_http/route";
import { START_UPLOAD } from "@/lib/api/calls/publishing";
import { startUpload } from "@/lib/services/intake/publish/background";

export const POST = route(START_UPLOAD, ({ ctx, request, params, query, body }) =>
  startUpload(ctx, params.team, body, query, (error) => JSON.parse(problemToSend(error, request).body)),
);

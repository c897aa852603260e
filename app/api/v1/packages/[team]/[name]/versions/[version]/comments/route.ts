import { route } from "@/app/_http/route";
import { ADD_COMMENT, LIST_THREADS } from "@/lib/api/calls/comments";
import { addComment, listThreads } from "@/lib/services/review/comments";

export const GET = route(LIST_THREADS, ({ ctx, params }) => listThreads(ctx, params));
export const POST = route(ADD_COMMENT, ({ ctx, params, body }) => addComment(ctx, params, body));

import { route } from "@/app/_http/route";
import { GET_UPLOAD } from "@/lib/api/calls/publishing";
import { getUpload } from "@/lib/services/intake/publish/background";

export const GET = route(GET_UPLOAD, ({ ctx, params }) => getUpload(ctx, params.id));

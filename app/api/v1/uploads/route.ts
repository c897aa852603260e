import { route } from "@/app/_http/route";
import { LIST_UPLOADS } from "@/lib/api/calls/publishing";
import { listUploads } from "@/lib/services/intake/publish/background";

export const GET = route(LIST_UPLOADS, ({ ctx }) => listUploads(ctx));

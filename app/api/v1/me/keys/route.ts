import { route } from "@/app/_http/route";
import { LIST_OWN_KEYS } from "@/lib/api/calls/keys";
import { listOwnKeys } from "@/lib/services/distribution/keys/list";

export const GET = route(LIST_OWN_KEYS, ({ ctx }) => listOwnKeys(ctx));

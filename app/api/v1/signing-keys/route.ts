import { route } from "@/app/_http/route";
import { LIST_SIGNING_KEYS } from "@/lib/api/calls/receipts";
import { listSigningKeys } from "@/lib/services/platform/signing-keys";

export const GET = route(LIST_SIGNING_KEYS, ({ ctx }) => listSigningKeys(ctx));

import { route } from "@/app/_http/route";
import { ROTATE_SIGNING_KEY } from "@/lib/api/calls/receipts";
import { rotateSigningKey } from "@/lib/services/platform/signing-keys";

export const POST = route(ROTATE_SIGNING_KEY, ({ ctx }) => rotateSigningKey(ctx));

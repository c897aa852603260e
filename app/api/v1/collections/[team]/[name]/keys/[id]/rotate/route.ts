import { route } from "@/app/_http/route";
import type { KeyRef } from "@/lib/services/distribution/keys/find";
import { RotateInput, rotateKey } from "@/lib/services/distribution/keys/rotate";

export const POST = route<KeyRef>(async ({ ctx, params, json }) => rotateKey(ctx, params, await json()), {
  summary: "Replace a pull key, with an overlap",
  body: RotateInput,
  status: 201,
});

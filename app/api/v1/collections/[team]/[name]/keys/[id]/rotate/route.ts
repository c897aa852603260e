import { route } from "@/app/_http/route";
import type { KeyRef } from "@/lib/services/keys/find";
import { RotateInput, rotateKey } from "@/lib/services/keys/rotate";

export const POST = route<KeyRef>(async ({ ctx, params, json }) => rotateKey(ctx, params, await json()), {
  summary: "Replace a pull key, with an overlap",
  body: RotateInput,
  status: 201,
});

import { route } from "@/app/_http/route";
import { PACK_BUNDLES } from "@/lib/api/calls/installs";
import { PACK_TYPE } from "@/lib/core/install/protocol";
import { packBundles } from "@/lib/services/distribution/installs/pack";

export const POST = route(PACK_BUNDLES, async ({ ctx, body }) => {
  const chunks = await packBundles(ctx, body);
  // Before the status is sent, so that a store that is down gets a refusal and not a broken answer.
  const first = await chunks.next();
  const stream = new ReadableStream<Uint8Array>({
    start: (controller) => controller.enqueue(first.value),
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: async () => void (await chunks.return(undefined)),
  });
  return new Response(stream, {
    headers: { "content-type": PACK_TYPE, "cache-control": "private, no-store" },
  });
});

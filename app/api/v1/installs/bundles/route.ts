import { route } from "@/app/_http/route";
import { PACK_TYPE } from "@/lib/core/install/protocol";
import { PackInput, packBundles } from "@/lib/services/distribution/installs/pack";

export const POST = route(
  async ({ ctx, json }) => {
    const chunks = await packBundles(ctx, await json());
    // Before the status is sent, so that a store that is down gets a refusal and not a broken answer.
    const first = await chunks.next();
    const body = new ReadableStream<Uint8Array>({
      start: (controller) => controller.enqueue(first.value),
      async pull(controller) {
        const { done, value } = await chunks.next();
        if (done) controller.close();
        else controller.enqueue(value);
      },
      cancel: async () => void (await chunks.return(undefined)),
    });
    return new Response(body, {
      headers: { "content-type": PACK_TYPE, "cache-control": "private, no-store" },
    });
  },
  {
    summary: "Fetch the files of many bundles at once",
    body: PackInput,
    gives: "bytes",
  },
);

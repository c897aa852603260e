import { expect } from "vitest";
import { getUpload, startUpload } from "@/lib/services/intake/publish/background";
import { zipOf } from "@/test/archives";
import { skillNamed } from "@/test/hub";

/** The caller's own upload. Whoever cannot have one asks for the publisher's, and is told that it does not exist. */
const onOwnUpload = {
  allows: "publisher",
  sees: "publisher",
  async call(world, caller) {
    const owner = [world.outsider, world.reader].includes(caller) ? world.publisher : caller;
    const body = { chunks: [zipOf(skillNamed("new"))] };
    const { id } = await owner.does(startUpload, "acme", body, { dryRun: true }, String);
    await expect.poll(async () => (await owner.does(getUpload, id)).state, { timeout: 20_000 }).toBe("done");
    return { params: { id } };
  },
};

export default {
  "POST /api/v1/teams/[team]/uploads/start": {
    allows: "publisher",
    unaudited: "Its events follow the response, and a dry run has none.",
    call: () => ({ query: { dryRun: "1" }, body: zipOf(skillNamed("new")) }),
  },
  "GET /api/v1/uploads": { allows: "outsider" },
  "GET /api/v1/uploads/[id]": { ...onOwnUpload, needsScope: true },
  "PAGE /publish/[id]": onOwnUpload,
};

import { createDraft } from "@/lib/services/intake/drafts/drafts";
import { writeDraftFile } from "@/lib/services/intake/drafts/edit";
import { zipOf } from "@/test/archives";
import { skillNamed } from "@/test/hub";
import { unique } from "../world";

const D = "/api/v1/drafts/[id]";
const unaudited = "A draft is private until it is submitted.";

/** The caller's own draft. Whoever cannot have one asks for the publisher's, and is told that it does not exist. */
export const onOwnDraft = (more = () => ({})) => ({
  allows: "publisher",
  sees: "publisher",
  async call(world, caller) {
    const owner = [world.outsider, world.reader].includes(caller) ? world.publisher : caller;
    const name = unique("draft");
    const { id } = await owner.does(createDraft, "acme", { name });
    const chunks = Object.values(skillNamed(name)).map((text) => Buffer.from(text));
    const { file, digest } = await owner.does(writeDraftFile, id, "SKILL.md", { chunks });
    return { params: { id, path: file.path }, ...more({ replaces: file.sha256, digest }) };
  },
});

export default {
  "PAGE /write": { allows: "outsider" },
  "PAGE /write/[id]": onOwnDraft(),
  "GET /api/v1/drafts": { allows: "outsider" },
  "POST /api/v1/teams/[team]/drafts": {
    allows: "publisher",
    unaudited,
    call: () => ({ body: { name: "new" } }),
  },
  "POST /api/v1/teams/[team]/drafts/upload": {
    allows: "publisher",
    unaudited,
    call: () => ({ body: zipOf(skillNamed("new")) }),
  },
  [`GET ${D}`]: { ...onOwnDraft(), needsScope: true },
  [`PATCH ${D}`]: { ...onOwnDraft(() => ({ body: { name: "renamed" } })), unaudited },
  [`DELETE ${D}`]: { ...onOwnDraft(), unaudited },
  [`GET ${D}/check`]: { ...onOwnDraft(), needsScope: true },
  [`POST ${D}/submit`]: onOwnDraft(({ digest }) => ({ body: { digest } })),
  [`GET ${D}/files/[...path]`]: { ...onOwnDraft(), needsScope: true },
  [`PUT ${D}/files/[...path]`]: {
    ...onOwnDraft(({ replaces }) => ({ query: { replaces }, body: Buffer.from("New.") })),
    unaudited,
  },
  [`PATCH ${D}/files/[...path]`]: {
    ...onOwnDraft(({ replaces }) => ({ body: { replaces, mode: "755" } })),
    unaudited,
  },
  [`DELETE ${D}/files/[...path]`]: { ...onOwnDraft(({ replaces }) => ({ query: { replaces } })), unaudited },
};

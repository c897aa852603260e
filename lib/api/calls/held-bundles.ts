import { z } from "zod";
import { contract } from "../contract";
import { Cursor, PageSize, Reason } from "../inputs";
import { Note, run, versioned } from "../records";
import { count, digest, oneOf, pageOf, rows, shape, text, texts } from "../responses";
import { Changes } from "./effects";

const held = shape({
  id: text,
  ...versioned,
  target: text,
  form: oneOf(["plugin", "project", "home"]),
  digest,
  runsBefore: rows(run),
  runs: rows(run),
  newLosses: z.array(Note),
  changedFiles: texts,
  usedHarnesses: texts.optional().describe("Those of the team, for a held version."),
  changes: Changes.optional().describe(
    "Set where a whole version is held: what its routes would get. `target` and `form` then name the first of them, and `digest` is the version's.",
  ),
});

export const LIST_HELD_BUNDLES = contract("GET /held-bundles", {
  summary: "List the renderings that wait for a reviewer after an upgrade",
  query: z.object({
    cursor: Cursor,
    limit: PageSize.unwrap().optional().describe("Without it, the list is whole."),
  }),
  response: pageOf(held),
});

export const RELEASE_HELD_BUNDLES = contract("POST /held-bundles/release", {
  summary: "Start delivering held renderings",
  body: z.object({ ids: z.array(z.uuid()).min(1).max(1000), override: Reason.optional() }),
  response: shape({ released: count }),
});

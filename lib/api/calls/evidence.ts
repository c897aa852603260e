import { z } from "zod";
import { contract, VERSION } from "../contract";
import { Label, prose } from "../inputs";
import { evidence } from "../records";
import { digest, flag, rows, shape, text } from "../responses";

const Evidence = shape({
  digest,
  knownCompatible: rows(evidence),
  items: rows({
    ...evidence,
    current: flag.describe("It is of the bundle that is served now."),
    loaded: flag,
    detail: text,
  }),
}).meta({ id: "Evidence" });

export const LIST_EVIDENCE = contract(`GET ${VERSION}/evidence`, {
  summary: "List the harness releases that tried to load a version",
  response: Evidence,
});

export const RECORD_EVIDENCE = contract(`POST ${VERSION}/evidence`, {
  summary: "Record whether a harness release loaded a version",
  body: z.object({
    target: Label,
    /** The harness's own version. */
    release: Label,
    /** Of the bundle that the harness was given. */
    bundleDigest: z.string().regex(/^sha256:[0-9a-f]{64}$/, "must be sha256: and 64 hex digits"),
    loaded: z.boolean(),
    /** What the harness listed, or why it refused. */
    detail: prose(4000).default(""),
  }),
  status: 201,
  response: Evidence,
});

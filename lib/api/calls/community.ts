import { z } from "zod";
import { contract, PACKAGE, VERSION } from "../contract";
import { Flag, prose, Reason } from "../inputs";
import { named, person, state } from "../records";
import { listOf, oneOf, shape, text, time } from "../responses";

const feedback = shape({
  id: text,
  version: text,
  author: person,
  body: text,
  createdAt: time,
  answer: text.nullable(),
  closedAt: time.nullable(),
  patch: text.nullish().describe("For a proposed change, its diff."),
});

export const LIST_FOLLOWED = contract("GET /me/follows", {
  summary: "List the packages that you follow",
  response: listOf(shape({ ...named, description: text, updatedAt: time, version: text.nullable() })),
});

export const LIST_FEEDBACK = contract(`GET ${PACKAGE}/feedback`, {
  summary: "List a package's feedback",
  response: listOf(feedback),
});

export const CLOSE_FEEDBACK = contract(`POST ${PACKAGE}/feedback/{id}/close`, {
  summary: "Mark feedback as dealt with",
  body: z.object({ answer: Reason.optional() }),
});

export const FOLLOW_PACKAGE = contract(`PUT ${PACKAGE}/follow`, { summary: "Follow a package" });

export const UNFOLLOW_PACKAGE = contract(`DELETE ${PACKAGE}/follow`, { summary: "Stop following a package" });

export const SEND_FEEDBACK = contract(`POST ${VERSION}/feedback`, {
  summary: "Write to a package's maintainers",
  body: z.object({ body: prose(5000).min(1, "must not be empty") }),
  status: 201,
  response: shape({ id: text }),
});

const Proposal = shape({
  outcome: oneOf(["submitted", "sent", "unchanged"]).describe(
    "`sent`: it went to the package's publishers as feedback.",
  ),
  version: text.nullable().describe("The version that holds the change."),
  mergedWith: text.nullable().describe("The newer version that the change was merged with."),
  state: state.optional(),
  url: text.optional(),
}).meta({ id: "Proposal" });

export const PROPOSE_CHANGE = contract(`POST ${VERSION}/proposals`, {
  summary: "Propose changes to a version's files",
  body: z.object({
    files: z
      .array(
        z.object({
          path: prose(1000).min(1),
          mode: z.enum(["644", "755"]).default("644"),
          content: z.base64().nullable().describe("`null` removes the file."),
        }),
      )
      .min(1)
      .max(1000),
    message: prose(5000).optional(),
    dryRun: Flag,
  }),
  response: Proposal,
});

export const ACCEPT_PROPOSAL = contract(`POST ${PACKAGE}/feedback/{id}/submit`, {
  summary: "Submit a reader's proposed change for review",
  response: Proposal,
});

import { z } from "zod";
import { contract, PACKAGE, VERSION } from "../contract";
import { prose, Reason } from "../inputs";
import { named, person } from "../records";
import { listOf, shape, text, time } from "../responses";

const feedback = shape({
  id: text,
  version: text,
  author: person,
  body: text,
  createdAt: time,
  answer: text.nullable(),
  closedAt: time.nullable(),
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

import { z } from "zod";
import { contract, VERSION } from "../contract";
import { prose } from "../inputs";
import { person } from "../records";
import { count, flag, listOf, rows, shape, text, time } from "../responses";

export const Thread = shape({
  id: text,
  version: text.optional(),
  path: text.nullable(),
  line: count.nullable(),
  objection: flag
    .optional()
    .describe("It starts with a reviewer's reason for sending a version back or rejecting it."),
  resolved: flag,
  outdated: flag.describe("Its file has changed since."),
  comments: rows({ id: text, author: person, body: text, createdAt: time }),
}).meta({ id: "Thread" });

export const LIST_THREADS = contract(`GET ${VERSION}/comments`, {
  summary: "List a review's comments",
  response: listOf(Thread),
});

export const ADD_COMMENT = contract(`POST ${VERSION}/comments`, {
  summary: "Comment on a version or on one of its lines",
  body: z.object({
    body: prose(10_000).min(1, "must not be empty"),
    path: prose(1024).optional(),
    line: z.number().int().min(1).max(10_000_000).optional(),
    /** The id of the thread that this answers. */
    replyTo: z.uuid().optional(),
  }),
  status: 201,
  response: shape({
    id: text,
    threadId: text,
    askedAgain: flag.optional().describe("It is an author's reply, which returned the version to the queue."),
  }),
});

export const RESOLVE_THREAD = contract(`PATCH ${VERSION}/comments/{id}`, {
  summary: "Resolve or reopen a thread",
  body: z.object({ resolved: z.boolean() }),
});

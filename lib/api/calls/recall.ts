import { z } from "zod";
import { contract, PACKAGE, VERSION } from "../contract";
import { Cursor, PageSize, Reason, WithReason } from "../inputs";
import { named, puller, selector, state, Version } from "../records";
import { count, digest, pageOf, rows, shape, text, texts, time } from "../responses";
import { Range } from "../selectors";
import { Effect, ExpectedEffect } from "./effects";

/** One version, such as `1.2.0`, is a range too. */
const RecallQuery = z.object({ range: Range });

const Recall = shape({
  versions: rows({ version: text, digest, state }),
  collections: rows({
    ...named,
    selector,
    before: text,
    after: text
      .nullable()
      .describe(
        "The version that the collection then holds, or null. A harness may still lose the package: the effect says which.",
      ),
  }),
}).meta({ id: "Recall" });

export const GET_RECALL_REACH = contract(`GET ${PACKAGE}/recall`, {
  summary: "See who fetched recalled versions, and who has fetched since",
  query: z.object({ range: Range.default("*"), cursor: Cursor, limit: PageSize }),
  response: pageOf(
    shape({
      ...puller,
      collection: shape(named),
      versions: texts,
      pulls: count,
      lastPulledAt: time.nullable(),
      fetchedSinceAt: time.nullable(),
    }),
  ).extend({
    fetched: count,
    fetchedSince: count,
    versions: rows({ version: text, reason: text.nullable(), recalledAt: time.nullable() }),
    beyondReach: texts,
  }),
});

export const RECALL_VERSIONS = contract(`POST ${PACKAGE}/recall`, {
  summary: "Revoke every version in a range",
  query: ExpectedEffect,
  body: RecallQuery.extend({ reason: Reason }),
  response: Recall,
});

export const PREVIEW_RECALL = contract(`GET ${PACKAGE}/recall/preview`, {
  summary: "See what a recall would do to each collection",
  query: RecallQuery,
  response: Recall.extend({
    effect: Effect.nullable().describe("What each harness would get. Null where nothing is left to recall."),
  }),
});

export const REVOKE_VERSION = contract(`POST ${VERSION}/revoke`, {
  summary: "Recall a version",
  query: ExpectedEffect,
  body: WithReason,
  response: Version,
});

export const UNYANK_VERSION = contract(`POST ${VERSION}/unyank`, {
  summary: "Restore a yanked version",
  query: ExpectedEffect,
  response: Version,
});

export const YANK_VERSION = contract(`POST ${VERSION}/yank`, {
  summary: "Yank a version: only exact pins and tags keep it",
  query: ExpectedEffect,
  body: WithReason,
  response: Version,
});

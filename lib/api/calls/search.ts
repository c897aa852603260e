import { z } from "zod";
import type { Verdict } from "@/lib/core/analysis/report";
import { contract } from "../contract";
import { Cursor, PageSize, prose } from "../inputs";
import { COMPONENT_KINDS, form, listed } from "../records";
import { count, listOf, oneOf, pageOf, shape, text, texts } from "../responses";

/** From best to worst. */
export const USABLE_VERDICTS = ["native", "adapted", "partial"] as const satisfies readonly Verdict[];

export const SEARCH_ORDERS = ["relevance", "use", "date"] as const;

export const SEARCH_PACKAGES = contract("GET /search", {
  summary: "Search packages, best first",
  query: z.object({
    /** Words, or `team/name`. */
    q: prose(200).default(""),
    team: prose(100).optional(),
    kind: z.enum(COMPONENT_KINDS).optional(),
    keyword: prose(100).optional(),
    sort: z.enum(SEARCH_ORDERS).default("relevance"),
    /** Only packages that reach `verdict` or better in this target. */
    target: prose(100).optional(),
    verdict: z.enum(USABLE_VERDICTS).default("partial"),
    runsCode: z.stringbool("must be 1 or 0").optional(),
    /** Only packages that have an approved version. */
    approved: z.stringbool("must be 1 or 0").optional(),
    /** Archived packages, in place of the others. */
    archived: z.stringbool("must be 1 or 0").optional(),
    cursor: Cursor,
    limit: PageSize,
  }),
  response: pageOf(
    shape({
      ...listed,
      version: text.nullable(),
      keywords: texts.optional(),
      matched: shape({ kind: oneOf(COMPONENT_KINDS), name: text })
        .nullish()
        .describe("The component that matched best."),
    }),
  ).meta({ id: "SearchPage" }),
});

export const LIST_KEYWORDS = contract("GET /keywords", {
  summary: "List the commonest keywords of packages",
  response: listOf(shape({ keyword: text, packages: count })),
});

export const LIST_TARGETS = contract("GET /targets", {
  summary: "List the targets and their forms",
  response: listOf(shape({ id: text, title: text, forms: z.array(form) })),
});

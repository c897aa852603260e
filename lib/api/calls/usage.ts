import { z } from "zod";
import { contract } from "../contract";
import { Cursor, PackageName, PageSize } from "../inputs";
import { puller, state } from "../records";
import { count, flag, oneOf, pageOf, rows, shape, text, texts, time } from "../responses";

const outdated = shape({
  name: text,
  version: text,
  state,
  latest: text.nullable(),
  ...puller,
  collection: text,
  lastPulledAt: time,
});

export const GET_USAGE = contract("GET /teams/{team}/usage", {
  summary: "Count a team's pulls over time",
  query: z.object({
    by: z.enum(["package", "version", "harness", "collection"]).default("package"),
    period: z.enum(["7d", "30d", "90d", "12m"]).default("30d"),
    package: PackageName.optional(),
  }),
  response: shape({
    by: text,
    period: text,
    step: oneOf(["day", "month"]),
    starts: texts,
    total: count,
    series: rows({ name: text, total: count, points: z.array(count).describe("One for each of `starts`.") }),
    note: text,
  }),
});

export const LIST_IDLE_PACKAGES = contract("GET /teams/{team}/usage/idle", {
  summary: "List the packages that nobody has pulled for 90 days",
  response: shape({
    days: count,
    items: rows({ name: text, releasedAt: time.nullable(), lastPulledAt: time.nullable() }),
  }),
});

export const LIST_OUTDATED = contract("GET /teams/{team}/usage/outdated", {
  summary: "List who last pulled an old version",
  query: z.object({ package: PackageName.optional(), cursor: Cursor, limit: PageSize }),
  response: pageOf(outdated).extend({ total: count }),
});

export const LIST_SKILL_USES = contract("GET /teams/{team}/usage/skills", {
  summary: "Count the reported uses of each skill",
  query: GET_USAGE.query.pick({ period: true, package: true }),
  response: shape({
    countUses: flag.describe("Whether the team's own collections take reports."),
    items: rows({ package: text.describe("With its team, if that is another."), skill: text, uses: count }),
  }),
});

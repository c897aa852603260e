import { z } from "zod";
import { contract } from "../contract";
import { Cursor, PageSize, prose } from "../inputs";
import { approvalMarks, approvers, named, run } from "../records";
import { count, digest, oneOf, pageOf, rows, shape, text, texts, time } from "../responses";

const Term = prose(255).optional();

const inUse = shape({
  ...named,
  ...run,
  kind: oneOf(["hook", "mcp"]),
  line: count.nullable(),
  event: text.nullable(),
  programs: texts,
  hosts: texts,
  mentionedHosts: texts.optional().describe("Those that only stand in its text or data."),
  notFollowed: texts.optional().describe("Why it may reach more than is listed."),
  approvals: rows({
    version: text,
    digest,
    approvedAt: time,
    approvers,
    ...approvalMarks,
    collections: rows(named),
  })
    .optional()
    .describe("One for each of `versions`."),
  override: text.nullable(),
  versions: texts,
  collections: rows(named),
});

export const InventoryFilter = z.object({
  /** Any part of a command, program, host, event or package name. */
  q: Term,
  kind: z.enum(["hook", "mcp"]).optional(),
  program: Term,
  /** Also matches its subdomains. A scheme, port, path or leading `*.` is ignored. */
  host: Term,
  event: Term,
});

export const SEARCH_INVENTORY = contract("GET /inventory", {
  summary: "Search the approved hooks and MCP servers",
  query: InventoryFilter.extend({
    match: z
      .enum(["seen", "possible"])
      .default("seen")
      .describe("`possible` lists those that were not seen to reach the host or program, but may."),
    cursor: Cursor,
    limit: PageSize,
  }),
  response: pageOf(inUse).extend({ possible: count.optional().describe("How many `match=possible` lists.") }),
});

export const EXPORT_INVENTORY = contract("GET /inventory/export", {
  summary: "Export the approved hooks and MCP servers as CSV or JSON Lines",
  query: InventoryFilter.extend({ format: z.enum(["jsonl", "csv"]).default("jsonl") }),
  response: "bytes",
});

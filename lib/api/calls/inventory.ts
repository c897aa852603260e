import { z } from "zod";
import { contract } from "../contract";
import { Cursor, PageSize, prose } from "../inputs";
import { named, run } from "../records";
import { count, oneOf, pageOf, rows, shape, text, texts } from "../responses";

const Term = prose(255).optional();

const inUse = shape({
  ...named,
  ...run,
  kind: oneOf(["hook", "mcp"]),
  line: count.nullable(),
  event: text.nullable(),
  programs: texts,
  hosts: texts,
  override: text.nullable(),
  versions: texts,
  collections: rows(named),
});

export const SEARCH_INVENTORY = contract("GET /inventory", {
  summary: "Search the approved hooks and MCP servers",
  query: z.object({
    /** Any part of a command, program, host, event or package name. */
    q: Term,
    kind: z.enum(["hook", "mcp"]).optional(),
    program: Term,
    /** Also matches its subdomains. */
    host: Term,
    event: Term,
    cursor: Cursor,
    limit: PageSize,
  }),
  response: pageOf(inUse),
});

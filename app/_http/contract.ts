import type { z } from "zod";

/** What the OpenAPI document says of a route. Its schemas are the ones that the route's verb parses with. */
export interface Contract {
  readonly summary?: string;
  readonly query?: z.ZodObject;
  readonly body?: z.ZodType | "bytes";
  /** Absent for JSON, whose fields `answers/` describes. */
  readonly gives?: "bytes";
  readonly status?: number;
}

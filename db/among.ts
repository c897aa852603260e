import { type Column, type SQL, sql } from "drizzle-orm";

/** As `inArray`, with the values in one parameter: a thousand parameters take longer to build than the query to run. */
export function among(column: Column, values: Iterable<string>): SQL {
  return sql`${column} = any(${sql.param([...values])})`;
}

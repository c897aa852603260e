import { drizzle, type PostgresJsDatabase } from "drizzle-orm/postgres-js";
import type { Sql } from "postgres";

export type Database = PostgresJsDatabase;
export type Transaction = Parameters<Parameters<Database["transaction"]>[0]>[0];
/** Anything that runs queries: the pool, or an open transaction. */
export type Queryable = Omit<Database, "transaction">;

export function databaseOn(sql: Sql): Database {
  return drizzle(sql, { casing: "snake_case" });
}

/** Builds a statement once for each pool. For a small query, building it costs more than running it. */
export function prepared<Statement>(build: (db: Queryable) => Statement): (db: Queryable) => Statement {
  const built = new WeakMap<Queryable, Statement>();
  return (db) => {
    const statement = built.get(db) ?? build(db);
    built.set(db, statement);
    return statement;
  };
}

import { readMigrationFiles } from "drizzle-orm/migrator";
import postgres, { type TransactionSql } from "postgres";
import { AppError } from "@/lib/core/errors";

/** "skillcri" in ASCII. Every release must take the same lock. */
const MIGRATION_LOCK = "8316857124733219433";

/** Applies the migrations that the database lacks, all or none. Returns how many were applied. */
export async function migrate(url: string, migrationsFolder: string): Promise<number> {
  const sql = postgres(url, { max: 1, max_lifetime: null, connect_timeout: 10, onnotice: () => {} });
  try {
    return await sql.begin(async (tx) => {
      await lockMigrations(tx);
      return applyMigrations(tx, migrationsFolder);
    });
  } finally {
    await sql.end({ timeout: 5 });
  }
}

/** Replicas that start together take turns here, until the transaction ends. */
export async function lockMigrations(tx: TransactionSql): Promise<void> {
  await tx`select pg_advisory_xact_lock(${MIGRATION_LOCK}::bigint)`;
}

/** Postgres would name only the first right that is missing, and not how to give it. */
async function checkRights(tx: TransactionSql): Promise<void> {
  const lacking = await tx`
    select format('GRANT CREATE ON DATABASE %I TO %I;', current_database(), current_user) as statement
    where to_regnamespace('drizzle') is null and not has_database_privilege(current_database(), 'create')
    union all
    select format('GRANT USAGE, CREATE ON SCHEMA public TO %I;', current_user)
    where not has_schema_privilege('public', 'create')`;
  if (lacking.length === 0) return;
  const grants = lacking.map(({ statement }) => statement).join(" ");
  const message = `The hub's database role may not create its tables. As the database's owner, run: ${grants}`;
  throw new AppError("unavailable", "database_unavailable", message);
}

/**
 * Applies the missing migrations written no later than `upTo`, and keeps drizzle's own journal of them. Its
 * migrator cannot stop early or join a transaction, and a restore needs both.
 */
export async function applyMigrations(
  tx: TransactionSql,
  migrationsFolder: string,
  upTo = Number.POSITIVE_INFINITY,
): Promise<number> {
  const applied = await newestApplied(tx);
  if (applied > newestKnown(migrationsFolder)) {
    throw new AppError(
      "conflict",
      "database_too_new",
      "This database was upgraded by a newer release of Skillcrib. Run that release or a later one, or restore a backup.",
    );
  }
  const missing = readMigrationFiles({ migrationsFolder }).filter(
    ({ folderMillis }) => folderMillis > applied && folderMillis <= upTo,
  );
  if (missing.length > 0) await checkRights(tx);
  if (applied === 0) {
    // "if not exists" would ask for the right to make a schema, even where there is one.
    const [journal] = await tx`select to_regnamespace('drizzle') is not null as present`;
    if (!journal?.present) await tx`create schema drizzle`;
    await tx`create table if not exists drizzle.__drizzle_migrations (id serial primary key, hash text not null, created_at bigint)`;
  }
  for (const { sql: statements, hash, folderMillis } of missing) {
    for (const statement of statements) await tx.unsafe(statement);
    await tx`insert into drizzle.__drizzle_migrations (hash, created_at) values (${hash}, ${folderMillis})`;
  }
  return missing.length;
}

/** When this release's newest migration was written. */
export function newestKnown(migrationsFolder: string): number {
  return Math.max(0, ...readMigrationFiles({ migrationsFolder }).map((migration) => migration.folderMillis));
}

/** When the newest applied migration was written, or 0 in an empty database. */
export async function newestApplied(tx: TransactionSql): Promise<number> {
  const [journal] = await tx`select to_regclass('drizzle.__drizzle_migrations') is not null as present`;
  if (!journal?.present) return 0;
  const [row] = await tx`select max(created_at) as newest from drizzle.__drizzle_migrations`;
  return Number(row?.newest ?? 0);
}

import type { Logger } from "pino";
import postgres from "postgres";
import { type Database, databaseOn } from "@/db/client";
import { codeOf } from "./startup-error";

export interface Connections {
  /** The pool. It is replaced when the database stops answering, so keep it no longer than one piece of work. */
  readonly db: Database;
  /** A connection outside the pool. If its short queries go unanswered, the database is taken to be unreachable. */
  readonly pollDb: Database;
  close(): Promise<void>;
}

/** A poll has this long to be answered, and as long again to be cancelled. */
const POLL_SECONDS = 4;
const CONNECT_SECONDS = 10;
/** Otherwise Postgres keeps the locks of a replica that vanished for hours, and no other can change anything. */
const ABANDONED_TRANSACTION = { idle_in_transaction_session_timeout: 60_000 };
const UNSUPPORTED_PARAMETER = "08P01";

/** The driver's own pauses grow to 20 seconds, for which a database that is back would go unnoticed. */
const backoff = (attempts: number) => Math.min(0.05 * attempts, 1) * (0.5 + Math.random() / 2);

/** A pooler may refuse a connection that brings settings of its own. */
async function sessionSettings(url: string, log: Logger) {
  const sql = postgres(url, { max: 1, connect_timeout: CONNECT_SECONDS, connection: ABANDONED_TRANSACTION });
  try {
    await sql`select 1`;
    return ABANDONED_TRANSACTION;
  } catch (err) {
    if (codeOf(err) !== UNSUPPORTED_PARAMETER) throw err;
    log.warn({ err }, "Set idle_in_transaction_session_timeout for the hub's role: the hub cannot set it");
    return {};
  } finally {
    await sql.end({ timeout: 0 });
  }
}

/** Connects as the work needs, up to `max` times and once more for the poll. */
export async function openConnections(url: string, max: number, log: Logger): Promise<Connections> {
  const options = {
    connect_timeout: CONNECT_SECONDS,
    backoff,
    connection: { application_name: "skillcrib", ...(await sessionSettings(url, log)) },
    onnotice: (notice: postgres.Notice) => log.debug({ part: "postgres" }, notice.message),
  };
  const newPool = () => {
    const sql = postgres(url, { ...options, max, idle_timeout: 60 });
    return { sql, db: databaseOn(sql) };
  };
  let pool = newPool();

  const poll = postgres(url, {
    ...options,
    max: 1,
    query_timeout: POLL_SECONDS,
    cancel_timeout: POLL_SECONDS,
    // After a partition or a failover, TCP takes a quarter of an hour to give up on the pool's connections.
    onclose(_, error) {
      if (codeOf(error.cause) !== "CANCEL_UNANSWERED") return;
      log.warn("The database has fallen silent, so the hub drops its connections");
      void pool.sql.end({ timeout: 0 });
      pool = newPool();
    },
  });

  return {
    get db() {
      return pool.db;
    },
    pollDb: databaseOn(poll),
    async close() {
      await poll.end({ timeout: 0 });
      await pool.sql.end({ timeout: 5 });
    },
  };
}

import { join } from "node:path";
import postgres, { type Sql } from "postgres";
import { type Database, databaseOn } from "@/db/client";
import { withTlsSettled } from "@/db/tls";
import { isAppError } from "@/lib/core/errors";
import { claimDataFolder } from "./data-folder";
import { createLog } from "./log";
import { reasonOf } from "./open-hub";
import { existingMajor, startPostgres, urlOfSocketIn } from "./postgres/supervisor";
import type { Settings } from "./settings";
import { socketFolder } from "./socket-folder";
import { cannotStart, codeOf } from "./startup-error";
import { type Teardown, withTeardown } from "./teardown";

/** Shares the Postgres of a running hub. For a stopped one, starts its Postgres for the while. */
async function ownPostgresUrl({ dataDir, postgresBin }: Settings, teardown: Teardown): Promise<string> {
  const folder = join(dataDir, "postgres");
  const major = await existingMajor(folder).catch((error) => {
    if (codeOf(error) === "ENOENT") return undefined;
    throw cannotStart(
      "data_folder_unusable",
      `Cannot read ${folder} (${codeOf(error)}). Run this as the hub's user.`,
    );
  });
  if (major === undefined) {
    throw cannotStart(
      "no_hub",
      `There is no hub in ${dataDir}. Name its folder with --data, or set DATABASE_URL.`,
    );
  }
  try {
    teardown.add((await claimDataFolder(dataDir)).release);
  } catch (error) {
    if (!isAppError(error) || error.code !== "data_folder_in_use") throw error;
    const socket = await socketFolder(join(folder, String(major)));
    teardown.add(socket.release);
    return urlOfSocketIn(socket.path);
  }
  const server = await startPostgres({ folder, searchFolders: postgresBin ? [postgresBin] : undefined });
  teardown.add(server.stop);
  return server.url;
}

/** One connection, for an operator's command. */
export async function connectOnce(url: string, teardown: Teardown): Promise<Sql> {
  try {
    const sql = postgres(await withTlsSettled(url), { max: 1, connect_timeout: 10, onnotice: () => {} });
    teardown.add(() => sql.end({ timeout: 5 }));
    await sql`select 1`;
    return sql;
  } catch (error) {
    throw cannotStart("database_unavailable", `Cannot use the database: ${reasonOf(error)}`);
  }
}

/** For an operator's command: reaches an existing hub's database, running or not. It creates and migrates nothing. */
export function withDatabase<T>(
  settings: Settings,
  work: (db: Database, sql: Sql) => Promise<T>,
): Promise<T> {
  return withTeardown(createLog(settings.logLevel), async (teardown) => {
    const sql = await connectOnce(
      settings.databaseUrl ?? (await ownPostgresUrl(settings, teardown)),
      teardown,
    );
    await sql`select from hub_settings`.catch((error) => {
      const reason = codeOf(error) === "42P01" ? "no hub has been started on it" : reasonOf(error);
      throw cannotStart("database_unavailable", `Cannot use the database: ${reason}`);
    });
    return work(databaseOn(sql), sql);
  });
}

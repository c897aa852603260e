import type { Logger } from "pino";
import { migrate } from "@/db/migrate";
import { withTlsSettled } from "@/db/tls";
import { isAppError, messageOf } from "@/lib/core/errors";
import type { Hub } from "@/lib/services/platform/hub";
import { openDiskStore } from "@/lib/storage/blobs/disk";
import { openS3Store } from "@/lib/storage/blobs/s3";
import type { BlobStore } from "@/lib/storage/blobs/store";
import { type Connections, openConnections } from "./connections";
import { claimDataFolder, type DataFolder } from "./data-folder";
import type { Installation } from "./installation";
import { startPostgres } from "./postgres/supervisor";
import type { Settings } from "./settings";
import { cannotStart, codeOf } from "./startup-error";
import type { Teardown } from "./teardown";
import { WorkerPool } from "./workers/pool";

export interface Startup {
  readonly settings: Settings;
  readonly installation: Installation;
  readonly log: Logger;
  readonly teardown: Teardown;
  /** Tells the operator what is happening. */
  readonly say: (line: string) => void;
  /** Called when a running hub loses a part that it cannot do without. */
  readonly onLost: (error: unknown) => void;
}

/** Opens the data folder, the blob store, the database and the workers. Serves nothing. */
export async function openHub(startup: Startup, localUrl: string): Promise<Hub> {
  const { settings, installation, log, teardown, say } = startup;
  const folder = await claimDataFolder(settings.dataDir);
  teardown.add(folder.release);
  say(`Data folder: ${settings.dataDir}`);

  const blobs = await openBlobs(startup, folder);
  const database = await openDatabase(startup, settings.databaseUrl ?? (await ownPostgres(startup, folder)));
  const { workers: size, taskSeconds, url, limits, providers } = settings;
  const pool = new WorkerPool({ workerFile: installation.workerFile, size, taskSeconds });
  teardown.add(() => pool.close());

  const config = {
    url: url ?? localUrl,
    urlIsFixed: url !== undefined,
    limits,
    providers,
    spoolDir: folder.spool,
    clientFile: installation.clientFile,
    ...settings.outbound,
  };
  return {
    get db() {
      return database.db;
    },
    pollDb: database.pollDb,
    blobs,
    runTask: pool.run,
    log,
    config,
    signals: new EventTarget(),
  };
}

export async function openBlobs(
  { settings: { s3 }, teardown }: Pick<Startup, "settings" | "teardown">,
  folder: Pick<DataFolder, "blobs">,
): Promise<BlobStore> {
  // The warning is about future releases of the SDK. Ours is pinned, so an operator can do nothing with it.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
  try {
    const blobs = await (s3 ? openS3Store(s3) : openDiskStore(folder.blobs));
    teardown.add(() => blobs.close());
    await blobs.ping();
    return blobs;
  } catch (error) {
    const place = s3 ? `the bucket ${s3.bucket} (SKILLCRIB_S3_BUCKET)` : folder.blobs;
    throw cannotStart("storage_unavailable", `Cannot store files in ${place}: ${reasonOf(error)}`);
  }
}

export async function ownPostgres(
  startup: Omit<Startup, "installation" | "onLost"> & Partial<Startup>,
  folder: DataFolder,
): Promise<string> {
  const { settings, log, teardown, say, onLost } = startup;
  say("Starting Postgres");
  const server = await startPostgres({
    folder: folder.postgres,
    searchFolders: settings.postgresBin ? [settings.postgresBin] : undefined,
    progress: say,
    // A failed query is logged by the code that ran it, if it matters.
    onLine: (line) => log[/^(PANIC|WARNING)/.test(line) ? "warn" : "debug"]({ part: "postgres" }, line),
    onLost,
  });
  teardown.add(server.stop);
  return server.url;
}

async function openDatabase(startup: Startup, given: string): Promise<Connections> {
  const { settings, installation, log, teardown, say } = startup;
  try {
    const url = await withTlsSettled(given);
    const applied = await migrate(url, installation.migrations);
    if (applied > 0) say(`Migrations applied: ${applied}`);
    const connections = await openConnections(url, settings.databaseConnections, log);
    teardown.add(connections.close);
    return connections;
  } catch (error) {
    if (isAppError(error)) throw error;
    const database = settings.databaseUrl ? "the database at DATABASE_URL" : "the database";
    throw cannotStart("database_unavailable", `Cannot use ${database}: ${reasonOf(error)}`);
  }
}

/** Drivers wrap the error that says what happened, and a failed connection may have only a code. */
export function reasonOf(error: unknown): string {
  if (error instanceof Error && error.cause instanceof Error) return reasonOf(error.cause);
  return messageOf(error) || (codeOf(error) ?? "no reason was given");
}

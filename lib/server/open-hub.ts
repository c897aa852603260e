import type { Logger } from "pino";
import { migrate } from "@/db/migrate";
import { withTlsSettled } from "@/db/tls";
import { isAppError, messageOf } from "@/lib/core/errors";
import type { HubConfig } from "@/lib/services/platform/config";
import type { Hub } from "@/lib/services/platform/hub";
import { PageCache } from "@/lib/services/platform/page-cache";
import type { TaskName } from "@/lib/services/platform/tasks";
import { openDiskStore } from "@/lib/storage/blobs/disk";
import type { BlobStore } from "@/lib/storage/blobs/store";
import { openConnections } from "./connections";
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

/** Where a hub's parts are. It is plain data, so that each thread can connect to them by itself. */
export interface HubPlace {
  readonly folder: Pick<DataFolder, "blobs" | "cache">;
  readonly databaseUrl: string;
  readonly config: HubConfig;
}

/** What one thread has to itself. */
export interface Resources {
  readonly size?: number;
  readonly apart: readonly TaskName[];
  readonly connections: number;
}

export function appResources({ databaseConnections, workers }: Settings): Resources {
  return { connections: databaseConnections, size: workers, apart: ["analyseUpload", "analyseCommit"] };
}

/** Two threads for renderings, of which a large package may take only one. */
export function deliveryResources({ databaseConnections }: Settings): Resources {
  return { connections: Math.max(2, Math.ceil(databaseConnections / 4)), size: 2, apart: ["writeZip"] };
}

/** Opens the data folder and the blob store, and brings the database up to date. Serves nothing. */
export async function prepareHub(
  startup: Startup,
  localUrl: string,
): Promise<{ place: HubPlace; blobs: BlobStore }> {
  const { settings, installation, teardown, say } = startup;
  const folder = await claimDataFolder(settings.dataDir);
  teardown.add(folder.release);
  say(`Data folder: ${settings.dataDir}`);

  const blobs = await openBlobs(startup, folder);
  const databaseUrl = await migrated(startup, settings.databaseUrl ?? (await ownPostgres(startup, folder)));
  const { url, limits, providers } = settings;
  const config = {
    url: url ?? localUrl,
    urlIsFixed: url !== undefined,
    limits,
    providers,
    spoolDir: folder.spool,
    clientFile: installation.clientFile,
    ...settings.outbound,
  };
  return { place: { folder: { blobs: folder.blobs, cache: folder.cache }, databaseUrl, config }, blobs };
}

/** Gives the calling thread its own database connections and workers. */
export async function connectHub(
  { settings, installation, log, teardown }: Pick<Startup, "settings" | "installation" | "log" | "teardown">,
  { databaseUrl, config }: HubPlace,
  blobs: BlobStore,
  { connections, ...workers }: Resources,
): Promise<Hub> {
  const database = await openConnections(databaseUrl, connections, log).catch((error) => {
    throw cannotUseDatabase(settings, error);
  });
  teardown.add(database.close);
  const { workerFile } = installation;
  const pool = new WorkerPool({ ...workers, workerFile, taskSeconds: settings.taskSeconds });
  teardown.add(() => pool.close());
  return {
    get db() {
      return database.db;
    },
    pollDb: database.pollDb,
    blobs,
    cache: new PageCache(settings.pageCacheBytes),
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
    // Loaded late, since the SDK takes much memory, and most hubs do without it.
    const blobs = await (s3
      ? (await import("@/lib/storage/blobs/s3")).openS3Store(s3)
      : openDiskStore(folder.blobs));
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

/** Gives the URL to connect with. */
async function migrated({ settings, installation, say }: Startup, given: string): Promise<string> {
  try {
    const url = await withTlsSettled(given);
    const applied = await migrate(url, installation.migrations);
    if (applied > 0) say(`Migrations applied: ${applied}`);
    return url;
  } catch (error) {
    throw cannotUseDatabase(settings, error);
  }
}

function cannotUseDatabase({ databaseUrl }: Settings, error: unknown): unknown {
  if (isAppError(error)) return error;
  const database = databaseUrl ? "the database at DATABASE_URL" : "the database";
  return cannotStart("database_unavailable", `Cannot use ${database}: ${reasonOf(error)}`);
}

/** Drivers wrap the error that says what happened, and a failed connection may have only a code. */
export function reasonOf(error: unknown): string {
  if (error instanceof Error && error.cause instanceof Error) return reasonOf(error.cause);
  return messageOf(error) || (codeOf(error) ?? "no reason was given");
}

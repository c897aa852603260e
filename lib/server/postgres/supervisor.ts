import { mkdir, readdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@/lib/core/errors";
import { socketFolder } from "../socket-folder";
import { postgresAccount } from "./account";
import { choosePrograms } from "./choose-programs";
import { DATABASE_NAME, initialise } from "./initialise";
import type { Cluster, Launched } from "./launch";
import { CLEAN_STOP_MS, startPostmaster } from "./postmaster";

export interface PostgresOptions {
  /** Holds the cluster, in a folder named after its major version. */
  readonly folder: string;
  /** Where to look for the programs, in place of the usual places. With none, the pinned build is used. */
  readonly searchFolders?: readonly string[];
  /** `false` trades safety in a crash for speed. Only for throwaway data. */
  readonly durable?: boolean;
  readonly progress?: (line: string) => void;
  /** Gets each line of the server's own log. */
  readonly onLine?: (line: string) => void;
  /** Called when the server ended unasked and could not be started again. */
  readonly onLost?: (error: unknown) => void;
}

export interface SupervisedPostgres {
  readonly url: string;
  stop(): Promise<void>;
}

const THROWAWAY_SETTINGS = ["fsync=off", "full_page_writes=off", "max_connections=300"];

const RESTART_ATTEMPTS = 5;
const RESTART_PAUSE_MS = 2000;
const DISK_FULL = /No space left|quota exceeded/;

/** Runs a Postgres on a private Unix socket until `stop` is called or this process dies. */
export async function startPostgres(options: PostgresOptions): Promise<SupervisedPostgres> {
  const { searchFolders, durable = true, progress = () => {} } = options;
  const folder = resolve(options.folder);
  await mkdir(folder, { recursive: true, mode: 0o700 });

  const major = await existingMajor(folder);
  const account = await postgresAccount(major === undefined ? undefined : join(folder, String(major)));
  const programs = await choosePrograms({ folder, major, account, searchFolders, progress });
  const cluster = { folder: join(folder, String(programs.major)), bin: programs.bin, account };
  const socket = await socketFolder(cluster.folder);
  const release = async () => {
    await socket.release();
    await programs.release?.();
  };

  try {
    if (major === undefined) {
      progress(`Creating the database with Postgres ${programs.major} (${programs.bin})`);
      await initialise(cluster, durable);
    }
    const stopServer = await keepRunning(cluster, durable ? [] : THROWAWAY_SETTINGS, options);
    return {
      url: urlOfSocketIn(socket.path),
      stop: () => stopServer().finally(release),
    };
  } catch (error) {
    await release();
    throw error;
  }
}

export function urlOfSocketIn(folder: string): string {
  const host = encodeURIComponent(folder);
  return `postgres://${DATABASE_NAME}@localhost/${DATABASE_NAME}?host=${host}&port=5432&sslmode=disable`;
}

export async function existingMajor(folder: string): Promise<number | undefined> {
  const majors = (await readdir(folder)).filter((name) => /^\d+$/.test(name)).map(Number);
  return majors.length > 0 ? Math.max(...majors) : undefined;
}

/** Starts the server, and again whenever it ends unasked. Returns the function that stops it. */
async function keepRunning(
  cluster: Cluster,
  settings: readonly string[],
  { onLine, onLost, progress }: PostgresOptions,
): Promise<() => Promise<void>> {
  let stopping = false;
  let current: Promise<Launched | undefined>;

  const start = async (): Promise<Launched> => {
    const server = await startPostmaster(cluster, settings, onLine);
    void server.ended.then(() => {
      if (stopping) return;
      progress?.("Postgres ended unexpectedly. Starting it again");
      current = startAgain();
      current.catch((error) => onLost?.(error));
    });
    return server;
  };
  const startAgain = async (): Promise<Launched | undefined> => {
    let said: string | undefined;
    for (let attempt = 1; !stopping; attempt++) {
      try {
        return await start();
      } catch (error) {
        const reason = messageOf(error);
        // A full disk is waited out, however long that takes.
        const cause = DISK_FULL.exec(reason)?.[0];
        if (attempt >= RESTART_ATTEMPTS && !cause) throw error;
        if (said !== (cause ?? reason)) progress?.(`${reason}. Trying again`);
        said = cause ?? reason;
        await sleep(RESTART_PAUSE_MS);
      }
    }
    return undefined;
  };
  current = start();
  await current;

  return async () => {
    stopping = true;
    const server = await current.catch(() => undefined);
    // Not through the watcher, which may have been killed.
    server?.child.kill("SIGINT");
    const insist = setTimeout(() => server?.child.kill("SIGQUIT"), CLEAN_STOP_MS);
    await server?.ended;
    clearTimeout(insist);
  };
}

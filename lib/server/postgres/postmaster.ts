import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { cannotStart } from "../startup-error";
import { type Cluster, failureOf, folderArgument, type Launched, launch } from "./launch";
import { clearLeftovers, OWNER_SETTING } from "./leftovers";

/** Becomes the server, and leaves a watcher that stops it when stdin closes, as it does if the hub dies. */
const STOP_WITH_STDIN = `
exec 4<&0
(read -r _ <&4; kill -INT $$; exit 0) >/dev/null 2>&1 &
exec "$@" </dev/null 4<&-
`;

const SETTINGS = [
  "listen_addresses=",
  // Relative to the cluster's folder, whose own path may be too long for a socket.
  "unix_socket_directories=.",
  "unix_socket_permissions=0700",
  "port=5432",
  // The system's file cache holds the rest, and gives it back when memory is short.
  "shared_buffers=32MB",
  // No query here runs long enough to repay the compiler, which each connection would load.
  "jit=off",
  "log_line_prefix=",
  "log_checkpoints=off",
  // Statements and their details hold users' values. The hub logs its failed queries without them.
  "log_min_error_statement=panic",
  "log_error_verbosity=terse",
];

/** After a crash, the previous server takes a moment to let go of the folder. */
const STILL_HELD = /lock file .* already exists|pre-existing shared memory block/;
const RELEASE_WAIT_MS = 30_000;
/**
 * A server that is asked to stop (SIGINT) while it recovers from a worker's crash can hang for good. After this long it
 * is made to (SIGQUIT), which loses nothing that was committed.
 */
export const CLEAN_STOP_MS = 8000;

/** Resolves once the server accepts connections. Closing its stdin stops it. */
export async function startPostmaster(
  cluster: Cluster,
  extraSettings: readonly string[],
  onLine?: (line: string) => void,
): Promise<Launched> {
  const settings = [...SETTINGS, OWNER_SETTING, ...extraSettings].flatMap((setting) => ["-c", setting]);
  const command = [join(cluster.bin, "postgres"), "-D", folderArgument(cluster), ...settings];
  const began = Date.now();
  for (;;) {
    await clearLeftovers(cluster.folder, Date.now() - began < CLEAN_STOP_MS ? "SIGINT" : "SIGQUIT");
    const server = launch(cluster, "/bin/sh", ["-c", STOP_WITH_STDIN, "sh", ...command], onLine);
    if (await becomesReady(server, cluster)) return server;

    const reason = failureOf(server);
    if (!STILL_HELD.test(reason) || Date.now() - began > RELEASE_WAIT_MS) {
      throw cannotStart("postgres_failed", `Postgres did not start in ${cluster.folder}: ${reason}`);
    }
    await sleep(250);
  }
}

/** Has no deadline, because recovery after a crash takes as long as it takes. */
async function becomesReady(server: Launched, cluster: Cluster): Promise<boolean> {
  let ended = false;
  void server.ended.then(() => {
    ended = true;
  });
  while (!ended) {
    const text = await readFile(join(cluster.folder, "postmaster.pid"), "utf8").catch(() => "");
    const lines = text.split("\n");
    if (lines[0] === String(server.child.pid) && lines[7]?.trim() === "ready") return true;
    await sleep(20);
  }
  return false;
}

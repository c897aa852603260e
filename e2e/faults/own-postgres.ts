import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import postgres from "postgres";
import { existingMajor, urlOfSocketIn } from "@/lib/server/postgres/supervisor";
import { socketFolder } from "@/lib/server/socket-folder";

/** Runs statements on the hub's own Postgres, as an operator with `psql` would. */
export async function onOwnPostgres(dataDir, work) {
  const folder = join(dataDir, "postgres");
  const socket = await socketFolder(join(folder, String(await existingMajor(folder))));
  const sql = postgres(urlOfSocketIn(socket.path), { max: 1, onnotice: () => {} });
  try {
    return await work(sql);
  } finally {
    await sql.end({ timeout: 0 });
    await socket.release();
  }
}

/** The children of one Postgres server: its workers, or with `sh` the watcher that stops it with the hub. */
export function childrenOf(postmaster, program = "postgres") {
  const isChild = new RegExp(`^\\d+ \\(${program}\\) \\S ${postmaster} `);
  const statOf = (pid) => {
    try {
      return readFileSync(`/proc/${pid}/stat`, "utf8");
    } catch {
      return "";
    }
  };
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name) && isChild.test(statOf(name)))
    .map(Number);
}

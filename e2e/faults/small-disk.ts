import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { rm, statfs, truncate, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { announceSkip } from "@/test/tools";
import { aFolder } from "../process/operator";

// Root needs no user namespace, and in one it could not hand a folder to Postgres's account.
const NAMESPACE = process.getuid?.() === 0 ? ["--mount"] : ["--map-root-user", "--mount"];

/** The mount is seen by this one process, and goes when its input closes. */
function mounting(folder, mebibytes) {
  const script = 'mount -t tmpfs -o "size=$1m,mode=700" none "$0" && echo && exec cat';
  return [...NAMESPACE, "sh", "-c", script, folder, String(mebibytes)];
}

export function canMakeDisks() {
  const trial = spawnSync("unshare", mounting(tmpdir(), 1), { encoding: "utf8", input: "" });
  if (trial.status !== 0) announceSkip("tests of a full disk", trial.error?.message ?? trial.stderr);
  return trial.status === 0;
}

/** A file system of this size, which lasts until the running test ends. */
export async function aSmallDisk(mebibytes) {
  const folder = await aFolder();
  const holder = spawn("unshare", mounting(folder, mebibytes), { stdio: ["pipe", "pipe", "inherit"] });
  const closed = once(holder, "close");
  onTestFinished(async () => {
    holder.stdin.end();
    await closed;
  });
  await once(holder.stdout, "data");
  const path = `/proc/${holder.pid}/root${folder}`;
  const ballast = join(path, "ballast");
  return {
    path,
    async fill({ leaving = 0 } = {}) {
      await rm(ballast, { force: true });
      const { bavail, bsize } = await statfs(path);
      await writeFile(ballast, Buffer.alloc((bavail + 256) * bsize)).catch((error) => {
        if (error.code !== "ENOSPC") throw error;
      });
      if (leaving > 0) await truncate(ballast, bavail * bsize - leaving);
    },
    makeRoom: () => rm(ballast),
  };
}

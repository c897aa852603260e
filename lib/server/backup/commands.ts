import { join } from "node:path";
import type { Sql } from "postgres";
import type { Database } from "@/db/client";
import { newestApplied, newestKnown } from "@/db/migrate";
import { AppError } from "@/lib/core/errors";
import { counted } from "@/lib/core/text/counted";
import type { BlobStore } from "@/lib/storage/blobs/store";
import { claimDataFolder } from "../data-folder";
import type { Installation } from "../installation";
import { createLog } from "../log";
import { openBlobs, ownPostgres } from "../open-hub";
import { connectOnce, withDatabase } from "../reach-database";
import type { Settings } from "../settings";
import { withTeardown } from "../teardown";
import { type FsckReport, fsck, type Problem } from "./fsck";
import { checkBackup, restoreBackup, restoreBlobs } from "./restore";
import { writeBackup } from "./write";

const say = (line: string) => new Promise<unknown>((written) => process.stdout.write(`${line}\n`, written));

function withStores<T>(
  settings: Settings,
  work: (stores: { db: Database; sql: Sql; blobs: BlobStore }) => Promise<T>,
) {
  return withDatabase(settings, (db, sql) =>
    withTeardown(createLog(settings.logLevel), async (teardown) => {
      const blobs = await openBlobs({ settings, teardown }, { blobs: join(settings.dataDir, "blobs") });
      return work({ db, sql, blobs });
    }),
  );
}

function incompleteBackup(path: string, unreadable: readonly string[]): AppError {
  const message =
    `${path} lacks ${counted(unreadable.length, "file")} that the hub could not read when it was made. ` +
    "Run `skillcrib-hub fsck` to see which versions hold them.";
  return new AppError("unavailable", "backup_incomplete", message);
}

/** `skillcrib-hub backup FILE` */
export async function backupCommand(settings: Settings, path: string): Promise<void> {
  const { rows, blobs, unreadable } = await withStores(settings, (stores) =>
    writeBackup(stores.sql, stores.blobs, path),
  );
  await say(
    `Wrote ${path}: ${counted(rows, "record")} and ${counted(blobs, "file")}. It holds the hub's secrets, so keep it private.`,
  );
  if (unreadable.length > 0) throw incompleteBackup(path, unreadable);
}

/** `skillcrib-hub restore FILE` */
export async function restoreCommand(
  settings: Settings,
  installation: Installation,
  path: string,
): Promise<void> {
  // Before the data folder or its Postgres is made.
  const checked = await checkBackup(path);
  await withTeardown(createLog(settings.logLevel), async (teardown) => {
    const folder = await claimDataFolder(settings.dataDir);
    teardown.add(folder.release);
    const blobs = await openBlobs({ settings, teardown }, folder);
    const startup = { settings, teardown, say, log: createLog(settings.logLevel) };
    const sql = await connectOnce(settings.databaseUrl ?? (await ownPostgres(startup, folder)), teardown);
    await restoreBackup({ sql, blobs, migrations: installation.migrations }, checked);
  });
  const { manifest, summary } = checked;
  await say(
    `Restored the hub as it was at ${manifest.createdAt}: ${counted(summary.rows, "record")} and ${counted(summary.blobs, "file")}.`,
  );
  if (summary.unreadable.length > 0) throw incompleteBackup(path, summary.unreadable);
}

const PROBLEMS: Readonly<Record<Problem["code"], string>> = {
  blob_missing: "A file is missing from the store",
  blob_corrupt: "A stored file has other bytes than its hash says",
  blob_size: "A file's recorded size is wrong",
  tree_digest: "A list of files does not match its digest",
  analysis_missing: "A version has no analysis",
  latest_wrong: "A package names the wrong version as its newest",
};

function describe({ problems, versions, trees, blobs, orphans }: FsckReport): string {
  const found = problems.flatMap(({ code, subject, affects }) => [
    `${PROBLEMS[code]}: ${subject}`,
    ...affects.map((each) => `  ${each}`),
  ]);
  const waiting =
    orphans > 0 ? [`Waiting to be swept: ${counted(orphans, "file")} that no version holds.`] : [];
  return [
    ...found,
    ...waiting,
    `Checked ${counted(versions, "version")}, ${counted(trees, "tree")} and ${counted(blobs, "file")}.`,
  ].join("\n");
}

export interface FsckFlags {
  readonly json?: boolean;
  readonly repairFrom?: string;
}

/** `skillcrib-hub fsck` */
export async function fsckCommand(
  settings: Settings,
  installation: Installation,
  { json, repairFrom }: FsckFlags,
): Promise<void> {
  const isBadFile = ({ code }: Problem) => code === "blob_missing" || code === "blob_corrupt";
  const report = await withStores(settings, async ({ db, sql, blobs }) => {
    if ((await sql.begin(newestApplied)) !== newestKnown(installation.migrations)) {
      throw new AppError(
        "conflict",
        "other_release",
        "This database belongs to another release. Check it with the release that last started on it.",
      );
    }
    const first = await fsck(db, blobs);
    const bad = new Set(first.problems.filter(isBadFile).map((problem) => problem.subject));
    if (!repairFrom || bad.size === 0) return { ...first, repaired: [] };
    const repaired = await restoreBlobs(blobs, repairFrom, bad);
    return { ...(await fsck(db, blobs)), repaired };
  });

  if (!json && report.repaired.length > 0)
    await say(`Put back ${counted(report.repaired.length, "file")} from ${repairFrom}.`);
  await say(json ? JSON.stringify(report, null, 2) : describe(report));
  if (report.problems.length === 0) return;
  const advice = report.problems.some(isBadFile)
    ? " `--repair-from BACKUP` puts files back from a backup that holds them."
    : "";
  throw new AppError(
    "unavailable",
    "fsck_failed",
    `Found ${counted(report.problems.length, "problem")}.${advice}`,
  );
}

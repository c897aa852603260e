import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { buffer } from "node:stream/consumers";
import { createGunzip } from "node:zlib";
import tar from "tar-stream";
import type { z } from "zod";
import { AppError, messageOf } from "@/lib/core/errors";
import { codeOf } from "../startup-error";
import {
  blobOfEntry,
  damaged,
  FORMAT,
  MANIFEST_ENTRY,
  Manifest,
  SUMMARY_ENTRY,
  Summary,
  tableOfEntry,
} from "./format";

export type BackupPart =
  | { readonly kind: "manifest"; readonly manifest: Manifest }
  | { readonly kind: "rows"; readonly table: Manifest["tables"][number]; readonly rows: Buffer }
  | { readonly kind: "blob"; readonly sha256: string; readonly bytes: Buffer }
  | { readonly kind: "summary"; readonly summary: Summary };

async function* entriesOf(path: string): AsyncGenerator<{ name: string; bytes: Buffer }> {
  const extract = tar.extract();
  // A failure anywhere in the pipe reaches the loop below through `extract`.
  pipeline(createReadStream(path), createGunzip(), extract, () => {});
  try {
    for await (const entry of extract) yield { name: entry.header.name, bytes: await buffer(entry) };
  } catch (error) {
    const code = codeOf(error) ?? "";
    if (/^E(NOENT|ACCES|ISDIR)$/.test(code))
      throw new AppError("not_found", "backup_unreadable", `Cannot read ${path} (${code}).`);
    throw damaged(path, messageOf(error));
  }
}

function parsed<S extends z.ZodType>(
  path: string,
  entry: { name: string; bytes: Buffer },
  schema: S,
): z.output<S> {
  try {
    return schema.parse(JSON.parse(entry.bytes.toString()));
  } catch {
    throw damaged(path, `its ${entry.name} cannot be read`);
  }
}

export function tooNew(path: string, release: string): AppError {
  return new AppError(
    "conflict",
    "backup_too_new",
    `${path} was made by a newer Skillcrib (${release}). Restore it with that release or a later one.`,
  );
}

/** A backup's parts in order. If a checksum is wrong, it throws before it ends. */
export async function* readBackup(path: string): AsyncGenerator<BackupPart> {
  const records = createHash("sha256");
  let manifest: Manifest | undefined;
  let summary: Summary | undefined;
  let blobs = 0;
  for await (const entry of entriesOf(path)) {
    const { name, bytes } = entry;
    const table = manifest?.tables.find((each) => each.name === tableOfEntry(name));
    const sha256 = blobOfEntry(name);
    if (!manifest) {
      if (name !== MANIFEST_ENTRY) throw damaged(path, `it does not start with ${MANIFEST_ENTRY}`);
      const { format, release } = parsed(path, entry, Manifest.pick({ format: true, release: true }));
      if (format > FORMAT) throw tooNew(path, release);
      manifest = parsed(path, entry, Manifest);
      yield { kind: "manifest", manifest };
    } else if (table) {
      records.update(bytes);
      yield { kind: "rows", table, rows: bytes };
    } else if (sha256) {
      if (createHash("sha256").update(bytes).digest("hex") !== sha256)
        throw damaged(path, `${name} has other bytes`);
      blobs++;
      yield { kind: "blob", sha256, bytes };
    } else if (name === SUMMARY_ENTRY) summary = parsed(path, entry, Summary);
    else throw damaged(path, `it holds an unknown entry, ${JSON.stringify(name)}`);
  }
  if (!summary) throw damaged(path, "it is cut short");
  if (summary.recordsSha256 !== records.digest("hex")) throw damaged(path, "its records fail their checksum");
  if (summary.blobs !== blobs) throw damaged(path, `it holds ${blobs} of its ${summary.blobs} files`);
  yield { kind: "summary", summary };
}

import { rmSync } from "node:fs";
import { z } from "zod";
import { AppError } from "@/lib/core/errors";
import { HOME_VARIABLE_NAMES } from "@/lib/harnesses/install/installing";
import { readIfThere, replaceFile } from "./disk";
import { foldersNamedBy, type InstallRoot, isInHome, STATE, stateFile, stateFolderId } from "./install-root";

const owners = z.array(z.string()).readonly();
const key = z.array(z.string()).readonly();

const FileRecord = z.object({
  kind: z.literal("file"),
  owners,
  sha256: z.string(),
  /** Its hash with LF line ends, if it has others. */
  plain: z.string().optional(),
});
const LinkRecord = z.object({ kind: z.literal("link"), owners, to: z.string() });
const PartRecord = z.object({
  op: z.enum(["set", "append", "default", "block"]),
  key,
  digest: z.string(),
  owners,
});
const SharedRecord = z.object({
  kind: z.literal("shared"),
  parts: z.array(PartRecord).readonly(),
  /** The parents that were created for our parts. */
  scaffolds: z.array(z.object({ key, was: z.string().optional() })).readonly(),
  /** What to leave when only white space remains: the file's own, or `null` for no file. */
  blank: z.string().nullish(),
  /** Its hash as we last wrote it, for as long as nobody else has written to it. */
  untouched: z.string().optional(),
});

export const StoredInstallRecord = z.object({
  format: z.literal(1),
  /** See `stateFolderId`. */
  seal: z.string(),
  paths: z.record(z.string(), z.discriminatedUnion("kind", [FileRecord, LinkRecord, SharedRecord])),
  /** The folders that we made. */
  folders: z.array(z.string()),
  /** By owner, the digests of the things that run to which this machine's user has agreed. */
  confirmed: z.record(z.string(), z.array(z.string())),
  /** The installs that were planned on this machine, so that what they left to the user is not adopted later. */
  seen: z.array(z.string()),
  /** The folders to which the user's variables moved harnesses' files at that time. */
  variables: z.record(z.string(), z.string()).optional(),
});

export type FileRecord = z.infer<typeof FileRecord>;
export type LinkRecord = z.infer<typeof LinkRecord>;
export type PartRecord = z.infer<typeof PartRecord>;
export type SharedRecord = z.infer<typeof SharedRecord>;
export type PathRecord = FileRecord | LinkRecord | SharedRecord;

/** All that we have written into an install root. It belongs to one machine, and is never committed. */
export interface InstallRecord {
  readonly paths: ReadonlyMap<string, PathRecord>;
  readonly folders: readonly string[];
  readonly confirmed: Readonly<Record<string, string[]>>;
  readonly seen: readonly string[];
  readonly variables?: Readonly<Record<string, string>>;
}

const RECORD_FILE = "ledger.json";

export function readState<T>(root: InstallRoot, name: string, shape: z.ZodType<T>): T | undefined {
  const bytes = readIfThere(stateFile(root, name));
  try {
    return bytes && shape.parse(JSON.parse(bytes.toString()));
  } catch {
    const problem = `${STATE}/${name} is damaged, or was written by a newer client.`;
    const fix = `Update the client, or delete ${STATE} and run "skillcrib sync".`;
    throw new AppError("invalid", "state_unreadable", `${problem} ${fix}`);
  }
}

export function fromStored(root: InstallRoot, stored: z.infer<typeof StoredInstallRecord>): InstallRecord {
  const isOwn = stored.seal === stateFolderId(root);
  const believed = (path: string) => isOwn || !isInHome(path);
  return {
    paths: new Map(Object.entries(stored.paths).filter(([path]) => believed(path))),
    folders: stored.folders.filter(believed),
    confirmed: isOwn ? stored.confirmed : {},
    seen: stored.seen,
    variables: isOwn ? stored.variables : undefined,
  };
}

export function toStored(
  root: InstallRoot,
  { paths, folders, confirmed, seen }: InstallRecord,
): z.infer<typeof StoredInstallRecord> {
  return {
    format: 1,
    seal: stateFolderId(root),
    paths: Object.fromEntries(paths),
    folders: [...folders],
    seen: [...seen],
    variables: foldersNamedBy(root, HOME_VARIABLE_NAMES),
    confirmed,
  };
}

export function readSavedInstallRecord(root: InstallRoot): InstallRecord {
  const stored = readState(root, RECORD_FILE, StoredInstallRecord);
  return stored ? fromStored(root, stored) : { paths: new Map(), folders: [], confirmed: {}, seen: [] };
}

export function saveInstallRecord(root: InstallRoot, installRecord: InstallRecord): void {
  const file = stateFile(root, RECORD_FILE);
  if (installRecord.paths.size + installRecord.folders.length + installRecord.seen.length === 0)
    rmSync(file, { force: true });
  else replaceFile(file, JSON.stringify(toStored(root, installRecord)), { flush: true });
}

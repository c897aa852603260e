import { z } from "zod";
import type { Run } from "@/lib/core/analysis/report";
import { AppError } from "@/lib/core/errors";
import type { FileMode } from "@/lib/core/files/tree";
import type { ConfigEdit } from "@/lib/core/install/config-edits";
import { INSTALL_FILE } from "@/lib/core/install/protocol";
import { labelOf, type Pin } from "../manifest/pins";
import type { BlobCache } from "./blob-cache";

const LISTED = /^(644|755) ([0-9a-f]{64}) (.+)$/;

const InstallFile = z.object({
  format: z.literal(1),
  edits: z.array(
    z.union([
      z.object({
        op: z.enum(["set", "append", "default"]),
        file: z.string(),
        key: z.array(z.string()),
        value: z.unknown(),
      }),
      z.object({ op: z.literal("section"), file: z.string(), id: z.string(), text: z.string() }),
    ]),
  ),
  runs: z.array(z.object({ kind: z.string(), path: z.string(), command: z.string(), when: z.string() })),
});

export interface BundleFile {
  readonly path: string;
  readonly mode: FileMode;
  readonly sha256: string;
  readonly bytes: Uint8Array;
}

export interface BundleContents {
  readonly files: readonly BundleFile[];
  readonly edits: readonly ConfigEdit[];
  readonly runs: readonly Run[];
}

function notUnderstood(pin: Pin): AppError {
  const message = `${labelOf(pin)} is in a form that this client does not know. Install the hub's own client.`;
  return new AppError("invalid", "bundle_unreadable", message);
}

function parseInstallFile(pin: Pin, file: BundleFile | undefined): Omit<BundleContents, "files"> {
  if (!file) return { edits: [], runs: [] };
  try {
    return InstallFile.parse(JSON.parse(Buffer.from(file.bytes).toString()));
  } catch {
    throw notUnderstood(pin);
  }
}

/** A bundle from the cache, if all of it is there. The pinned digest vouches for the listing, and that for each file. */
function readBundle(cache: BlobCache, pin: Pin): BundleContents | undefined {
  const listing = cache.get(pin.digest.replace("sha256:", ""));
  if (!listing) return undefined;
  const files: BundleFile[] = [];
  for (const line of listing.toString().split("\n").slice(0, -1)) {
    const [, mode, hash, path] = LISTED.exec(line) ?? [];
    if (!hash || !path) throw notUnderstood(pin);
    const bytes = cache.get(hash);
    if (!bytes) return undefined;
    files.push({ path, mode: mode === "755" ? "755" : "644", sha256: hash, bytes });
  }
  const { edits, runs } = parseInstallFile(
    pin,
    files.find(({ path }) => path === INSTALL_FILE),
  );
  return { files: wholeFiles(files, edits), edits, runs };
}

/** The files to install as they are. A tree also shows each edited file as it would be if the user had none. */
export function wholeFiles<T extends { path: string }>(
  files: readonly T[],
  edits: readonly { file: string }[],
): T[] {
  return files.filter(({ path }) => path !== INSTALL_FILE && !edits.some(({ file }) => file === path));
}

const opened = new WeakMap<BlobCache, Map<string, BundleContents | undefined>>();

/** As `readBundle`, but once for each digest: a run asks for every bundle several times. */
export function openBundle(cache: BlobCache, pin: Pin): BundleContents | undefined {
  const byDigest = opened.get(cache) ?? new Map<string, BundleContents | undefined>();
  const contents = byDigest.get(pin.digest) ?? readBundle(cache, pin);
  opened.set(cache, byDigest.set(pin.digest, contents));
  return contents;
}

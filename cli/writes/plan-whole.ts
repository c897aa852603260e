import { readFileSync, readlinkSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathError } from "@/lib/core/files/paths";
import type { FileMode } from "@/lib/core/files/tree";
import { isText } from "@/lib/core/text/strings";
import { sha256 } from "./disk";
import type { FileRecord, LinkRecord } from "./install-record";
import { fileAt } from "./install-root";
import type { Change, PathPlan, PathState, Write } from "./path-plan";
import type { WantedFile } from "./wanted";
import type { WantedPath } from "./wanted-paths";

type Whole = FileRecord | LinkRecord;

/** The hash with LF line ends, if the text has others. Git and editors change them unasked. */
export function plainHash(bytes: Uint8Array): string | undefined {
  if (!bytes.includes(0x0d) || !isText(bytes)) return undefined;
  return sha256(Buffer.from(Buffer.from(bytes).toString("latin1").replaceAll("\r\n", "\n"), "latin1"));
}

function verified(file: WantedFile): Uint8Array {
  const bytes = file.read();
  if (sha256(bytes) === file.sha256) return bytes;
  throw pathError(
    "digest_mismatch",
    file.path,
    `of ${file.owner} does not match its digest. Nothing was written.`,
  );
}

const permissionsOf = (mode: FileMode, secret: boolean) =>
  (mode === "755" ? 0o777 : 0o666) & (secret ? 0o700 : 0o777);

/** The record that a wanted file or link will have, and the write that makes it. */
function recordAndWrite({
  whole,
  owners: names,
  secret,
}: WantedPath): { record: Whole; write: Write } | undefined {
  const owners = [...names];
  if (!whole) return undefined;
  if (whole.kind === "link") {
    return { record: { kind: "link", owners, to: whole.to }, write: { kind: "link", to: whole.to } };
  }
  const bytes = verified(whole);
  const mode = permissionsOf(whole.mode, secret);
  return {
    record: { kind: "file", owners, sha256: whole.sha256, plain: plainHash(bytes) },
    write: { kind: "file", bytes, mode },
  };
}

/** Returns a test of whether the path holds what a record describes. */
function inspect({ root, path, stats }: PathState): (record: Whole | undefined) => boolean {
  if (!stats) return () => false;
  const file = fileAt(root, path);
  if (stats.isSymbolicLink()) {
    const target = resolve(dirname(file), readlinkSync(file));
    return (record) => record?.kind === "link" && fileAt(root, record.to) === target;
  }
  if (!stats.isFile()) return () => false;
  const bytes = readFileSync(file);
  const plain = plainHash(bytes) ?? sha256(bytes);
  return (record) => record?.kind === "file" && (record.plain ?? record.sha256) === plain;
}

function isAsRecorded({ whole }: WantedPath, record: Whole | undefined): boolean {
  if (whole?.kind === "file") return record?.kind === "file" && record.sha256 === whole.sha256;
  return record?.kind === "link" && record.to === whole?.to;
}

function hasWantedMode({ root, stats, wantedHere }: PathState): boolean {
  if (root.platform === "win32" || wantedHere?.whole?.kind !== "file" || !stats) return true;
  return Boolean(stats.mode & 0o100) === (wantedHere.whole.mode === "755");
}

/** Plans a path that is, or was, ours as a whole: a file or a link. */
export function planWhole(state: PathState): PathPlan {
  const { path, stats, wantedHere, former, force } = state;
  const holds = inspect(state);
  const recorded = state.record?.kind === "shared" ? undefined : state.record;
  const adopted = stats && former && !holds(recorded) ? recordAndWrite(former)?.record : undefined;
  const record = holds(adopted) ? adopted : recorded;
  const isIntact = holds(record);

  if (!wantedHere) {
    if (!record || !stats || stats.isDirectory()) return {};
    if (state.isPaused(record.owners)) return { record };
    const change: Change = { action: "remove", path, owners: record.owners };
    if (isIntact || force) return { write: { kind: "remove" }, changes: [change] };
    return { record, obstacles: [{ ...change, reason: "edited", blocks: false }] };
  }

  const owners = [...wantedHere.owners];
  const isCurrent = isAsRecorded(wantedHere, record);
  if (record && isIntact && isCurrent && hasWantedMode(state)) return { record: { ...record, owners } };
  const next = recordAndWrite(wantedHere);
  const change: Change = { action: stats ? "update" : "add", path, owners };
  // The user's own identical file stays theirs, so that removing the package does not take it away.
  if (!isIntact && holds(next?.record)) return { record: record && next?.record };
  if (!stats || isIntact || force) return { ...next, changes: [change] };
  return { record, obstacles: [{ ...change, reason: record ? "edited" : "foreign", blocks: !isCurrent }] };
}

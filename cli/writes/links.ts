import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isWithin } from "@/lib/core/files/file-set";
import { modeOf } from "@/lib/storage/archives/modes";
import { ignoringCodes, statOf } from "./disk";
import type { InstallRecord } from "./install-record";
import { fileAt, type InstallRoot, LinkResolver, stateFile } from "./install-root";
import { type Wanted, type WantedFile, type WantedLink, wantFile } from "./wanted";

/** Windows without Developer Mode cannot make links, nor can some shared and removable disks. */
export function canLink(root: InstallRoot): boolean {
  const near = statOf(stateFile(root)) ? stateFile(root) : tmpdir();
  const folder = mkdtempSync(join(near, "skillcrib-"));
  try {
    const made = ignoringCodes(["EPERM", "EACCES", "ENOTSUP", "ENOSYS", "EINVAL", "EIO"], () => {
      symlinkSync(".", join(folder, "link"), "dir");
      return true;
    });
    return made ?? false;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The plain files at or beneath a path. Links are not followed. */
export function filesUnder(root: InstallRoot, path: string, { withLinks = false } = {}): string[] {
  const stats = statOf(fileAt(root, path));
  if (!stats?.isDirectory()) return stats && (stats.isFile() || withLinks) ? [path] : [];
  const names = readdirSync(fileAt(root, path)).filter((name) => withLinks || name !== ".git");
  return names.flatMap((name) => filesUnder(root, `${path}/${name}`, { withLinks }));
}

/** What a link would show once the run is over: the user's files there, and ours as they will be. */
export function copiesFor(
  root: InstallRoot,
  link: WantedLink,
  wanted: readonly Wanted[],
  installRecord: InstallRecord,
): WantedFile[] {
  const { owner, to } = link;
  const real = new LinkResolver(root).resolveAll(to);
  const theirs = filesUnder(root, real)
    .filter((path) => installRecord.paths.get(path)?.kind !== "file")
    .map((path) => {
      const file = fileAt(root, path);
      const mode = modeOf(statOf(file)?.mode ?? 0);
      return wantFile(owner, link.path + path.slice(real.length), readFileSync(file), mode);
    });
  const ours = wanted.flatMap((item) =>
    item.kind === "file" && isWithin(item.path, to)
      ? { ...item, owner, path: link.path + item.path.slice(to.length) }
      : [],
  );
  return [...new Map([...theirs, ...ours].map((file) => [file.path, file])).values()];
}

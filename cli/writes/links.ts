import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isWithin } from "@/lib/core/files/file-set";
import { statOf, unless } from "./disk";
import type { Ledger } from "./install-record";
import { fileAt, type Place, Resolver, stateFile } from "./install-root";
import { type Wanted, type WantedFile, type WantedLink, wantFile } from "./wanted";

/** Windows without Developer Mode cannot make links, nor can some shared and removable disks. */
export function canLink(place: Place): boolean {
  const near = statOf(stateFile(place)) ? stateFile(place) : tmpdir();
  const folder = mkdtempSync(join(near, "skillcrib-"));
  try {
    const made = unless(["EPERM", "EACCES", "ENOTSUP", "ENOSYS", "EINVAL", "EIO"], () => {
      symlinkSync(".", join(folder, "link"), "dir");
      return true;
    });
    return made ?? false;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The plain files at or beneath a path. Links are not followed. */
export function filesUnder(place: Place, path: string, { withLinks = false } = {}): string[] {
  const stats = statOf(fileAt(place, path));
  if (!stats?.isDirectory()) return stats && (stats.isFile() || withLinks) ? [path] : [];
  const names = readdirSync(fileAt(place, path)).filter((name) => withLinks || name !== ".git");
  return names.flatMap((name) => filesUnder(place, `${path}/${name}`, { withLinks }));
}

/** What a link would show once the run is over: the user's files there, and ours as they will be. */
export function copiesFor(
  place: Place,
  link: WantedLink,
  wanted: readonly Wanted[],
  ledger: Ledger,
): WantedFile[] {
  const { owner, to } = link;
  const real = new Resolver(place).through(to);
  const theirs = filesUnder(place, real)
    .filter((path) => ledger.paths.get(path)?.kind !== "file")
    .map((path) => {
      const file = fileAt(place, path);
      const mode = (statOf(file)?.mode ?? 0) & 0o100 ? "755" : "644";
      return wantFile(owner, link.path + path.slice(real.length), readFileSync(file), mode);
    });
  const ours = wanted.flatMap((item) =>
    item.kind === "file" && isWithin(item.path, to)
      ? { ...item, owner, path: link.path + item.path.slice(to.length) }
      : [],
  );
  return [...new Map([...theirs, ...ours].map((file) => [file.path, file])).values()];
}

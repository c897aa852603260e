// The commit that a publish is run in. Git is asked only for what it has stored, since `git status` would run the
// filters that a downloaded repository's settings name.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { dirname } from "node:path";
import { isWithin } from "@/lib/core/files/file-set";
import type { TreeFile } from "@/lib/core/files/tree";
import type { Upload } from "@/lib/core/files/upload";
import { withoutCredentials } from "@/lib/harnesses/import/catalogs";
import type { Input } from "./input";

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
const TREE_ROW = /^(\d+) \w+ (\w+)\t(.*)$/s;

function git(cwd: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync("git", args, { cwd, encoding: "utf8", maxBuffer: MAX_OUTPUT_BYTES });
  return status === 0 ? stdout.replace(/\n$/, "") : undefined;
}

function hasId({ bytes }: TreeFile, id: string): boolean {
  const hash = createHash(id.length === 64 ? "sha256" : "sha1");
  return hash.update(`blob ${bytes.length}\0`).update(bytes).digest("hex") === id;
}

/** What a link or a submodule brings is not compared. */
function differsFromHead(folder: string, { files, skipped }: Upload): boolean {
  const rows = (git(folder, "ls-tree", "-r", "-z", "HEAD") ?? "").split("\0").filter(Boolean);
  const committed = new Map<string, string>();
  const uncompared = skipped.map(({ path }) => path);
  for (const row of rows) {
    const [, mode = "", id = "", path = ""] = TREE_ROW.exec(row.normalize("NFC")) ?? [];
    if (mode.startsWith("100")) committed.set(path, id);
    else uncompared.push(path);
  }
  const same = new Set(
    files.filter((file) => hasId(file, committed.get(file.path) ?? "")).map(({ path }) => path),
  );
  return [...committed.keys(), ...files.map(({ path }) => path)].some(
    (path) => !same.has(path) && !uncompared.some((other) => isWithin(path, other)),
  );
}

/** The upload's query for the repository that holds the input, or else the working folder. `sent` is a folder's files. */
export function commitOf(input: Input, sent: Upload | undefined, cwd: string) {
  const own = input.isFolder ? input.path : dirname(input.path);
  for (const folder of [own, cwd]) {
    const commit = git(folder, "rev-parse", "--verify", "--quiet", "HEAD^{commit}");
    if (!commit) continue;
    const remote = git(folder, "config", "--get", "remote.origin.url");
    const holdsFolder = sent !== undefined && folder === own;
    return {
      commit,
      // A remote on this machine would only give away its paths.
      repository: remote && /^(?!file:)[^/\\]{2,}:/.test(remote) ? withoutCredentials(remote) : undefined,
      branch: git(folder, "symbolic-ref", "--short", "--quiet", "HEAD"),
      folder: holdsFolder ? git(folder, "rev-parse", "--show-prefix")?.replace(/\/$/, "") || "." : undefined,
      uncommitted: holdsFolder && differsFromHead(folder, sent) ? "1" : undefined,
    };
  }
  return undefined;
}

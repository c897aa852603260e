import { spawnSync } from "node:child_process";
import { basename, dirname } from "node:path";
import ignore from "ignore";
import { pathError } from "@/lib/core/files/paths";
import { readIfThere, statOf } from "./disk";
import { fileAt, type InstallRoot, isInHome } from "./install-root";

function gitStatus(cwd: string, args: readonly string[]): number | null {
  // A repository's own settings could otherwise name a program for git to run.
  return spawnSync("git", ["-c", "core.fsmonitor=false", ...args], { cwd, stdio: "ignore" }).status;
}

/** Whether git itself says so. It also knows the user's global rules and `.git/info/exclude`. */
export function gitIgnores(root: InstallRoot, path: string): boolean {
  return gitStatus(root.folder, ["check-ignore", "--quiet", "--", fileAt(root, path)]) === 0;
}

/** Whether git tracks a path, would take it with `git add`, or leaves it alone. */
export function gitStateOf(root: InstallRoot, path: string): "tracked" | "untracked" | "ignored" {
  const file = fileAt(root, path);
  let folder = dirname(file);
  while (!statOf(folder)) folder = dirname(folder);
  const git = (...args: string[]) => gitStatus(folder, args);
  if (git("--literal-pathspecs", "ls-files", "--error-unmatch", "--", file) === 0) return "tracked";
  const status = git("check-ignore", "--quiet", "--", file);
  if (status === 0 || status === 1) return status === 0 ? "ignored" : "untracked";
  // Git is missing or refuses, which is safe only outside a repository.
  for (; basename(folder) !== ""; folder = dirname(folder)) if (statOf(`${folder}/.git`)) return "untracked";
  return "ignored";
}

export const isUtf16 = (bytes: Buffer | undefined) =>
  ["fffe", "feff"].includes(bytes?.subarray(0, 2).toString("hex") ?? "");

/** Refuses a secret for a file that git would take. `gitignore` is the install root's own, as this run leaves it. */
export function checkSecretPath(root: InstallRoot, path: string, gitignore: string): void {
  const state = gitStateOf(root, path);
  if (state === "ignored") return;
  if (isUtf16(readIfThere(fileAt(root, ".gitignore"))))
    throw pathError(
      "secret_in_git",
      path,
      "would hold a secret, but git cannot read .gitignore, which is saved as UTF-16. Save that as UTF-8.",
    );
  if (state === "untracked" && !isInHome(path) && ignore().add(gitignore).ignores(path)) return;
  const fix = `Use a \${VARIABLE} instead, or ${state === "tracked" ? "run git rm --cached on the file and " : ""}add it to .gitignore.`;
  throw pathError("secret_in_git", path, `would hold a secret, but git does not ignore it. ${fix}`);
}

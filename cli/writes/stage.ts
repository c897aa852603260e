// Every write waits in the stage folder, whole, before the first one is swapped in.
import { chmodSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import { statOf } from "./disk";
import { fileAt, type InstallRoot } from "./install-root";
import { stagedFile } from "./journal";
import type { KeepLock } from "./lock";
import type { StagedStep, Step } from "./path-plan";
import { dropStamp } from "./stamp";

function put(root: InstallRoot, { path, write }: Step, staged: string): void {
  if (write.kind === "remove") return;
  mkdirSync(dirname(staged), { recursive: true });
  if (write.kind === "link") {
    const target = fileAt(root, write.to);
    const to = relative(dirname(fileAt(root, path)), target);
    symlinkSync(to, staged, statOf(target)?.isFile() ? "file" : "dir");
  } else {
    writeFileSync(staged, write.bytes, { mode: write.mode, flag: "wx", flush: write.isUsersFile });
    if (write.isUsersFile) chmodSync(staged, write.mode);
  }
}

/** Writes each step's content into the stage. The files of a new folder lie together, so that it can move in one step. */
export async function stage(
  root: InstallRoot,
  steps: readonly Step[],
  keepLock: KeepLock,
): Promise<StagedStep[]> {
  // With a stamp, the run after a kill would end before it had cleared up.
  dropStamp(root);
  const folders = new Map<string, string>();
  const staged: StagedStep[] = [];
  for (const [index, step] of steps.entries()) {
    await keepLock();
    const { path, within } = step;
    if (within && !folders.has(within)) folders.set(within, `folder-${folders.size}`);
    const name = within ? folders.get(within) + path.slice(within.length) : String(index);
    put(root, step, stagedFile(root, name));
    staged.push({ ...step, name });
  }
  return staged;
}

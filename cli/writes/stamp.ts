// The stamp sums up the last clean sync, so that a sync with nothing to do can end without reading any installed file.

import { rmSync } from "node:fs";
import { version } from "@/package.json";
import { readIfThere, replaceFile, sha256, statOf } from "./disk";
import { fileAt, foldersNamedBy, type InstallRoot, isInHome, stateFile, stateFolderId } from "./install-root";

const STAMP = "stamp.json";

/** Changes whenever one of the paths does. A folder's changes when a name in it comes or goes. */
export function fingerprintOf(root: InstallRoot, paths: readonly string[]): string {
  // Without `join`, and hashed as numbers: with thousands of files, formatting would take as long as reading.
  const numbers = paths.flatMap((path) => {
    const file = isInHome(path) ? fileAt(root, path) : `${root.folder}/${path}`;
    const { ino = 0, size = 0, mtimeMs = 0, ctimeMs = 0 } = statOf(file) ?? {};
    return [ino, size, mtimeMs, ctimeMs];
  });
  return sha256(paths.join("\n")) + sha256(new Uint8Array(Float64Array.from(numbers).buffer));
}

/** The same for files whose contents are at hand. */
export function contentsFingerprint(files: readonly (string | Uint8Array | undefined)[]): string {
  return files.map((content) => (content === undefined ? "none" : sha256(content))).join();
}

/** What a sync depends on, from its sources' fingerprints. Nothing if a source cannot tell. */
export function inputsOf(fingerprints: readonly (string | undefined)[]): string | undefined {
  return fingerprints.includes(undefined) ? undefined : JSON.stringify([version, ...fingerprints]);
}

function stampFor(
  root: InstallRoot,
  inputs: string,
  paths: readonly string[],
  variables: readonly string[],
): string {
  const folders = JSON.stringify(foldersNamedBy(root, variables));
  const fingerprint = fingerprintOf(root, paths);
  return sha256([stateFolderId(root), root.folder, root.home, folders, inputs, fingerprint].join("\n"));
}

/**
 * Records that `paths` are as they should be for these inputs and variables.
 * The stamp lists the paths and variables, so that checking it need not load the harnesses.
 */
export function saveStamp(
  root: InstallRoot,
  inputs: string,
  paths: readonly string[],
  variables: readonly string[] = [],
): void {
  const stamp = stampFor(root, inputs, paths, variables);
  replaceFile(stateFile(root, STAMP), JSON.stringify({ stamp, paths, variables }));
}

export function dropStamp(root: InstallRoot): void {
  rmSync(stateFile(root, STAMP), { force: true });
}

/** Whether the last run had the inputs that `inputsNow` gives, and nothing that it wrote has been touched since. */
export async function matchesStamp(
  root: InstallRoot,
  inputsNow: () => Promise<string | undefined>,
): Promise<boolean> {
  const saved = readIfThere(stateFile(root, STAMP));
  const inputs = saved && (await inputsNow());
  if (!inputs) return false;
  try {
    const { stamp, paths, variables } = JSON.parse(saved.toString());
    return stamp === stampFor(root, inputs, paths, variables);
  } catch {
    return false;
  }
}

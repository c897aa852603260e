// Lets a run with nothing to do end before it loads a parser. Keep this file's imports light.
import { rmSync } from "node:fs";
import { readIfThere, replaceFile, sha256, statOf } from "./disk";
import { fileAt, isInHome, type Place, sealOf, stateFile } from "./install-root";

const STAMP = "stamp.json";
const SIGNATURE_FIELDS = 4;
const PATHS_PER_TURN = 25;

/** As numbers, and without `join`: formatting thousands of times and paths takes longer than reading them. */
function signaturesOf(place: Place, paths: readonly string[]): Uint8Array {
  const signatures = new Float64Array(paths.length * SIGNATURE_FIELDS);
  paths.forEach((path, index) => {
    const stats = statOf(isInHome(path) ? fileAt(place, path) : `${place.root}/${path}`);
    if (stats)
      signatures.set([stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs], index * SIGNATURE_FIELDS);
  });
  return new Uint8Array(signatures.buffer);
}

const digestOf = (paths: readonly string[], signatures: Uint8Array) =>
  sha256(paths.join("\n")) + sha256(signatures);

/** Changes whenever one of the paths does. A folder's changes when a name in it comes or goes. */
export function fingerprintOf(place: Place, paths: readonly string[]): string {
  return digestOf(paths, signaturesOf(place, paths));
}

function stampFor(place: Place, inputs: string, fingerprint: string): string {
  return sha256(
    [sealOf(place), place.root, place.home, JSON.stringify(place.variables), inputs, fingerprint].join("\n"),
  );
}

/** Records that `paths` are as they should be for these inputs. */
export function saveStamp(place: Place, inputs: string, paths: readonly string[]): void {
  const stamp = stampFor(place, inputs, fingerprintOf(place, paths));
  replaceFile(stateFile(place, STAMP), JSON.stringify({ stamp, paths }));
}

export function dropStamp(place: Place): void {
  rmSync(stateFile(place, STAMP), { force: true });
}

/**
 * Returns a test of whether the last run had given inputs, and nothing that it wrote has been touched since, or
 * nothing if there is no stamp. It pauses often, so that a request to the hub can be under way meanwhile.
 */
export async function readStamp(place: Place): Promise<((inputs: string) => boolean) | undefined> {
  try {
    const { stamp, paths } = JSON.parse(String(readIfThere(stateFile(place, STAMP))));
    const signatures: Uint8Array[] = [];
    for (let start = 0; start < paths.length; start += PATHS_PER_TURN) {
      await new Promise((resume) => setImmediate(resume));
      signatures.push(signaturesOf(place, paths.slice(start, start + PATHS_PER_TURN)));
    }
    const fingerprint = digestOf(paths, Buffer.concat(signatures));
    return (inputs) => stamp === stampFor(place, inputs, fingerprint);
  } catch {
    return undefined;
  }
}

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const NOT_BUILT = /\.test\.[a-z]+$|(^|[\\/])(golden\.txt|\.DS_Store)$/;

/**
 * A short hash of the names and contents of `inputs`, which are files and folders under `root`.
 * @param {string} root
 * @param {readonly string[]} inputs
 */
export function fingerprint(root, inputs) {
  const hash = createHash("sha256");
  /** @param {string} path */
  const add = (path) => {
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    if (!stats || NOT_BUILT.test(path)) return;
    if (stats.isDirectory()) {
      for (const name of readdirSync(join(root, path)).sort()) add(join(path, name));
    } else {
      hash.update(`${path}\0${stats.size}\0`).update(readFileSync(join(root, path)));
    }
  };
  for (const input of inputs) add(input);
  return hash.digest("hex").slice(0, 12);
}

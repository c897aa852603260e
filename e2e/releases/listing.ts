import { readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { hexHash } from "./facts";

/** Each folder, link and file beneath `root`, with all that tells one from another. It leaves out the client's state. */
export function folderListing(root: string): Record<string, string> {
  const listing = {};
  const visit = (folder: string) => {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name);
      const name = relative(root, path);
      if (name === ".skillcrib/state") continue;
      if (entry.isDirectory()) visit(path);
      if (name === ".skillcrib") continue;
      if (entry.isSymbolicLink()) listing[name] = `link to ${readlinkSync(path)}`;
      else if (entry.isDirectory()) listing[name] = "folder";
      else listing[name] = `${statSync(path).mode & 0o100 ? 755 : 644} ${hexHash(readFileSync(path))}`;
    }
  };
  visit(root);
  return listing;
}

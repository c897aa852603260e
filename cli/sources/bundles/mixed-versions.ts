// Where one harness stays at an earlier version of a package, and shares a folder with one that does not.

import semver from "semver";
import type { BundleFile } from "@/cli/cache/bundles";
import { parentOf } from "@/lib/core/files/file-set";
import { findTarget } from "@/lib/harnesses";
import { type Notice, warning } from "../source";
import type { TargetBundle } from "./deduplicate";

type Versioned = TargetBundle & { readonly version: string };

/** Each file by its path, and each skill by its folder, since a skill must not be a mix of two versions. */
function placesOf({ files }: Versioned): string[] {
  return files.map(({ path }) => (path.endsWith("/SKILL.md") ? parentOf(path) : path));
}

/** A shared place holds the earlier version: the later one is withheld from a harness that reads it. */
export function withEarlierShared(id: string, given: readonly Versioned[]) {
  const notices: Notice[] = [];
  const renderings = given.map((rendering) => {
    const earlier = given.filter(
      ({ version }) => version !== rendering.version && semver.lt(version, rendering.version),
    );
    let { files } = rendering;
    for (const other of earlier) {
      const places = placesOf(other);
      const isShared = ({ path }: BundleFile) => places.some((place) => `${path}/`.startsWith(`${place}/`));
      if (!files.some(isShared)) continue;
      files = files.filter((file) => !isShared(file));
      const message = `${findTarget(rendering.target)?.title ?? rendering.target} shares files of ${id} with ${findTarget(other.target)?.title ?? other.target}, so those stay at ${other.version} for both.`;
      notices.push(warning("stays_earlier", message));
    }
    return { ...rendering, files };
  });
  return { renderings, notices };
}

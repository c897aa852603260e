import { AppError } from "@/lib/core/errors";
import { FileSet } from "@/lib/core/files/file-set";
import type { Skipped, TreeFile } from "@/lib/core/files/tree";
import type { Limits } from "@/lib/core/limits";
import { MANIFEST_PATHS } from "../registry";
import { type ReadPackage, readPackage } from "./read-package";

export interface PackageFiles {
  readonly name: string;
  /** Relative to the package's root. */
  readonly files: readonly TreeFile[];
}

export function noPackages(skipped: readonly Skipped[] = [], hint?: string): AppError {
  const message = "No skill, plugin or harness file was found. A skill is a folder with a SKILL.md.";
  const [remote] = skipped.filter(({ path }) => [...MANIFEST_PATHS].some((known) => path.endsWith(known)));
  return new AppError("invalid", "no_packages", [message, remote?.reason, hint].filter(Boolean).join(" "), {
    skipped: skipped.slice(0, 100),
  });
}

/** The last reading of each list of files. Reading costs as much as many exports, and callers ask for one target at a time. */
const readings = new WeakMap<readonly TreeFile[], PackageFiles & { limits: Limits; read: ReadPackage }>();

export function openPackage({ name, files }: PackageFiles, limits: Limits): ReadPackage {
  const last = readings.get(files);
  const unchanged =
    last?.files.length === files.length && last.files.every((file, index) => file === files[index]);
  if (unchanged && last.name === name && last.limits === limits) return last.read;
  const read = readPackage({ name, tree: new FileSet(files), limits });
  if (!read) throw noPackages();
  readings.set(files, { name, files: [...files], limits, read });
  return read;
}

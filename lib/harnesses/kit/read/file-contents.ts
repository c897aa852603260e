// Reads a file without a `Reader`, so a broken file is not reported as a finding.
import type { FileSet } from "@/lib/core/files/file-set";
import type { TreeFile } from "@/lib/core/files/tree";
import { DEFAULT_LIMITS, type Limits } from "@/lib/core/limits";
import { type DataRecord, formatOf, isRecord, parseData } from "@/lib/core/text/data-formats";
import { cleanText } from "@/lib/core/text/strings";

/** For reading back our own output, which has already passed the hub's own limits, which may be above the defaults. */
export const UNLIMITED = {
  ...DEFAULT_LIMITS,
  frontmatterBytes: Number.POSITIVE_INFINITY,
  nesting: 1000,
  yamlAliases: 10_000,
};

/** "" if there is no such file. */
export function textAt(tree: FileSet, path: string): string {
  const file = tree.get(path);
  return file ? cleanText(file.bytes) : "";
}

/** The object that a JSON, TOML or YAML file holds, if it holds one. */
export function recordOf(file: TreeFile | undefined, limits: Limits): DataRecord | undefined {
  const parsed = file && parseData(cleanText(file.bytes), formatOf(file.path), limits);
  return parsed && "value" in parsed && isRecord(parsed.value) ? parsed.value : undefined;
}

/** As `recordOf`, for a file of an upload, which may be too large to parse. */
export function recordAt(tree: FileSet, path: string, limits: Limits): DataRecord | undefined {
  const file = tree.get(path);
  return file && file.size <= limits.manifestBytes ? recordOf(file, limits) : undefined;
}

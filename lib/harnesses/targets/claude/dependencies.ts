import semver from "semver";
import { uniqueBy } from "@/lib/core/lists";
import type { Dependency } from "@/lib/core/model/schema";
import { withoutUndefined } from "@/lib/core/text/data-formats";
import { readingPart } from "@/lib/harnesses/kit/parts/part-variants";
import type { ConfigNode } from "@/lib/harnesses/kit/read/config-node";
import { declared } from "@/lib/harnesses/kit/read/locations";
import type { Reader } from "@/lib/harnesses/kit/read/reader";
import type { Writer } from "@/lib/harnesses/kit/write/writer";

const MOST_DEPENDENCIES = 200;
const NAME = /^([^@\p{C}]{1,100})(?:@([^@\p{C}]{1,100}))?$/u;
const FIX = 'Write a list, such as ["notes", {"name": "checks", "version": "^1.2.0"}].';

/** An item is `"name"`, `"name@marketplace"` or `{name, version, marketplace}`. */
function readDependency(reader: Reader, node: ConfigNode): Dependency[] {
  const warn = (message: string) => reader.report("warning", "invalid_dependency", node.source, message, FIX);
  const [, name, suffix] = NAME.exec((node.text ?? node.at("name").text ?? "").trim()) ?? [];
  if (!name) {
    warn("This dependency does not name a plugin, so it is ignored.");
    return [];
  }
  // No marketplace's name begins like a range.
  const suffixIsRange = /^([~^<>=]|\d+\.)/.test(suffix ?? "");
  const version = node.at("version");
  const written = version.exists ? String(version.value) : suffixIsRange ? suffix : undefined;
  const range = written && written.length <= 100 && semver.validRange(written) ? written : undefined;
  if (written && !range) warn(`The version of ${name} is not a SemVer range, so any version is taken.`);
  const marketplace = node.at("marketplace").text ?? (suffixIsRange ? undefined : suffix);
  return [withoutUndefined({ name, marketplace, range, source: node.source })];
}

export const dependenciesPart = readingPart((reader) => {
  const all = uniqueBy(
    declared(reader, "dependencies").flatMap((node) => readDependency(reader, node)),
    ({ name, marketplace, range }) => JSON.stringify([name, marketplace, range]),
  );
  const excess = all[MOST_DEPENDENCIES];
  if (excess) {
    const message = `Only the first ${MOST_DEPENDENCIES} dependencies are read.`;
    reader.report("error", "invalid_dependency", excess.source, message, "Use a collection for so many.");
  }
  if (all.length > 0) reader.metadata.dependencies = all.slice(0, MOST_DEPENDENCIES);
});

/**
 * Claude Code disables a plugin whose manifest names what its marketplace lacks. Only a collection knows the names
 * under which it serves them, so they go into its catalog instead.
 */
export function noteDependencies(out: Writer): void {
  const [first] = out.input.model.metadata.dependencies ?? [];
  if (!first) return;
  const why = "The hub chooses its dependencies, and names them in the marketplace instead of the manifest.";
  out.note({ kind: "package", name: "manifest", source: first.source }, "dependencies", {
    outcome: "adapted",
    why,
  });
}

import { runsOf } from "@/lib/core/analysis/runs";
import type { Component } from "@/lib/core/model/schema";
import { isText, undecodableLine } from "@/lib/core/text/strings";
import type { Harness, Layout } from "./harness";
import { noteOtherManifestKeys, readManifest } from "./manifest";
import { hasUnrunnableStart } from "./read/line-ends";
import { type LayoutKind, type ManualOnlyMark, type PackageTree, Reader } from "./read/reader";
import type { Reading } from "./read/reading";

/** A rule or a guard whose text is garbled may no longer match what it was written for. */
function checkEncodings(reader: Reader): void {
  for (const path of reader.definitions) {
    const bytes = reader.tree.get(path)?.bytes;
    const line = bytes && isText(bytes) ? undecodableLine(bytes) : undefined;
    if (line === undefined) continue;
    const message = `${path} is not UTF-8, so some of its characters cannot be read. It may be saved as Windows-1252 ("ANSI").`;
    reader.report("error", "not_utf8", { path, line }, message, "Save it as UTF-8.");
    const isGarbled = (each: Component) =>
      each.source.path === path &&
      (each.kind === "permissions" || (each.kind === "hook" && each.canBlock)) &&
      JSON.stringify(each).includes("\uFFFD");
    if (reader.components.some(isGarbled)) reader.addUnreadable({ path, line });
  }
}

export function readLayout(
  input: PackageTree,
  harness: Harness,
  kind: LayoutKind,
  layout: Layout,
  manualOnlyMarks?: readonly ManualOnlyMark[],
): Reading {
  const reader = new Reader(input, harness, kind, manualOnlyMarks);
  if (layout.manifest) readManifest(reader, layout.manifest);
  for (const part of layout.parts) part.read(reader);
  if (layout.manifest) noteOtherManifestKeys(reader, layout.manifest);
  for (const path of layout.sensitive?.filter((candidate) => input.tree.get(candidate)) ?? []) {
    const message = `${path} usually holds one person's own settings, and everyone who can read the package will see it.`;
    reader.report(
      "warning",
      "personal_file",
      { path, line: 1 },
      message,
      "Check it for secrets, or leave it out.",
    );
  }
  for (const { path } of input.tree.files.filter(hasUnrunnableStart)) {
    const message = `${path} has CRLF line ends or a byte order mark, with which it does not start on Linux or macOS. Harnesses get a corrected copy.`;
    const fix = "Save it as plain UTF-8 with LF line ends.";
    reader.report("warning", "script_line_ends", { path, line: 1 }, message, fix);
  }
  checkEncodings(reader);
  const { metadata, components, native, tree, limits, manifests, findings, definitions, originals, needed } =
    reader;
  const grantLine = ({ source }: Component) => {
    const { node, keys } = originals.get(source) ?? {};
    return keys?.allowedTools === undefined ? undefined : node?.at(keys.allowedTools).source.line;
  };
  return {
    model: { schemaVersion: 1, metadata, sourceHarness: harness.id, components, native },
    layoutKind: kind,
    isLoose: reader.only !== undefined,
    namedPaths: reader.namedPaths,
    layout,
    runs: [...components.flatMap((component) => runsOf(component, grantLine(component))), ...reader.runs],
    ...{ tree, limits, manifests, findings, definitions, originals, needed },
  };
}

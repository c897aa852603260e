import type { InventoryItem } from "@/lib/core/analysis/inspection";
import { baseName, type FileSet, isWithinAny, parentOf } from "@/lib/core/files/file-set";
import { groupBy } from "@/lib/core/lists";
import type { Model } from "@/lib/core/model/schema";
import { decodeText, isText } from "@/lib/core/text/strings";
import { Budget, MIB } from "./budget";

const TESTS_AND_DOCUMENTS = [
  /^(docs?|documentation|examples?|\.github\/(workflows|ISSUE_TEMPLATE))\//i,
  /(^|\/)(tests?|__tests__|evals?|fixtures)\//,
  /(^|\/)test_[^/]+\.py$|[._](test|spec)\.(py|[cm]?[jt]sx?|sh)$/,
  /^(readme|changelog|release-notes|contributing|code_of_conduct|security|licen[cs]e|notice)([.-][\w.-]*)?$/i,
];
/** A harness may run whatever lies in these. */
const LOADED_FOLDERS = /^(bin|commands|agents|rules|\.(?!github)[^/]+)\//;
const PATH_LIKE = /[\w./-]+(?:\}\/[\w./-]*)?/g;

/**
 * The tests and documents that no harness loads, that nothing runs, and that no file in use names.
 * In doubt a file is in use, as is all that lies in a skill's folder: the agent is free to read it.
 */
export function unusedFilesOf(tree: FileSet, model: Model, items: readonly InventoryItem[]): string[] {
  const skills = new Set(
    tree.files.filter(({ path }) => /^skill\.md$/i.test(baseName(path))).map(({ path }) => parentOf(path)),
  );
  if (skills.has("")) return [];
  const loaded = new Set([
    ...[...model.components, ...model.native].map(({ source }) => source.path),
    ...items.filter(({ kind }) => kind !== "script" && kind !== "unrecognised").map(({ path }) => path),
  ]);
  const unused = new Set(
    tree.files
      .map(({ path }) => path)
      .filter((path) => TESTS_AND_DOCUMENTS.some((pattern) => pattern.test(path)))
      .filter((path) => !loaded.has(path) && !LOADED_FOLDERS.test(path) && !isWithinAny(path, skills)),
  );
  const byName = groupBy(unused, baseName);
  const itemsByPath = groupBy(items, ({ path }) => path);
  const budget = new Budget(8 * MIB);

  function namedBy(word: string): string[] {
    const folder = /ROOT\}?\/(.+?)\/?$/.exec(word)?.[1];
    const within = folder ? tree.under(folder).map(({ path }) => path) : [];
    const name = baseName(word);
    const sameName = byName.get(name) ?? [];
    byName.delete(name);
    return [...within, ...sameName];
  }

  // A set's iterator also meets what is added on the way.
  const inUse = new Set(tree.files.map(({ path }) => path).filter((path) => !unused.has(path)));
  for (const path of inUse) {
    if (unused.size === 0) break;
    const bytes = tree.get(path)?.bytes;
    const text = bytes && isText(bytes) ? decodeText(bytes) : "";
    if (!budget.take(text.length)) return [];
    const words = new Set(text.match(PATH_LIKE)?.map((word) => word.replace(/\.$/, "")));
    const reached = (itemsByPath.get(path) ?? []).flatMap(({ scripts, reads = [] }) => [
      ...scripts.map((script) => script.path),
      ...reads,
    ]);
    for (const other of [...reached, ...[...words].flatMap(namedBy)])
      if (unused.delete(other)) inUse.add(other);
  }
  return [...unused];
}

import { baseName, type FileSet, foldersAbove, isWithinAny, parentOf } from "@/lib/core/files/file-set";
import type { TreeFile } from "@/lib/core/files/tree";
import { groupBy } from "@/lib/core/lists";
import type { Component } from "@/lib/core/model/schema";
import { decodeText, isText } from "@/lib/core/text/strings";
import { pathsNamedBy, textsOf } from "@/lib/harnesses/import/refers-to";
import { isSkillFile } from "../../kit/parts/skills";

const PATH = /(?<![\w.@-])[\w.@-]+(?:\/[\w.@-]+){1,32}/g;
/** Backslashes, and the quotes between the parts of a path that code puts together. */
const SEPARATOR = /\\+|["'] ?[,/] ?["']/g;

/** Each folder that a text leads into, as `parent/name` and `/name`. A skill's own `SKILL.md` will be gone. */
function stepsIn(text: string): string[] {
  return [...text.replace(SEPARATOR, "/").matchAll(PATH)].flatMap(([path]) =>
    path
      .split("/")
      .flatMap((name, index, all) =>
        isSkillFile(all[index + 1] ?? "") ? [] : [`/${name}`, `${all[index - 1]}/${name}`],
      ),
  );
}

/**
 * Which of the left-out skills' `folders` the `users` and `scripts` still reach. Scripts load more than they name,
 * so one file counts for its whole folder, and that folder's files may lead to further ones.
 */
export function neededFolders(
  folders: ReadonlySet<string>,
  tree: FileSet,
  users: readonly Component[],
  scripts: readonly TreeFile[] = [],
): Set<string> {
  const spellings = [...folders].flatMap((folder) =>
    [baseName(parentOf(folder)), ".."].map((parent) => ({ folder, step: `${parent}/${baseName(folder)}` })),
  );
  const byStep = groupBy(spellings, ({ step }) => step);
  const needed = new Set<string>();
  const readText = (text: string) => {
    for (const step of stepsIn(text)) for (const { folder } of byStep.get(step) ?? []) needed.add(folder);
  };
  const readFiles = (files: readonly TreeFile[]) => {
    for (const { bytes } of files) if (isText(bytes)) readText(decodeText(bytes));
  };
  if (folders.size === 0) return needed;

  const named = users
    .flatMap(pathsNamedBy)
    .filter((path) => !isSkillFile(path) && isWithinAny(path, folders));
  for (const path of named.flatMap((path) => [path, ...foldersAbove(path)]))
    if (folders.has(path)) needed.add(path);
  for (const user of users) {
    for (const text of textsOf(user)) readText(text);
    if (user.kind === "skill" && user.folder) readFiles(tree.under(user.folder));
  }
  readFiles(scripts);
  // A set's iterator also visits what is added meanwhile.
  for (const folder of needed) readFiles(tree.under(folder).filter(({ path }) => !isSkillFile(path)));
  return needed;
}

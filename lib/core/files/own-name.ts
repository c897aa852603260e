import { splitFrontmatter } from "../text/frontmatter";
import { baseName, parentOf } from "./file-set";
import { mergeableText } from "./merge";
import { makeFile, type TreeFile } from "./tree";

function saying(file: TreeFile, name: string): TreeFile {
  const text = mergeableText(file.bytes);
  const frontmatter =
    text && splitFrontmatter(text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n")).frontmatter;
  if (!text || !frontmatter || !/^name:[ \t]*[^\s|>]/m.test(frontmatter)) return file;
  // A name of digits alone would be read as a number.
  return makeFile(
    file.path,
    text.replace(/^name:[^\r\n]*/m, `name: ${/^[a-z]/.test(name) ? name : `"${name}"`}`),
    file.mode,
  );
}

/** A harness knows a skill by the name in its file. So a package that is one skill passes its new name on to that. */
export function withSkillNamed(files: readonly TreeFile[], from: string, to: string): TreeFile[] {
  const skills = files.filter(({ path }) => baseName(path) === "SKILL.md");
  const skill =
    skills.find(({ path }) => path === "SKILL.md") ?? (skills.length === 1 ? skills[0] : undefined);
  const folder = parentOf(skill?.path ?? "");
  if (!skill || from === to || (folder !== "" && baseName(folder) !== from)) return [...files];
  return files.map((file) => {
    const named = file === skill ? saying(file, to) : file;
    const isInFolder = folder !== "" && file.path.startsWith(`${folder}/`);
    return isInFolder
      ? { ...named, path: folder.slice(0, -from.length) + to + file.path.slice(folder.length) }
      : named;
  });
}

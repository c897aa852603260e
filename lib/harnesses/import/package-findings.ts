// What is wrong with a package as a whole, or with files of it that no harness reads.

import type { Finding } from "@/lib/core/analysis/report";
import { foldersAbove, isWithinAny } from "@/lib/core/files/file-set";
import type { TreeFile } from "@/lib/core/files/tree";
import type { Model, SourceLocation } from "@/lib/core/model/schema";
import { isVague } from "@/lib/core/text/descriptions";
import { decodeText } from "@/lib/core/text/strings";
import { CASES_FILE, readCases } from "@/lib/core/verify/cases";
import { isSkillFile, skillFoldersOf } from "../kit/parts/skills";
import type { Reading } from "../kit/read/reading";
import { isTemplateText } from "../templates";
import { recognise } from "./loose-parts";
import { isSample } from "./repository-folders";

const LFS_POINTER = "version https://git-lfs.github.com/spec/";
const MAX_POINTER_BYTES = 1024;

function finding(
  severity: Finding["severity"],
  code: string,
  at: SourceLocation,
  message: string,
  fix: string,
): Finding {
  return { code, severity, ...at, message, fix };
}

/** Keys of a manifest do nothing by themselves. */
export function isEmpty({ components, native, metadata }: Model, manifests: Reading["manifests"]): boolean {
  const isKey = ({ kind, source }: Model["native"][number]) =>
    kind === "extension" && manifests.some(({ path }) => path === source.path);
  return components.length === 0 && !metadata.dependencies && native.every(isKey);
}

/** The files that no reading takes as a definition, or as part of a skill. */
export function unloadedFiles(readings: readonly Reading[]): TreeFile[] {
  const skillFolders = new Set(readings.flatMap(({ model }) => skillFoldersOf(model)));
  return (readings[0]?.tree.files ?? []).filter(
    ({ path }) =>
      !readings.some(({ definitions, needed }) => definitions.has(path) || needed.has(path)) &&
      !isWithinAny(path, skillFolders),
  );
}

function notLoaded({ limits, layoutKind, model }: Reading, file: TreeFile): Finding[] {
  const at = { path: file.path, line: 1 };
  if (isSkillFile(file.path)) {
    const message = "This skill is not where the package's harness looks for skills, so it is only a file.";
    return [
      finding(
        "info",
        "skill_not_loaded",
        at,
        message,
        "Move it to skills/<name>/, or name it in the manifest.",
      ),
    ];
  }
  // Further down, such a file is more likely an example. A hidden folder holds the repository's own settings.
  const isHidden = /^\.(?![^/]*-plugin\/)[^/]*\//.test(file.path);
  const isMeant = foldersAbove(file.path).length <= 3 && !isHidden && !isSample(file.path);
  const part = layoutKind === "plugin" && isMeant ? recognise(file, limits) : undefined;
  const isUsed = model.components.some(
    (each) => "references" in each && each.references?.includes(file.path),
  );
  if (!part || isUsed || model.native.some(({ source }) => source.path === file.path)) return [];
  const message = `This file seems to define ${part.kind === "mcp" ? "server" : part.kind}s, but it is not where the package's harness looks for them.`;
  const fix = "Move it to the harness's usual place, or name it in the manifest.";
  return [
    finding(
      model.components.some(({ kind }) => kind === part.kind) ? "info" : "warning",
      "file_not_loaded",
      at,
      message,
      fix,
    ),
  ];
}

function lfsPointer({ path, size, bytes }: TreeFile): Finding[] {
  if (size > MAX_POINTER_BYTES || !decodeText(bytes.subarray(0, LFS_POINTER.length)).startsWith(LFS_POINTER))
    return [];
  const message = `${path} is a Git LFS pointer, not the file itself.`;
  const fix = 'Keep the file in git without LFS, or run "git lfs pull" and upload the folder.';
  return [finding("warning", "lfs_pointer", { path, line: 1 }, message, fix)];
}

function textFindings({ model, manifests, originals }: Reading): Finding[] {
  const templateText = (at: SourceLocation) =>
    finding(
      "warning",
      "template_text",
      at,
      "This is still the text of a template.",
      "Replace it with your own.",
    );
  const described = manifests
    .map((node) => node.at("description"))
    .filter(({ text = "" }) => isTemplateText(text));
  return [
    ...described.map(({ source }) => templateText(source)),
    ...model.components.flatMap((each) => {
      if (!("body" in each)) return [];
      const { description, body, source, bodyLine = 1 } = each;
      const at = originals.get(source)?.node.at("description").source ?? source;
      if (description && isTemplateText(description)) return templateText(at);
      if (isTemplateText(body)) return templateText({ ...source, line: bodyLine });
      const isChosenByIt = each.kind === "agent" || (each.kind === "skill" && !each.manualOnly);
      if (!isChosenByIt || !description || !isVague(description)) return [];
      const message = `A model chooses this ${each.kind} by its description, and this one does not say what it is for.`;
      return finding("warning", "vague_description", at, message, "Say what it does, and when to use it.");
    }),
  ];
}

function casesFindings({ tree, limits }: Reading): Finding[] {
  const read = readCases(tree.get(CASES_FILE), limits);
  if (!("fault" in read)) return [];
  const fix = "Correct the file. Until then, skillcrib verify refuses the package.";
  return [
    finding(
      "warning",
      "invalid_cases",
      { path: CASES_FILE, line: read.line },
      `The cases cannot be read: ${read.fault}.`,
      fix,
    ),
  ];
}

function emptiness({ model, manifests, tree }: Reading): Finding[] {
  if (!isEmpty(model, manifests)) return [];
  const at = { path: manifests[0]?.path ?? tree.files[0]?.path ?? ".", line: 1 };
  const message = "The package has no skill, command, agent, instruction, hook or server.";
  return [finding("warning", "no_components", at, message, "Add one, or check the manifest's paths.")];
}

export function misplacedSkill(path: string): Finding {
  const message = "This skill lies beside the manifest, where no harness looks. Harnesses get it in skills/.";
  return finding("warning", "misplaced_skill", { path, line: 1 }, message, "Move its folder into skills/.");
}

export function packageFindings(main: Reading, readings: readonly Reading[]): Finding[] {
  return [
    ...unloadedFiles(readings).flatMap((file) => notLoaded(main, file)),
    ...main.tree.files.flatMap(lfsPointer),
    ...textFindings(main),
    ...emptiness(main),
    ...casesFindings(main),
  ];
}

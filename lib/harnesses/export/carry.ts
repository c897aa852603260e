// The package's files that are no component, such as its scripts and their data.

import { baseName, foldersAbove, isListed, isWithinAny, joinPath, parentOf } from "@/lib/core/files/file-set";
import { foldPath } from "@/lib/core/files/paths";
import { ENTRY_FILE } from "@/lib/core/model/entry-file";
import { absenceWeakens } from "@/lib/core/model/fields";
import { rootPathsIn } from "@/lib/core/model/placeholders";
import type { Component, Prose } from "@/lib/core/model/schema";
import { stringifyData } from "@/lib/core/text/data-formats";
import { escapeRegExp } from "@/lib/core/text/strings";
import type { Layout, Part } from "../kit/harness";
import { skillFoldersOf } from "../kit/parts/skills";
import { commandOf, findInScripts } from "../kit/read/code-search";
import { recordAt, textAt } from "../kit/read/file-contents";
import { WHOLE_COPY } from "../kit/write/surroundings";
import type { Writer } from "../kit/write/writer";
import { MANIFEST_PATHS } from "../registry";

/** Whether the harness would load a file at this path, which nobody reviewed as that harness's. */
function isReserved(out: Writer<Layout>, path: string): boolean {
  const { parts, reserves, shadowedBy = [] } = out.layout;
  const folded = foldPath(path);
  const loads = (part: Part) =>
    part.kind === "skill"
      ? isListed(folded, part.paths) && folded.endsWith("/skill.md")
      : isListed(folded, part.paths.map(foldPath));
  return parts.some(loads) || reserves?.(path) === true || isListed(path, shadowedBy);
}

/** A plugin takes along the package's other files, at the same paths, since scripts load more than they name. */
function carryIntoPlugin(out: Writer<Layout>, delivered: readonly Component[]): void {
  const { tree, definitions, needed, model, leftOut = [] } = out.input;
  const namedBy = ({ references = [], body }: Prose) => [...references, ...rootPathsIn(body)];
  const named = new Set([
    ...needed,
    ...delivered.flatMap((component) => ("body" in component ? namedBy(component) : [])),
  ]);
  const skillFolders = new Set(skillFoldersOf({ components: [...model.components, ...leftOut] }));
  const noted = new Set(model.native.map((item) => item.source.path));
  const isOwn = model.sourceHarness === out.harness.id;
  const others = tree.files.filter(({ path }) => !isWithinAny(path, skillFolders));
  if (others.length === 0) return;
  const taken = new Set(out.paths().map(foldPath));
  for (const file of others) {
    const { path } = file;
    if (taken.has(foldPath(path)) || MANIFEST_PATHS.has(path) || path === ENTRY_FILE) continue;
    if ((definitions.has(path) || out.copied.has(path)) && !named.has(path)) continue;
    const reserved = isReserved(out, path) && !(isOwn && out.layout.reserves?.(path));
    const effect = out.layout.parts.find((part) => part.tolerates && isListed(path, part.paths))?.tolerates;
    if (effect) out.noteFile(path, { outcome: "adapted", why: effect });
    if (!reserved || effect) out.copy(file);
    else if (needed.has(path) || (!definitions.has(path) && !noted.has(path))) {
      const why = `${out.harness.title} would load a file at this path as its own, so it is left out.`;
      const weakens = needed.has(path) && delivered.some(absenceWeakens);
      out.noteFile(path, { outcome: "dropped", weakens, why, fix: "Move it to another folder." });
    }
  }
}

/** All of a package, but for files that may hold a secret, which must not spread. */
function shareableFiles({ input: { tree, findings } }: Writer) {
  const personal = findings.filter(({ code }) => code === "literal_secret" || code === "personal_file");
  const paths = new Set([ENTRY_FILE, ...personal.map(({ path }) => path)]);
  return tree.files.filter(({ path }) => !paths.has(path));
}

/** Whether a hook or server reads a file that a converted plugin has in another format, or elsewhere. */
export function needsWholeCopy(out: Writer, running: readonly Component[]): boolean {
  if (out.layoutKind !== "plugin" || out.layout.bare || out.inPlace) return false;
  const { tree, definitions, model } = out.input;
  const programs = running.filter((one) => one.kind === "hook" || one.kind === "mcp");
  if (programs.length === 0) return false;
  const skillFolders = skillFoldersOf(model);
  const inSkills = new Set(skillFolders);
  const replaced = tree.files
    .map(({ path }) => path)
    .filter((path) => (definitions.has(path) || MANIFEST_PATHS.has(path)) && !isWithinAny(path, inSkills));
  const moved = skillFolders.filter((folder) => folder !== "" && out.pathInBundle(folder) !== folder);
  const folders = [...replaced.filter((path) => path.endsWith(".md")).map(parentOf), ...moved];
  const steps = [...new Set([...replaced, ...folders].map(baseName))].filter(Boolean);
  const pattern = new RegExp(`["'/](?:${steps.map(escapeRegExp).join("|")})(?![\\w. -])`);
  return steps.length > 0 && programs.some((program) => findInScripts(program, tree, pattern));
}

function noteFiles(out: Writer, why: string): void {
  const source = out.input.model.components[0]?.source ?? { path: ".", line: 1 };
  out.note({ kind: "package", name: "files", source }, undefined, { outcome: "adapted", why });
}

function carryWholeCopy(out: Writer): void {
  for (const file of shareableFiles(out)) out.copy(file, joinPath(WHOLE_COPY, file.path));
  const why = `Its scripts read files that the conversion replaces, so they run from a copy of the package in ${WHOLE_COPY}.`;
  noteFiles(out, why);
}

/** Node.js takes the module type of such a file from the nearest `package.json`, which must not be the project's. */
const hasModuleType = (path: string) => /\.[jt]sx?$/.test(path);

function nearestPackageJson({ input: { tree } }: Writer, path: string): string | undefined {
  return foldersAbove(path)
    .map((folder) => joinPath(folder, "package.json"))
    .find((candidate) => tree.get(candidate));
}

/** Gives the package's `folder`, which now lies at `place`, the module type that it had. */
function keepModuleType(out: Writer, folder: string, place: string): void {
  const { tree, limits } = out.input;
  const path = joinPath(place, "package.json");
  const isScript = (file: { path: string }) =>
    hasModuleType(file.path) ||
    (!baseName(file.path).includes(".") && /^#!.*\bnode\b/.test(textAt(tree, file.path)));
  if (out.has(path) || !tree.under(folder).some(isScript)) return;
  const nearest = nearestPackageJson(out, joinPath(folder, "package.json"));
  const type = nearest && recordAt(tree, nearest, limits)?.type;
  out.write(path, () => stringifyData({ private: true, ...(typeof type === "string" && { type }) }, "json"));
}

/**
 * Scripts that go back to their places share their folder with the user's. A `package.json` without a type suits
 * both, since Node.js then goes by each file's syntax.
 */
function keepModuleTypeInPlace(out: Writer<Layout>, delivered: readonly Component[]): void {
  for (const program of delivered.filter((one) => one.kind === "hook" || one.kind === "mcp")) {
    for (const script of rootPathsIn(commandOf(program))) {
      if (!script.endsWith(".js") || nearestPackageJson(out, script)) continue;
      const file = joinPath(parentOf(script), "package.json");
      const mayAdd = isListed(file, out.layout.owns ?? []) && !isReserved(out, file);
      if (mayAdd) out.edit({ op: "default", file, key: ["private"], value: true });
      else if (/\brequire\(/.test(textAt(out.input.tree, script))) {
        out.note(program, "command", {
          code: "module-type",
          outcome: "unknown",
          weakens: absenceWeakens(program),
          why: `${script} is CommonJS, and fails in a project whose package.json has "type": "module".`,
          fix: "Give it the ending .cjs.",
        });
      }
    }
  }
}

function carryInPlace(out: Writer<Layout>, delivered: readonly Component[]): void {
  const { tree, definitions } = out.input;
  for (const file of tree.files) {
    const isPlaced = definitions.has(file.path) || out.copied.has(file.path) || out.has(file.path);
    if (!isPlaced && !out.edits.some((edit) => edit.file === file.path)) out.copy(file);
  }
  keepModuleTypeInPlace(out, delivered);
}

/** A project gets the whole package in a folder of its own, if something runs or reads from there. */
function carryIntoProject(out: Writer): void {
  if (!out.needsSupport) return;
  const folder = out.useSupportFolder();
  noteFiles(out, `The package's own files go to ${folder}, and paths to them are rewritten.`);
  for (const file of shareableFiles(out)) out.copy(file, joinPath(folder, file.path));
  keepModuleType(out, "", folder);
}

export function carryFiles(out: Writer<Layout>, delivered: readonly Component[]): void {
  if (out.layoutKind === "plugin") {
    if (!out.layout.bare) carryIntoPlugin(out, delivered);
    if (out.hasWholeCopy) carryWholeCopy(out);
    return;
  }
  if (out.inPlace) carryInPlace(out, delivered);
  else carryIntoProject(out);
  for (const folder of skillFoldersOf({ components: delivered })) {
    const place = out.pathInBundle(folder);
    if (out.has(`${place}/SKILL.md`)) keepModuleType(out, folder, place);
  }
}

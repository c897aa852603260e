// Components that lie where no harness would load them: how to know one, and how to read it there.

import { baseName, type FileSet, parentOf } from "@/lib/core/files/file-set";
import type { TreeFile } from "@/lib/core/files/tree";
import type { Limits } from "@/lib/core/limits";
import { groupBy } from "@/lib/core/lists";
import { ENTRY_FILE } from "@/lib/core/model/entry-file";
import type { Component } from "@/lib/core/model/schema";
import { isRecord } from "@/lib/core/text/data-formats";
import { misplacedFrontmatter, parseFrontmatter, splitFrontmatter } from "@/lib/core/text/frontmatter";
import { cleanText, isText } from "@/lib/core/text/strings";
import type { Harness, Part } from "../kit/harness";
import { isSkillFile, readSkill } from "../kit/parts/skills";
import { recordAt, recordOf } from "../kit/read/file-contents";
import type { Reader } from "../kit/read/reader";
import { findHarness, HARNESSES, type HarnessLayout, LONE_SKILL, MANIFEST_PATHS } from "../registry";

/** As `parts` in a package's `.skillcrib/entry.json` lists it. */
export interface LoosePart {
  readonly path: string;
  readonly harness: string;
  readonly kind: Component["kind"];
}

const KINDS = HARNESSES.flatMap(({ id, loose = [] }) =>
  loose.map((each) => ({ ...each, harness: id })),
).toSorted((a, b) => Number(a.isUsual ?? false) - Number(b.isUsual ?? false));
const MANIFEST_NAMES = new Set([...MANIFEST_PATHS, "package.json", ENTRY_FILE].map(baseName));

function keysOf(file: TreeFile, limits: Limits) {
  if (/\.(json|toml)$/i.test(file.path)) return recordOf(file, limits);
  if (!/\.mdc?$/i.test(file.path) || !isText(file.bytes)) return undefined;
  const text = cleanText(file.bytes);
  const parsed = parseFrontmatter(
    splitFrontmatter(text).frontmatter ?? misplacedFrontmatter(text)?.frontmatter ?? "",
    limits,
  );
  return "fault" in parsed ? undefined : parsed.value;
}

export const looseSkill = (path: string): LoosePart => ({
  path,
  harness: LONE_SKILL.harness.id,
  kind: "skill",
});

/** What a file is, by its content and its names. `top` names the folder that its path starts from. */
export function recognise(file: TreeFile, limits: Limits, top = ""): LoosePart | undefined {
  const { path } = file;
  if (isSkillFile(path)) return looseSkill(path);
  const name = baseName(path).toLowerCase();
  const isOther =
    MANIFEST_NAMES.has(name) ||
    /^(readme|agents|claude|gemini)\./.test(name) ||
    file.size > limits.manifestBytes;
  const keys = isOther ? undefined : keysOf(file, limits);
  const folders = [top, ...parentOf(path).split("/")].map((folder) => folder.toLowerCase());
  if (!keys || folders.includes("node_modules")) return undefined;
  const found = KINDS.find(({ matches }) => matches({ name, folders, keys }));
  return found && { path, harness: found.harness, kind: found.kind };
}

/** The parts that a package's entry lists. */
export function listedParts(tree: FileSet, limits: Limits): LoosePart[] {
  const { parts } = recordAt(tree, ENTRY_FILE, limits) ?? {};
  return (Array.isArray(parts) ? parts : []).filter(
    (part): part is LoosePart =>
      isRecord(part) && typeof part.path === "string" && tree.get(part.path) !== undefined,
  );
}

function partFor({ layouts, loose }: Harness, kind: LoosePart["kind"]): Part | undefined {
  const readAs = loose?.find((each) => each.kind === kind)?.readAs ?? "";
  const parts = [...(layouts.project?.parts ?? []), ...(layouts.plugin?.parts ?? [])];
  return parts.find((part) => part.kind === kind && part.paths.includes(readAs));
}

function readParts(reader: Reader, harness: Harness, parts: readonly LoosePart[]): void {
  const description = reader.config(ENTRY_FILE)?.at("description").text;
  if (description) reader.metadata.description = description;
  for (const [kind, ofKind] of groupBy(parts, (part) => part.kind)) {
    reader.only = ofKind.map(({ path }) => path);
    if (kind === "skill") for (const path of reader.only) readSkill(reader, path);
    else partFor(harness, kind)?.read(reader);
  }
}

/** A layout for each harness among the parts. They are read as a project's, whose scripts are named from its top. */
export function looseLayouts(parts: readonly LoosePart[]): HarnessLayout[] {
  return [...groupBy(parts, (part) => findHarness(part.harness))].flatMap(([harness, own]) => {
    if (!harness) return [];
    const read = (reader: Reader) => readParts(reader, harness, own);
    return { harness, kind: "project", layout: { markers: [], parts: [{ paths: [], fields: [], read }] } };
  });
}

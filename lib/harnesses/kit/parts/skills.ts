import { runsOf } from "@/lib/core/analysis/runs";
import {
  baseName,
  type FileSet,
  isWithin,
  isWithinAny,
  joinPath,
  parentOf,
  pathWithin,
  withoutExtension,
} from "@/lib/core/files/file-set";
import type { Command, Component, Instruction, Skill } from "@/lib/core/model/schema";
import { distinctSlug, firstSlug, isSlug } from "@/lib/core/text/slug";
import {
  type DocumentFormat,
  documentFields,
  readDocument,
  repairDocument,
  writeDocument,
} from "../fields/documents";
import { ANY_SKILL } from "../fields/skill-fields";
import { SKILL_SYNTAX } from "../fields/syntax";
import type { Part } from "../harness";
import { readEmbeddedRuns } from "../read/embedded-runs";
import { type FolderLocation, folderPaths, locations } from "../read/locations";
import { type MarkdownFile, Reader } from "../read/reader";
import type { Writer } from "../write/writer";

const MAX_DESCRIPTION = 1024;

export interface SkillsOptions extends FolderLocation {
  /** The keys that the harness reads. `name` and `description` are always written. */
  readonly format: DocumentFormat<Skill>;
  /** Skills are found at any depth, not only directly inside the folder. */
  readonly nested?: boolean;
  /** `<name>.md` directly inside the folder is a skill too. */
  readonly flat?: boolean;
  /** A `SKILL.md` at the root is the package's one skill. */
  readonly atRoot?: boolean;
  /** Fields that `format.finish` carries, beside those in its table. */
  readonly alsoCarries?: readonly (keyof Skill)[];
}

export function isSkillFile(path: string): boolean {
  return baseName(path).toLowerCase() === "skill.md";
}

export function rootSkillFile(tree: FileSet): string | undefined {
  return tree.files.find(({ path }) => !path.includes("/") && isSkillFile(path))?.path;
}

export function skillFoldersOf({ components }: { components: readonly Component[] }): string[] {
  return components.flatMap((component) => (component.kind === "skill" ? (component.folder ?? []) : []));
}

/** Leaves out a `SKILL.md` that lies inside another skill, which owns it as a resource. */
export function outermostSkills(paths: readonly string[]): string[] {
  const folders = new Set(paths.map(parentOf));
  const isInner = (folder: string) => folder !== "" && isWithinAny(parentOf(folder), folders);
  return paths.filter((path) => !isInner(parentOf(path)));
}

function findSkills(reader: Reader, options: SkillsOptions): string[] {
  const found = locations(reader, options).flatMap((location) => {
    const paths = reader.tree.under(location).map((file) => file.path);
    const depth = (path: string) => pathWithin(path, location).split("/").length;
    const skills = outermostSkills(
      paths.filter((path) => isSkillFile(path) && (options.nested || depth(path) <= 2)),
    );
    const isFlat = (path: string) => depth(path) === 1 && /(?<!\/readme)\.md$/i.test(path);
    const holdsSkills = !skills.some((path) => depth(path) === 1);
    return options.flat && holdsSkills ? [...skills, ...paths.filter(isFlat)] : skills;
  });
  const root = options.atRoot && found.length === 0 && rootSkillFile(reader.tree);
  return root ? [root] : [...new Set(found)];
}

function checkSkill(reader: Reader, file: MarkdownFile, skill: Skill, declaredName: string): void {
  const warn = (code: string, key: string, message: string, fix: string) =>
    reader.report("warning", code, file.node.at(key).source, message, fix);
  if (declaredName === "") {
    warn(
      "missing_name",
      "name",
      `The skill has no name, so it is called ${skill.name}.`,
      `Add "name: ${skill.name}".`,
    );
  } else if (!isSlug(declaredName)) {
    const message = `"${declaredName}" is not a valid skill name, so it is called ${skill.name}.`;
    warn("invalid_name", "name", message, "Use at most 64 lowercase letters, digits and single hyphens.");
  } else if (skill.folder && baseName(skill.folder) !== declaredName) {
    const message = `The skill ${declaredName} is in a folder named ${baseName(skill.folder)}.`;
    warn("name_mismatch", "name", message, "Give the folder and the skill the same name.");
  }
  if (skill.description === undefined) {
    const message = "The skill has no description, which is what a model chooses it by.";
    warn("missing_description", "description", message, "Say what it does and when to use it.");
  } else if (skill.description.length > MAX_DESCRIPTION) {
    const message = `The description has ${skill.description.length} characters; Agent Skills allows ${MAX_DESCRIPTION}.`;
    warn("description_too_long", "description", message, "Shorten it.");
  }
}

export function readSkill(reader: Reader, path: string): void {
  const file = reader.markdown(path);
  if (!file) return;
  const folder = isSkillFile(path) ? parentOf(path) : undefined;
  // In a skill that takes no arguments, `$1` is a price or a line of shell.
  const takesArguments =
    /\$ARGUMENTS/.test(file.body) || ["argument-hint", "arguments"].some((key) => file.node.at(key).exists);
  const syntax = takesArguments ? SKILL_SYNTAX : { ...SKILL_SYNTAX, argument: undefined };
  const { draft, declaredName, original } = readDocument(reader, "skill", file, { ...ANY_SKILL, syntax });
  const names = [declaredName, baseName(folder ?? withoutExtension(path))];
  // A lone skill's package has been named after it already.
  const name = firstSlug(names) || (folder !== "" && distinctSlug(names.find(Boolean) ?? "")) || reader.name;
  const isMarkedManualOnly = reader.manualOnlyMarks.some((isMarked) => isMarked(file, folder, reader));
  const skill = reader.add<Skill>(
    {
      ...draft,
      name,
      folder,
      resources: resourcesOf(reader, folder, path),
      manualOnly: isMarkedManualOnly || draft.manualOnly,
    },
    original,
  );
  checkSkill(reader, file, skill, declaredName);
  readEmbeddedRuns(reader, file.node, `the skill ${skill.name}`);
  for (const inner of skill.resources?.filter(isSkillFile) ?? [])
    readInnerRuns(reader, joinPath(folder ?? "", inner));
}

/** A `SKILL.md` inside a skill is only a resource, but some harnesses load it, so what it runs is listed. */
function readInnerRuns(outer: Reader, path: string): void {
  const reader = new Reader(outer, outer.harness, outer.layoutKind);
  const file = reader.markdown(path);
  if (!file) return;
  const name = baseName(parentOf(path));
  const { draft } = readDocument(reader, "skill", file, ANY_SKILL);
  readEmbeddedRuns(reader, file.node, `the skill ${name}`);
  // One by one: there may be more than a call can take.
  for (const run of [...reader.runs, ...runsOf({ ...draft, name, harness: reader.harness.id })])
    outer.runs.push(run);
}

export function resourcesOf(
  reader: Reader,
  folder: string | undefined,
  definition: string,
): string[] | undefined {
  if (folder === undefined) return undefined;
  const isResource = (path: string) =>
    path !== definition &&
    !isWithin(path, ".skillcrib") &&
    !reader.manifests.some((node) => node.path === path);
  const paths = reader.tree.under(folder).map((file) => file.path);
  return paths.filter(isResource).map((path) => pathWithin(path, folder));
}

function skillFormat(options: SkillsOptions): DocumentFormat<Skill> {
  return { nameKey: "name", needsDescription: true, keepsIdle: true, ...options.format };
}

function allotFolder(out: Writer, options: SkillsOptions, name: string): string {
  const [parent] = options.folders;
  return joinPath(parent, out.freeName(`skill in ${parent}`, distinctSlug(name) || "skill"));
}

/** Skills as folders with a `SKILL.md`. */
export function skillsPart(options: SkillsOptions): Part<Skill> {
  const format = skillFormat(options);
  return {
    kind: "skill",
    paths: folderPaths(options),
    understands: format.understands,
    fields: [...documentFields(format), ...(options.alsoCarries ?? [])],
    read(reader) {
      for (const path of findSkills(reader, options)) readSkill(reader, path);
    },
    prepare(skills, out) {
      for (const skill of skills) {
        const folder = allotFolder(out, options, skill.name);
        out.written.set(skill, `${folder}/SKILL.md`);
        if (skill.folder !== undefined) out.move(skill.folder, folder);
      }
    },
    write(skill, out) {
      const path = out.written.get(skill) ?? "";
      const folder = parentOf(path);
      for (const resource of skill.resources ?? []) {
        const file = out.input.tree.get(joinPath(skill.folder ?? "", resource));
        if (file) out.copy(file, `${folder}/${resource}`);
      }
      writeDocument(out, skill, format, { path, folder, name: baseName(folder) });
      return true;
    },
    repair: (skill, out) => repairDocument(out, skill, format),
  };
}

/**
 * Delivers commands or instructions as skills, for a harness that has no place for them.
 * List it after `skillsPart` and after any part that should get them first.
 */
export function asSkillsPart(
  kind: "command" | "instruction",
  options: SkillsOptions,
): Part<Command | Instruction> {
  // The fields that these kinds share with a skill have the same meaning and type.
  const format = skillFormat(options) as DocumentFormat<Skill> & DocumentFormat<Command | Instruction>;
  return {
    kind,
    paths: [],
    fields: [...documentFields<Skill>(format), ...(options.alsoCarries ?? []), "onDemand"],
    read: () => undefined,
    write(component, out) {
      const folder = allotFolder(out, options, component.name);
      const name = baseName(folder);
      const always = component.kind === "instruction" && !component.onDemand && !component.manualOnly;
      const why = `${out.harness.title} gets it as the skill ${name}${always ? ", which loads only when the model chooses it" : ""}.`;
      out.note(component, undefined, { outcome: always ? "advisory" : "adapted", why });
      writeDocument<Command | Instruction>(out, component, format, {
        path: `${folder}/SKILL.md`,
        folder,
        name,
      });
      return true;
    },
  };
}

// Where several targets of one package read the same folder.

import type { BundleContents, BundleFile } from "@/cli/cache/bundles";
import type { InstallRoot } from "@/cli/writes";
import type { ConfigEdit, KeyEdit } from "@/lib/core/install/config-edits";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { groupBy } from "@/lib/core/lists";
import { own, sameData } from "@/lib/core/text/data-formats";
import { parseFrontmatter, splitFrontmatter } from "@/lib/core/text/frontmatter";
import { decodeText } from "@/lib/core/text/strings";
import { setupOf } from "@/lib/harnesses/install/installing";

const COMMON_SKILLS = ".agents/skills/";

export interface TargetBundle extends BundleContents {
  readonly target: string;
}

function fieldsOf({ bytes }: BundleFile) {
  const parsed = parseFrontmatter(splitFrontmatter(decodeText(bytes)).frontmatter ?? "", DEFAULT_LIMITS);
  return "fault" in parsed ? undefined : parsed.value;
}

function covers(file: BundleFile, other: BundleFile): boolean {
  const [ours, theirs] = [fieldsOf(file), fieldsOf(other)];
  return Boolean(
    ours && theirs && Object.entries(theirs).every(([key, value]) => sameData(own(ours, key), value)),
  );
}

/** Of several renderings of one document, the one with every field of the others, so that none loses a restriction. */
function withFullestDocuments(renderings: readonly TargetBundle[]): readonly TargetBundle[] {
  const everything = renderings.flatMap(({ files }) => files);
  if (new Set(everything.map(({ path }) => path)).size === everything.length) return renderings;
  const documents = groupBy(
    everything.filter(({ path }) => path.endsWith(".md")),
    ({ path }) => path,
  );
  const fullest = (file: BundleFile) => {
    const rivals = documents.get(file.path) ?? [];
    const isFullest = (rival: BundleFile) =>
      rivals.every((other) => other.sha256 === rival.sha256 || covers(rival, other));
    return rivals.find(isFullest) ?? file;
  };
  return renderings.map((rendering) => ({ ...rendering, files: rendering.files.map(fullest) }));
}

/** Each skill in a folder, by name, as a text that is equal for equal files. */
function skillsIn(files: readonly BundleFile[], folder: string): Map<string, string> {
  const skills = new Map<string, string>();
  const inside = new Map(
    files.filter(({ path }) => path.startsWith(folder)).map((file) => [file.path.slice(folder.length), file]),
  );
  for (const [path, { mode, sha256 }] of inside) {
    const [name = ""] = path.split("/");
    skills.set(name, `${skills.get(name) ?? ""}${mode} ${sha256} ${path}\n`);
  }
  return skills;
}

/** A target needs no copy of its own of a skill that lies in another folder that it reads. */
function withoutSecondCopies(renderings: readonly TargetBundle[]): TargetBundle[] {
  const everything = renderings.flatMap(({ files }) => files);
  return renderings.map((rendering) => {
    const setup = setupOf(rendering.target);
    const folder = setup?.project.skill;
    if (setup?.skills !== "direct" || !folder || folder === COMMON_SKILLS) return rendering;
    const borrowed = setup.alsoLoads && setupOf(setup.alsoLoads)?.project.skill;
    const elsewhere = [COMMON_SKILLS, ...(borrowed ? [borrowed] : [])].map((other) =>
      skillsIn(everything, other),
    );
    const twins = new Set(
      [...skillsIn(rendering.files, folder)]
        .filter(([name, files]) => elsewhere.some((skills) => skills.get(name) === files))
        .map(([name]) => name),
    );
    const isTwin = (path: string) =>
      path.startsWith(folder) && twins.has(path.slice(folder.length).split("/")[0] ?? "");
    return { ...rendering, files: rendering.files.filter(({ path }) => !isTwin(path)) };
  });
}

/** Of two targets' entries for one server in one file, both get that which names fewer of a harness's own variables. */
function withOneEntryEach(
  renderings: readonly TargetBundle[],
  serverFile: (target: string) => string | undefined,
): readonly TargetBundle[] {
  if (renderings.every(({ edits }) => edits.length === 0)) return renderings;
  const isServer = (edit: ConfigEdit, target: string): edit is KeyEdit =>
    edit.op === "set" && edit.file === serverFile(target);
  const variables = ({ value }: KeyEdit) => JSON.stringify(value).split("${").length;
  const fields = ({ value }: KeyEdit) => Object.keys(value ?? {}).length;
  const ranked = renderings
    .flatMap(({ edits, target }) => edits.filter((edit) => isServer(edit, target)))
    .toSorted((a, b) => variables(a) - variables(b) || fields(b) - fields(a));
  const chosen = (edit: KeyEdit) =>
    ranked.find(({ file, key }) => file === edit.file && sameData(key, edit.key)) ?? edit;
  return renderings.map((rendering) => ({
    ...rendering,
    edits: rendering.edits.map((edit) => (isServer(edit, rendering.target) ? chosen(edit) : edit)),
  }));
}

/** One package's renderings, changed so that each document, skill and server is installed once. */
export function deduplicate(
  renderings: readonly TargetBundle[],
  { scope }: InstallRoot,
  serverFile = (target: string) => setupOf(target)?.project.mcp,
): readonly TargetBundle[] {
  if (renderings.length < 2) return renderings;
  const deduplicated = withFullestDocuments(renderings);
  return scope === "project" ? withOneEntryEach(withoutSecondCopies(deduplicated), serverFile) : deduplicated;
}

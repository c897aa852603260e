import { uniqueBy } from "@/lib/core/lists";
import { HARNESSES } from "@/lib/harnesses/registry";
import { SKILLS_TARGET, skillsAmong } from "@/lib/services/distribution/catalog/deliverables";
import type { SkillUse } from "@/lib/services/distribution/pulls/tally";
import { teamAt } from "@/lib/services/identity/find-team";
import { RECORD_BYTES } from "../cache/memory";
import { type Catalog, deliverablesOf, perCatalog } from "../catalog";

interface Skill extends Omit<SkillUse, "harness"> {
  /** Its name in the skill indexes, or else its own. */
  readonly listed: string;
  readonly plugin: string;
}

/** None while the collection's team counts no uses. */
async function skillsOf(catalog: Catalog): Promise<Skill[]> {
  const { hub, collection } = catalog;
  if (!(await teamAt(hub.db, collection.team))?.countUses) return [];
  const { deliverables: indexed } = await deliverablesOf(catalog, SKILLS_TARGET);
  const skills = (await skillsAmong(hub, collection, indexed)).map(({ name, ownName, deliverable }) => ({
    listed: name,
    plugin: deliverable.name,
    skill: ownName,
    packageId: deliverable.pkg.id,
  }));
  for (const { id } of HARNESSES.filter(({ useSignal }) => useSignal?.namesWithheldSkills))
    for (const { pkg, name: plugin, bundle } of (await deliverablesOf(catalog, id)).deliverables)
      skills.push(
        ...bundle.skills.map(({ name }) => ({ listed: name, plugin, skill: name, packageId: pkg.id })),
      );
  return uniqueBy(skills, ({ plugin, skill }) => `${plugin}:${skill}`);
}

/**
 * One string, with a line for each skill. A map would take six times the memory, and with a few hundred collections
 * push their catalogs out of the cache.
 */
const tableOf = perCatalog(
  "catalogs",
  async (catalog) => {
    const skills = await skillsOf(catalog);
    const packageIds = [...new Set(skills.map(({ packageId }) => packageId))];
    const lines = skills.map(
      ({ listed, plugin, skill, packageId }) =>
        `${packageIds.indexOf(packageId)}\t${listed}\t${plugin}:${skill}\t\n`,
    );
    return { packageIds, text: lines.join("") };
  },
  // The ids are shared with other collections.
  ({ packageIds, text }) => RECORD_BYTES + 8 * packageIds.length + text.length,
);

function fieldsOf(line: string) {
  const [index, listed = "", qualified = ""] = line.split("\t");
  return { index: Number(index), listed, qualified, skill: qualified.slice(qualified.indexOf(":") + 1) };
}

/** Every name by which a harness may know one of the collection's skills. */
export async function skillNamesOf(catalog: Catalog): Promise<string[]> {
  const rows = (await tableOf(catalog)).text.split("\n").filter(Boolean).map(fieldsOf);
  return [...new Set(rows.flatMap(({ listed, qualified, skill }) => [listed, qualified, skill]))];
}

/** Gives a function that finds the skill with such a name. */
export async function skillFinderOf(catalog: Catalog) {
  const { packageIds, text } = await tableOf(catalog);
  return (name: string): Omit<SkillUse, "harness"> | undefined => {
    if (/[\t\n]/.test(name)) return undefined;
    const exact = text.indexOf(`\t${name}\t`);
    const at = exact >= 0 ? exact : text.indexOf(`:${name}\t`);
    if (at < 0) return undefined;
    const { index, skill } = fieldsOf(text.slice(text.lastIndexOf("\n", at) + 1, text.indexOf("\n", at)));
    const packageId = packageIds[index];
    return packageId ? { packageId, skill } : undefined;
  };
}

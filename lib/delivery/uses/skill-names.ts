import { uniqueBy } from "@/lib/core/lists";
import { HARNESSES } from "@/lib/harnesses/registry";
import { SKILLS_TARGET, skillsAmong } from "@/lib/services/distribution/catalog/deliverables";
import type { SkillUse } from "@/lib/services/distribution/pulls/tally";
import { teamAt } from "@/lib/services/identity/find-team";
import { type Catalog, deliverablesOf } from "../catalog";
import { tablePerCatalog } from "../stored-per-catalog";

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

/** By every name that a harness may know it by. Where two share one, a skill's own name counts least. */
async function skillsByName(catalog: Catalog) {
  const skills = await skillsOf(catalog);
  const byName = new Map<string, Omit<SkillUse, "harness">>();
  const add = (name: string, { packageId, skill }: Skill) => {
    if (!byName.has(name)) byName.set(name, { packageId, skill });
  };
  for (const each of skills)
    for (const name of [each.listed, `${each.plugin}:${each.skill}`]) add(name, each);
  for (const each of skills) add(each.skill, each);
  return byName;
}

export const REPORTABLE_SKILLS = tablePerCatalog(skillsByName);

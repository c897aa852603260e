import { comparePaths } from "@/lib/core/files/tree";
import { SKILLS_TARGET, skillsAmong } from "@/lib/services/distribution/catalog/deliverables";
import { ID_BYTES } from "../cache/memory";
import { type Catalog, deliverablesOf, perCatalog, recordOffer } from "../catalog";
import { tablePerCatalog } from "../stored-per-catalog";
import { type ServedSkill, sharedCopyOf, stubOf, withContent } from "./content";

function byName(skills: readonly ServedSkill[]): ReadonlyMap<string, ServedSkill> {
  return new Map(skills.toSorted((a, b) => comparePaths(a.name, b.name)).map((skill) => [skill.name, skill]));
}

async function listSkills(catalog: Catalog) {
  const { hub, collection } = catalog;
  const { deliverables } = await deliverablesOf(catalog, SKILLS_TARGET);
  const skills = await skillsAmong(hub, collection, deliverables);
  const served = await withContent(catalog, skills);
  const withdrawn = await recordOffer(
    catalog,
    { target: SKILLS_TARGET, kind: "skill" },
    new Map(skills.map(({ name, deliverable }) => [name, deliverable.bundle.id])),
  );
  const stubs = withdrawn.map(({ name }) => ({ name, ...stubOf(name), bundleIds: [] }));
  return new Map<string, ServedSkill>([...served, ...stubs].map((skill) => [skill.name, skill]));
}

const SKILL_TABLE = tablePerCatalog(listSkills);

export const isStub = ({ key }: ServedSkill) => key === undefined;

/** A skill of the collection, or the stub of a withdrawn one. */
export async function skillNamed(catalog: Catalog, name: string): Promise<ServedSkill | undefined> {
  return (skillListingOf.ifInMemory(catalog)?.withStubs ?? (await SKILL_TABLE.find(catalog, [name]))).get(
    name,
  );
}

/** The collection's skills in one flat list, alone and with a stub for each withdrawn name. */
export const skillListingOf = perCatalog(
  "answers",
  async (catalog) => {
    const skills = [...(await SKILL_TABLE.all(catalog)).values()].map((skill) =>
      sharedCopyOf(catalog, skill),
    );
    const withStubs = byName(skills);
    return {
      withStubs,
      delivered: skills.some(isStub) ? byName(skills.filter((skill) => !isStub(skill))) : withStubs,
    };
  },
  // The skills themselves are shared with other collections.
  ({ withStubs }) => withStubs.size * ID_BYTES,
);

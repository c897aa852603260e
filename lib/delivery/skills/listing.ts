import { comparePaths } from "@/lib/core/files/tree";
import { SKILLS_TARGET, skillsAmong } from "@/lib/services/distribution/catalog/deliverables";
import { recordServed } from "@/lib/services/distribution/catalog/served";
import { ID_BYTES } from "../cache/memory";
import { type Catalog, deliverablesOf, perCatalog } from "../catalog";
import { type ServedSkill, stubOf, withContent } from "./content";

function byName(skills: readonly ServedSkill[]): ReadonlyMap<string, ServedSkill> {
  return new Map(skills.toSorted((a, b) => comparePaths(a.name, b.name)).map((skill) => [skill.name, skill]));
}

async function listSkills(catalog: Catalog) {
  const { hub, collection } = catalog;
  const { deliverables } = await deliverablesOf(catalog, SKILLS_TARGET);
  const skills = await skillsAmong(hub, collection, deliverables);
  const served = await withContent(catalog, skills);
  const withdrawn = await recordServed(
    hub,
    { collectionId: collection.id, target: SKILLS_TARGET, kind: "skill" },
    new Map(skills.map(({ name, deliverable }) => [name, deliverable.bundle.id])),
  );
  const stubs = withdrawn.map(({ name }) => ({ name, ...stubOf(name), bundleIds: [] }));
  const delivered = byName(served);
  return { delivered, withStubs: stubs.length > 0 ? byName([...served, ...stubs]) : delivered };
}

/** The collection's skills in one flat list, alone and with a stub for each withdrawn name. */
export const skillListingOf = perCatalog(
  "catalogs",
  listSkills,
  // The skills themselves are shared with other collections.
  ({ withStubs }) => withStubs.size * ID_BYTES,
);

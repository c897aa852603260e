// What only the hub can tell about a description: how it fits the team's harnesses, and the team's other skills.

import { and, desc, eq, inArray, ne, sql } from "drizzle-orm";
import { analyses, packages } from "@/db/schema/packages";
import { searchEntries, searchParts } from "@/db/schema/search";
import type { ComponentSummary, Finding } from "@/lib/core/analysis/report";
import { likeness, tellingWords } from "@/lib/core/text/descriptions";
import { findTarget } from "@/lib/harnesses";
import { measureListing } from "@/lib/harnesses/serve/listing";
import { leadingHarnesses } from "@/lib/harnesses/serve/routes";
import type { Team } from "../identity/find-team";
import { visiblePackages } from "../packages/visible";
import type { Context } from "../platform/context";
import type { FoundPackage } from "../platform/tasks";
import { harnessesUsedBy } from "../platform/used-harnesses";

/** The share of their telling words that two descriptions have in common, from which they are called alike. */
const ALIKE = 0.6;
/** This runs at every save, so only the first skills of a large package are compared, each with a few others. */
const [SKILLS_COMPARED, CANDIDATES, WORDS] = [20, 3, 30];

type Skill = ComponentSummary & { readonly description: string };

const skillsIn = (components: readonly ComponentSummary[]) =>
  components.filter((each): each is Skill => each.kind === "skill" && Boolean(each.description));

const warning = (code: string, { path, line = 1 }: Skill, message: string, fix: string): Finding => ({
  severity: "warning",
  code,
  path,
  line,
  message,
  fix,
});

function cutShort(skill: Skill, harnesses: readonly string[]): Finding[] {
  return harnesses.flatMap((target) => {
    const listing = measureListing(target, [{ ...skill, plugin: "" }]);
    const [cut] = listing?.cut ?? [];
    if (!listing || !cut) return [];
    const message = `${findTarget(target)?.title} shows its model only the first ${listing.perDescription} of this description's ${cut.length} ${listing.unit}.`;
    return warning("description_cut", skill, message, "Shorten it, and put first when to use the skill.");
  });
}

/** The skills of the team's other packages that share most words with it. */
async function candidatesFor({ hub, actor }: Context, team: Team, ownName: string, { description }: Skill) {
  const words = [...new Set(tellingWords(description))].slice(0, WORDS);
  const anyWord = sql`websearch_to_tsquery('english', ${words.join(" or ")})`;
  const nearest = hub.db
    .select({ id: packages.id })
    .from(searchParts)
    .innerJoin(packages, eq(packages.id, searchParts.packageId))
    .where(
      and(
        eq(packages.teamId, team.id),
        ne(packages.name, ownName),
        visiblePackages(actor),
        eq(searchParts.kind, "skill"),
        sql`${searchParts.about} @@ ${anyWord}`,
      ),
    )
    .orderBy(
      desc(
        sql`length(${searchParts.about}) - length(ts_delete(${searchParts.about}, tsvector_to_array(to_tsvector('english', ${words.join(" ")}))))`,
      ),
    )
    .limit(CANDIDATES);
  const rows = await hub.db
    .select({ name: packages.name, analysis: analyses.analysis })
    .from(packages)
    .innerJoin(searchEntries, eq(searchEntries.packageId, packages.id))
    .innerJoin(analyses, eq(analyses.versionId, searchEntries.versionId))
    .where(inArray(packages.id, nearest));
  return rows.flatMap(({ name, analysis }) =>
    skillsIn(analysis.components).map((skill) => ({ skill, place: `in ${team.slug}/${name}` })),
  );
}

export async function descriptionFindings(
  ctx: Context,
  team: Team,
  { name, analysis }: FoundPackage,
): Promise<Finding[]> {
  const skills = skillsIn(analysis.components);
  const harnesses = leadingHarnesses(await harnessesUsedBy(ctx.hub.db, team.id));
  const findings = skills.flatMap((skill) => cutShort(skill, harnesses));
  for (const [index, skill] of skills.slice(0, SKILLS_COMPARED).entries()) {
    const others = [
      ...skills.slice(0, index).map((each) => ({ skill: each, place: "in this package" })),
      ...(await candidatesFor(ctx, team, name, skill)),
    ];
    const alike = others
      .map((other) => ({ ...other, ...likeness(skill.description, other.skill.description) }))
      .find(({ share }) => share >= ALIKE);
    if (!alike) continue;
    const message = `A model could mix this skill up with ${alike.skill.name} ${alike.place}. Both descriptions say: ${alike.shared.slice(0, 8).join(", ")}.`;
    findings.push(
      warning(
        "similar_description",
        skill,
        message,
        "Say what sets this one apart, and when the other is the better choice.",
      ),
    );
  }
  return findings;
}

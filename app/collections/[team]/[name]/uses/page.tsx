import { EffectDialog } from "@/app/_components/effect/dialog";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { PagedRows } from "@/app/_components/paged-rows";
import { EmptyNote, Row, Section } from "@/app/_components/structure";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { collectionPath, collectionRef } from "@/app/_http/paths";
import { CollectionFrame, titleOfCollection } from "@/app/collections/_parts/frame";
import { leaveOutAction } from "@/app/collections/actions";
import { counted } from "@/lib/core/text/counted";
import { describeDelivered } from "@/lib/services/distribution/collections/describe";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { usesInCollection } from "@/lib/services/operations/usage/uses";

export const generateMetadata = titleOfCollection;

const sizeOf = (skills: readonly { size: number }[]) => skills.reduce((sum, { size }) => sum + size, 0);

export default async function CollectionUses(props: PageProps<CollectionRef>) {
  const ref = await props.params;
  const query = await queryOf(props);
  const { collection, harness, countUses, days, skills } = await load(
    `${collectionPath(ref)}/uses`,
    async (ctx) => {
      const described = await describeDelivered(ctx, ref);
      const withBudget = described.targets.filter(({ listing }) => listing);
      const target = withBudget.find(({ id }) => described.harnesses.includes(id)) ?? withBudget[0];
      return {
        collection: described,
        harness: target?.title,
        ...(await usesInCollection(ctx, ref, target?.id ?? "")),
      };
    },
  );
  const share = (some: readonly { size: number }[]) =>
    Math.round((100 * sizeOf(some)) / Math.max(1, sizeOf(skills)));
  const unused = skills.filter(
    ({ uses, isNew, isNeeded, component }) => uses === 0 && !isNew && !isNeeded && component,
  );
  const components = unused.map((each) => ({ package: each.package, component: each.component }));
  const leaveOut = collection.may.edit && !collection.automatic && (
    <EffectDialog
      action={leaveOutAction.bind(null, collectionRef(collection), components)}
      verb="Leave out"
      what={counted(unused.length, "unused skill")}
      variant="secondary"
    >
      <p className="text-sm">Only machines with the reporter are counted. The History tab can undo this.</p>
    </EffectDialog>
  );
  return (
    <CollectionFrame collection={collection} tab="Uses">
      {days === null ? (
        <EmptyNote>
          Not measured.{" "}
          {countUses
            ? "No harness has reported a use of this collection in 30 days."
            : "The team does not count uses."}{" "}
          <Link className="link" href={`/teams/${collection.team}/usage#uses`}>
            How uses are counted
          </Link>
        </EmptyNote>
      ) : (
        <Section
          title={`Skills in ${harness}'s list`}
          count={skills.length}
          lead="The least used come first."
        >
          {unused.length > 0 && (
            <Notice
              action={leaveOut}
              title={`${counted(unused.length, "skill")} had no use in the last ${days === 1 ? "day" : `${days} days`}, and ${unused.length === 1 ? "takes" : "take"} ${share(unused)}% of the list.`}
            >
              {days < 30 && "Earlier uses were not counted. "}
              {collection.automatic &&
                "This collection always holds everything. Copy it to leave skills out."}
            </Notice>
          )}
          <PagedRows items={skills} query={query} name="skills">
            {(skill) => (
              <Row
                key={`${skill.package} ${skill.name}`}
                end={
                  <>
                    {skill.uses === 0
                      ? skill.isNew
                        ? "Too new to tell"
                        : "Not used"
                      : counted(skill.uses, "use")}
                    <span className="w-24 text-right text-muted">{share([skill]) || "<1"}% of list</span>
                  </>
                }
              >
                <p className="font-mono text-sm">
                  <span className="text-muted">{skill.package}:</span> {skill.name}
                </p>
              </Row>
            )}
          </PagedRows>
        </Section>
      )}
    </CollectionFrame>
  );
}

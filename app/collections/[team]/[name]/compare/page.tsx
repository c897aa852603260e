import { EffectSubmit } from "@/app/_components/effect/submit";
import { ActionForm } from "@/app/_components/form";
import { counted } from "@/app/_components/format";
import { Notice } from "@/app/_components/notice";
import { EmptyNote, Section } from "@/app/_components/structure";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { collectionPath, collectionRef } from "@/app/_http/paths";
import { Differences, notable } from "@/app/collections/_parts/differences";
import { CollectionFrame, titleOfCollection } from "@/app/collections/_parts/frame";
import { someOf } from "@/app/collections/_parts/selector";
import { promoteAction } from "@/app/collections/actions";
import { type Query, withQuery } from "@/lib/api/url";
import { listCollections } from "@/lib/services/distribution/collections/list";
import { type Comparison, compareCollections } from "@/lib/services/distribution/collections/promote";
import { getCollection } from "@/lib/services/distribution/collections/read";
import type { CollectionSummary } from "@/lib/services/distribution/collections/record";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import type { Context } from "@/lib/services/platform/context";
import { labelOf } from "@/lib/services/platform/labels";
import { CompareWith } from "./compare-with";

export const generateMetadata = titleOfCollection;

interface PromotionProps {
  readonly from: CollectionRef;
  readonly to: CollectionSummary;
  readonly comparison: Comparison;
  readonly pin: boolean;
}

function Promotion({ from, to, comparison, pin }: PromotionProps) {
  if (to.automatic)
    return (
      <EmptyNote>{comparison.to} follows its team's packages, so nothing can be promoted to it.</EmptyNote>
    );
  if (!to.may.edit)
    return (
      <EmptyNote>
        A reviewer of {to.team} can promote to {comparison.to}.
      </EmptyNote>
    );
  const refused = comparison.items.filter(({ change }) => change === "refused").map((item) => labelOf(item));
  if (refused.length > 0) {
    return (
      <Notice tone="warn" title={`${comparison.to} cannot hold ${someOf(refused)}.`}>
        To promote, widen the visibility of each, or remove it from {comparison.from}.
      </Notice>
    );
  }
  return (
    <ActionForm action={promoteAction.bind(null, from, collectionRef(to))} className="card space-y-4 p-5">
      <input type="hidden" name="fingerprint" value={comparison.fingerprint} />
      {pin && <input type="hidden" name="pin" value="1" />}
      <p className="text-sm">
        {comparison.to} gets the entries of {comparison.from}. It keeps its keys and names, so its subscribers
        take the change at their next update. Its history has a way back.
      </p>
      <EffectSubmit>Promote to {comparison.to}</EffectSubmit>
    </ActionForm>
  );
}

function Compared({ query, ...props }: PromotionProps & { query: Query }) {
  const { from, to, items } = props.comparison;
  const shown = notable(items);
  return (
    <>
      <Section
        id="differences"
        title={`What would change in ${to}`}
        count={shown.length}
        lead={`If it had the entries of ${from}. ${counted(items.length - shown.length, "package")} would stay the same.`}
      >
        {shown.length > 0 ? (
          <Differences query={query} items={shown} />
        ) : (
          <EmptyNote>The two ask for the same packages, in the same way.</EmptyNote>
        )}
      </Section>
      <Section title={`Promote to ${to}`}>
        <Promotion {...props} />
      </Section>
    </>
  );
}

async function readComparison(ctx: Context, ref: CollectionRef, pin: boolean, asked?: string) {
  const collection = await getCollection(ctx, ref);
  const others = (await listCollections(ctx)).items.filter((other) => labelOf(other) !== labelOf(ref));
  const to = asked || collection.copiedFrom;
  return { collection, others, comparison: to ? await compareCollections(ctx, ref, { to, pin }) : undefined };
}

export default async function Compare(props: PageProps<CollectionRef>) {
  const ref = await props.params;
  const query = await queryOf(props);
  const pin = Boolean(query.pin);
  const path = `${collectionPath(ref)}/compare`;
  const { collection, others, comparison } = await load(
    withQuery(path, { to: query.to, pin: query.pin }),
    (ctx) => readComparison(ctx, ref, pin, query.to),
  );
  const to = others.find((other) => labelOf(other) === comparison?.to);
  return (
    <CollectionFrame collection={collection} tab="Compare">
      {others.length === 0 ? (
        <EmptyNote>There is no other collection to compare with. Copy this one to make a pilot.</EmptyNote>
      ) : (
        <CompareWith
          path={path}
          others={others.map((other) => labelOf(other))}
          to={to ? labelOf(to) : ""}
          pin={pin}
        >
          {comparison && to && (
            <Compared
              key={`${comparison.to} ${pin}`}
              from={ref}
              to={to}
              comparison={comparison}
              pin={pin}
              query={query}
            />
          )}
        </CompareWith>
      )}
    </CollectionFrame>
  );
}

import { ArrowRight } from "lucide-react";
import { Badge, type Tone } from "@/app/_components/badge";
import { Choice, SelectField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { counted } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { LongList } from "@/app/_components/package/long-list";
import { PackageName } from "@/app/_components/package/package-list";
import { QueryForm } from "@/app/_components/query-form";
import { EmptyNote, Row, Section } from "@/app/_components/structure";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { collectionPath, collectionRef, packagePath } from "@/app/_http/paths";
import { CollectionFrame, titleOfCollection } from "@/app/collections/_parts/frame";
import { SelectorBadge } from "@/app/collections/_parts/selector";
import { promoteAction } from "@/app/collections/actions";
import { withQuery } from "@/lib/api/url";
import { listCollections } from "@/lib/services/distribution/collections/list";
import {
  type Comparison,
  compareCollections,
  type Difference,
} from "@/lib/services/distribution/collections/promote";
import { getCollection } from "@/lib/services/distribution/collections/read";
import type { CollectionSummary } from "@/lib/services/distribution/collections/record";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import type { Context } from "@/lib/services/platform/context";
import { labelOf } from "@/lib/services/platform/labels";

export const generateMetadata = titleOfCollection;

const CHANGES: Record<Difference["change"], { label: string; tone: Tone }> = {
  added: { label: "Added", tone: "good" },
  removed: { label: "Removed", tone: "danger" },
  version: { label: "Other version", tone: "warn" },
  selector: { label: "Same version, different range, tag or pin", tone: "neutral" },
  none: { label: "Same", tone: "neutral" },
};

function Side({ side }: { side: Difference["before"] }) {
  if (!side) return <span className="text-muted">not in it</span>;
  return (
    <span className="flex items-center gap-1.5">
      {side.version ? <code className="text-code">{side.version}</code> : "delivers nothing"}
      <SelectorBadge selector={side.selector} />
    </span>
  );
}

function DifferenceRow({ item }: { item: Difference }) {
  const { label, tone } = CHANGES[item.change];
  const sides = (
    <>
      <Side side={item.before} />
      <ArrowRight role="img" aria-label="becomes" className="size-4 text-muted" />
      <Side side={item.after} />
    </>
  );
  return (
    <Row end={sides}>
      <p className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
        <Link href={`${packagePath(item)}/versions`} className="hover:text-accent">
          <PackageName team={item.team} name={item.name} />
        </Link>
        <Badge tone={tone}>{label}</Badge>
      </p>
    </Row>
  );
}

interface PromotionProps {
  readonly from: CollectionRef;
  readonly to: CollectionSummary;
  readonly comparison: Comparison;
}

function Promotion({ from, to, comparison }: PromotionProps) {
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
  return (
    <ActionForm
      action={promoteAction.bind(null, from, collectionRef(to))}
      confirm={`Replace the entries of ${comparison.to} with those of ${comparison.from}?`}
      className="card space-y-4 p-5"
    >
      <input type="hidden" name="fingerprint" value={comparison.fingerprint} />
      <p className="text-sm">
        {comparison.to} gets the entries of {comparison.from}. It keeps its keys and names, so its subscribers
        take the change at their next update.
      </p>
      <Choice
        name="pin"
        label="Pin every package at the version that was tried"
        hint="Otherwise, entries with a range or a tag keep following new versions."
      />
      <Submit>Promote</Submit>
    </ActionForm>
  );
}

/** Without a choice: the collection that the name extends, as `stable` for `stable-pilot`. */
function likelyOriginal(ref: CollectionRef, others: readonly CollectionSummary[]) {
  const siblings = others.filter(({ team }) => team === ref.team);
  const namesake = siblings.findLast(({ name }) => ref.name.startsWith(`${name}-`));
  const original = namesake ?? siblings.find(({ automatic }) => !automatic) ?? others[0];
  return original && labelOf(original);
}

async function readComparison(ctx: Context, ref: CollectionRef, asked?: string) {
  const collection = await getCollection(ctx, ref);
  const others = (await listCollections(ctx)).items.filter((other) => labelOf(other) !== labelOf(ref));
  const to = asked ?? likelyOriginal(ref, others);
  return { collection, others, comparison: to ? await compareCollections(ctx, ref, { to }) : undefined };
}

export default async function Compare(props: PageProps<CollectionRef>) {
  const ref = await props.params;
  const { to: asked } = await queryOf(props);
  const path = `${collectionPath(ref)}/compare`;
  const { collection, others, comparison } = await load(withQuery(path, { to: asked }), (ctx) =>
    readComparison(ctx, ref, asked),
  );
  const to = others.find((other) => labelOf(other) === comparison?.to);
  if (!comparison || !to) {
    return (
      <CollectionFrame collection={collection} tab="Compare">
        <EmptyNote>There is no other collection to compare with. Copy this one to make a pilot.</EmptyNote>
      </CollectionFrame>
    );
  }
  const changed = comparison.items.filter(({ change }) => change !== "none");
  return (
    <CollectionFrame collection={collection} tab="Compare">
      <QueryForm path={path} verb="Compare">
        <SelectField name="to" label="Compare with" defaultValue={comparison.to}>
          {others.map((other) => (
            <option key={labelOf(other)}>{labelOf(other)}</option>
          ))}
        </SelectField>
      </QueryForm>
      <Section
        id="differences"
        title={`What would change in ${comparison.to}`}
        count={changed.length}
        lead={`If it had the entries of ${comparison.from}. ${counted(comparison.items.length - changed.length, "package")} would stay the same.`}
      >
        {changed.length > 0 ? (
          <LongList shown={30}>
            {changed.map((item) => (
              <DifferenceRow key={labelOf(item)} item={item} />
            ))}
          </LongList>
        ) : (
          <EmptyNote>The two ask for the same packages, in the same way.</EmptyNote>
        )}
      </Section>
      <Section title={`Promote to ${comparison.to}`}>
        <Promotion key={comparison.to} from={ref} to={to} comparison={comparison} />
      </Section>
    </CollectionFrame>
  );
}

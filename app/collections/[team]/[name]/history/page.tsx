import { ArrowRight } from "lucide-react";
import { Badge } from "@/app/_components/badge";
import { ButtonLink } from "@/app/_components/button";
import { counted } from "@/app/_components/format";
import { PackageName } from "@/app/_components/package/package-list";
import { Pager } from "@/app/_components/pager";
import { Disclosure, EmptyNote, Row, Rows, Section } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { collectionPath } from "@/app/_http/paths";
import { CollectionFrame, titleOfCollection } from "@/app/collections/_parts/frame";
import { SelectorBadge, selectionChange } from "@/app/collections/_parts/selector";
import { collectionHistory } from "@/lib/services/distribution/collections/history";
import { getCollection } from "@/lib/services/distribution/collections/read";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { labelOf } from "@/lib/services/platform/labels";

export const generateMetadata = titleOfCollection;

type State = Awaited<ReturnType<typeof collectionHistory>>["items"][number];

/** More changes than this are folded. */
const FEW = 5;

function deedOf({ changedBy, action, from, restored }: State): string {
  const other = from ?? "another collection";
  const deeds: Record<string, string> = {
    created: "made the collection",
    copied: `copied it from ${other}`,
    promoted: `promoted ${other} to it`,
    restored: `went back to state ${restored}`,
  };
  return changedBy ? `${changedBy.name} ${deeds[action] ?? "changed an entry"}` : "The history began";
}

function Change({ change }: { change: State["changes"][number] }) {
  const { team, name, before, after } = change;
  const isMoved = before && after && JSON.stringify(before.selector) !== JSON.stringify(after.selector);
  return (
    <li className="flex flex-wrap items-center gap-x-2 gap-y-1">
      <PackageName team={team} name={name} />
      {!before && <Badge tone="good">Added</Badge>}
      {!after && <Badge tone="danger">Removed</Badge>}
      {before && (isMoved || !after) && <SelectorBadge selector={before.selector} />}
      {isMoved && <ArrowRight role="img" aria-label="became" className="size-4 text-muted" />}
      {after && (isMoved || !before) && <SelectorBadge selector={after.selector} />}
      <span className="text-muted wrap-anywhere">{selectionChange(change)}</span>
    </li>
  );
}

function Changes({ changes }: Pick<State, "changes">) {
  const list = (
    <ul className="space-y-1.5 text-sm empty:hidden">
      {changes.map((change) => (
        <Change key={labelOf(change)} change={change} />
      ))}
    </ul>
  );
  return changes.length > FEW ? (
    <Disclosure summary={counted(changes.length, "package")}>{list}</Disclosure>
  ) : (
    list
  );
}

export default async function History(props: PageProps<CollectionRef>) {
  const ref = await props.params;
  const { cursor } = await queryOf(props);
  const path = `${collectionPath(ref)}/history`;
  const { collection, history } = await load(path, async (ctx) => ({
    collection: await getCollection(ctx, ref),
    history: await collectionHistory(ctx, ref, { cursor }),
  }));
  function controlOf({ id }: State, index: number) {
    if (index === 0 && !cursor) return <Badge tone="good">Now</Badge>;
    return (
      collection.may.edit && (
        <ButtonLink small href={`${path}/${id}`} aria-label={`Go back to state ${id}`}>
          Go back to this
        </ButtonLink>
      )
    );
  }
  return (
    <CollectionFrame collection={collection} tab="History">
      <Section
        id="history"
        title="Changes of the entries"
        lead="Each row is the state that a change left, the newest first."
      >
        {history.items.length === 0 ? (
          <EmptyNote>
            {collection.automatic
              ? "This collection follows the team's packages by itself, so nobody changes its entries."
              : "Nobody has changed its entries yet."}
          </EmptyNote>
        ) : (
          <Rows>
            {history.items.map((state, index) => (
              <Row key={state.id} end={controlOf(state, index)}>
                <p className="text-sm">
                  <span className="font-medium">{deedOf(state)}</span>{" "}
                  <span className="text-muted">
                    <Time at={state.at} /> · state {state.id}
                  </span>
                </p>
                <Changes changes={state.changes} />
              </Row>
            ))}
          </Rows>
        )}
        <Pager path={path} query={{ cursor }} nextCursor={history.nextCursor} />
      </Section>
    </CollectionFrame>
  );
}

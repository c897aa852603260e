import { Plus } from "lucide-react";
import { ButtonLink } from "@/app/_components/button";
import { CollectionList } from "@/app/_components/collection-list";
import { Section } from "@/app/_components/structure";
import { collectionRef, connectPath } from "@/app/_http/paths";
import { AddressNotice } from "@/app/connect/address-notice";
import { Connector } from "@/app/connect/connector";
import type { readConnecting } from "@/app/connect/read";
import { type Query, withQuery } from "@/lib/api/url";
import type { CollectionSummary } from "@/lib/services/distribution/collections/record";

/** The short form of the Connect page: the team's own collection, and the harnesses that it uses or that subscribe natively. */
export function Connect({
  collection,
  harnesses,
  hubUrl,
  remembered,
  shownAt,
}: Awaited<ReturnType<typeof readConnecting>>) {
  return (
    <Section
      id="connect"
      title="Connect a harness"
      lead="Paste one snippet, and the harness loads this team's approved packages from the hub."
      actions={
        <ButtonLink small href={connectPath(collection)}>
          More harnesses
        </ButtonLink>
      }
    >
      <Connector
        collection={collectionRef(collection)}
        shownAt={shownAt}
        harnesses={harnesses.filter(
          ({ isUsed, options }) => isUsed || options.some(({ kind }) => kind === "native"),
        )}
        remembered={remembered}
      />
      <AddressNotice url={hubUrl} />
    </Section>
  );
}

export function Collections({
  query,
  team,
  collections,
}: {
  query: Query;
  team: string;
  collections: readonly CollectionSummary[];
}) {
  return (
    <Section
      id="collections"
      title="Collections"
      count={collections.length}
      actions={
        collections.some(({ may }) => may.edit) && (
          <ButtonLink small href={withQuery("/collections/new", { team })}>
            <Plus /> New collection
          </ButtonLink>
        )
      }
    >
      <CollectionList query={query} collections={collections} />
    </Section>
  );
}

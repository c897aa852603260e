import { Layers, Plus } from "lucide-react";
import { ButtonLink } from "@/app/_components/button";
import { EmptyState, Page } from "@/app/_components/structure";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { listCollections } from "@/lib/services/distribution/collections/list";
import { CollectionList } from "../_components/collection-list";

export const metadata = { title: "Collections" };

export default async function Collections(props: PageProps) {
  const query = await queryOf(props);
  const { items } = await load("/collections", listCollections);
  return (
    <Page
      title="Collections"
      lead="A harness subscribes to a collection, and from then on loads the approved versions that it names."
      actions={
        items.some(({ may }) => may.edit) && (
          <ButtonLink variant="primary" href="/collections/new">
            <Plus /> New collection
          </ButtonLink>
        )
      }
    >
      {items.length > 0 ? (
        <CollectionList collections={items} query={query} />
      ) : (
        <EmptyState
          icon={Layers}
          title="No collections yet"
          actions={<ButtonLink href="/teams/new">Create a team</ButtonLink>}
        >
          Every team has one. Ask a colleague for an invitation, or start a team of your own.
        </EmptyState>
      )}
    </Page>
  );
}

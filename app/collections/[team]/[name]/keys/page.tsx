import { EmptyNote, Section } from "@/app/_components/structure";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { collectionPath } from "@/app/_http/paths";
import { CollectionFrame, titleOfCollection } from "@/app/collections/_parts/frame";
import { KeyList } from "@/app/connect/key-list";
import { getCollection } from "@/lib/services/distribution/collections/read";
import { listKeys } from "@/lib/services/distribution/keys/list";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";

export const generateMetadata = titleOfCollection;

export default async function CollectionKeys(props: PageProps<CollectionRef>) {
  const ref = await props.params;
  const query = await queryOf(props);
  const { collection, items, viewerId } = await load(`${collectionPath(ref)}/keys`, async (ctx) => ({
    collection: await getCollection(ctx, ref),
    ...(await listKeys(ctx, ref)),
    viewerId: ctx.actor?.id,
  }));
  return (
    <CollectionFrame collection={collection} tab="Keys">
      <Section
        title={collection.may.createServiceKey ? "Everyone's pull keys" : "Your pull keys"}
        count={items.length}
        lead="A pull key downloads this collection's approved packages. It stops working when its owner loses access."
      >
        {items.length > 0 ? (
          <KeyList query={query} keys={items} viewerId={viewerId} />
        ) : (
          <EmptyNote>There are none. Connecting a harness makes one.</EmptyNote>
        )}
      </Section>
    </CollectionFrame>
  );
}

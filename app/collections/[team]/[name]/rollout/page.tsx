import { TextField } from "@/app/_components/fields";
import { Submit } from "@/app/_components/form";
import { EmptyNote, Section } from "@/app/_components/structure";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { collectionPath } from "@/app/_http/paths";
import { CollectionFrame, titleOfCollection } from "@/app/collections/_parts/frame";
import { rolloutAction } from "@/app/connect/actions";
import { AddressNotice } from "@/app/connect/address-notice";
import { KeyList } from "@/app/connect/key-list";
import { NewKeyForm } from "@/app/connect/new-key-form";
import { CONNECTABLE } from "@/lib/harnesses/serve/connecting";
import { getCollection } from "@/lib/services/distribution/collections/read";
import { findCollection } from "@/lib/services/distribution/find-collection";
import { listKeys } from "@/lib/services/distribution/keys/list";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";

export const generateMetadata = titleOfCollection;

const MANAGED = new Intl.ListFormat("en-GB").format(
  CONNECTABLE.filter(({ hasRollout }) => hasRollout).map(({ title }) => title),
);

export default async function Rollout(props: PageProps<CollectionRef>) {
  const ref = await props.params;
  const query = await queryOf(props);
  const { collection, items, hubUrl } = await load(`${collectionPath(ref)}/rollout`, async (ctx) => {
    await findCollection(ctx.hub.db, ctx.actor, ref, "team.manage");
    return { collection: await getCollection(ctx, ref), ...(await listKeys(ctx, ref)), hubUrl: ctx.url };
  });
  const keys = items.filter(({ owner }) => owner.kind === "service");
  return (
    <CollectionFrame collection={collection} tab="Roll out">
      <AddressNotice url={hubUrl} />
      <Section
        id="rollout"
        title="Subscribe every machine"
        lead={`Settings for your device management to place, for ${MANAGED}. For another harness, run its Connect snippet with this key.`}
      >
        <NewKeyForm action={rolloutAction.bind(null, ref)} className="card space-y-4 p-5">
          <p className="max-w-3xl text-sm">
            The key belongs to the team's service account, so it keeps working after you leave. Everyone on
            those machines can read the key, and a recall's report cannot tell the machines apart.
          </p>
          <div className="grid max-w-2xl items-end gap-3 sm:grid-cols-[minmax(0,1fr)_auto]">
            <TextField
              name="name"
              label="Key name (optional)"
              placeholder="Company rollout"
              autoComplete="off"
            />
            <Submit>Make a service key and show settings</Submit>
          </div>
        </NewKeyForm>
      </Section>
      <Section
        id="keys"
        title="Service keys"
        count={keys.length}
        lead="Rotating gives a new key and new settings. The old key works until the overlap ends, and its last use shows whether a machine still has it."
      >
        {keys.length > 0 ? <KeyList query={query} keys={keys} /> : <EmptyNote>There are none yet.</EmptyNote>}
      </Section>
    </CollectionFrame>
  );
}

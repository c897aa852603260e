import { EffectSubmit } from "@/app/_components/effect/submit";
import { TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { EmptyNote, Section } from "@/app/_components/structure";
import { load, type PageProps } from "@/app/_http/page";
import { collectionPath } from "@/app/_http/paths";
import { VisibilityField } from "@/app/collections/_parts/collection-fields";
import { CollectionFrame, titleOfCollection } from "@/app/collections/_parts/frame";
import { changeCollectionAction, deleteCollectionAction } from "@/app/collections/actions";
import { openCollection } from "@/lib/services/distribution/collections/read";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { labelOf } from "@/lib/services/platform/labels";
import { getHubSettings } from "@/lib/services/platform/settings";

export const generateMetadata = titleOfCollection;

export default async function CollectionSettings({ params }: PageProps<CollectionRef>) {
  const ref = await params;
  const { collection, allowPublic } = await load(`${collectionPath(ref)}/settings`, async (ctx) => ({
    collection: await openCollection(ctx, ref),
    ...(await getHubSettings(ctx)),
  }));
  const { automatic, description, visibility } = collection;
  return (
    <CollectionFrame collection={collection} tab="Settings">
      <div className="grid grid-cols-1 gap-10 lg:grid-cols-2">
        <Section title="About this collection">
          <ActionForm
            action={changeCollectionAction.bind(null, ref, { description, visibility })}
            done="Saved."
            className="card space-y-4 p-5"
          >
            <TextField name="description" label="Description" defaultValue={description} />
            {!automatic && <VisibilityField chosen={visibility} allowPublic={allowPublic} />}
            <EffectSubmit variant="secondary" ignore={["description"]}>
              Save
            </EffectSubmit>
          </ActionForm>
        </Section>
        <Section title="Delete this collection">
          {automatic ? (
            <EmptyNote>
              Every team keeps this collection, for its members only. Copy it to share or change it.
            </EmptyNote>
          ) : (
            <ActionForm
              action={deleteCollectionAction.bind(null, ref)}
              confirm={`Delete ${labelOf(ref)}? Its keys end at once.`}
              className="card space-y-4 border-danger/50 p-5"
            >
              <p className="text-sm">
                Its keys and addresses stop working at once, but harnesses keep the packages that they have
                installed. To uninstall those, first remove them from the collection and wait for the
                harnesses to update.
              </p>
              <Submit variant="danger">Delete collection</Submit>
            </ActionForm>
          )}
        </Section>
      </div>
    </CollectionFrame>
  );
}

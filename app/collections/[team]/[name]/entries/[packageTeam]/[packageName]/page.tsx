import { redirect } from "next/navigation";
import { ButtonLink } from "@/app/_components/button";
import { EffectSubmit } from "@/app/_components/effect/submit";
import { ActionForm } from "@/app/_components/form";
import { Page } from "@/app/_components/structure";
import { load, type PageProps } from "@/app/_http/page";
import { collectionPath, collectionRef } from "@/app/_http/paths";
import { titleOfCollection } from "@/app/collections/_parts/frame";
import { setEntryAction } from "@/app/collections/actions";
import { isNewest } from "@/lib/api/selectors";
import { isDeliverable } from "@/lib/core/publishing/version-states";
import { openEntry } from "@/lib/services/distribution/collections/open-entry";
import { openCollection } from "@/lib/services/distribution/collections/read";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { listTags } from "@/lib/services/packages/tags/list";
import { listVersionNumbers } from "@/lib/services/packages/version-lists";
import { labelOf } from "@/lib/services/platform/labels";
import { ComponentFields } from "./component-fields";
import { SelectorFields } from "./selector-fields";

export const generateMetadata = titleOfCollection;

type Params = CollectionRef & { readonly packageTeam: string; readonly packageName: string };

export default async function EditEntry(props: PageProps<Params>) {
  const params = await props.params;
  const ref = collectionRef(params);
  const packageRef = { team: params.packageTeam, name: params.packageName };
  const label = labelOf(packageRef);
  const { entry, numbers, tags } = await load(`${collectionPath(ref)}/entries/${label}`, async (ctx) => {
    if ((await openCollection(ctx, ref)).automatic) redirect(collectionPath(ref));
    return {
      entry: await openEntry(ctx, ref, packageRef),
      numbers: await listVersionNumbers(ctx, packageRef),
      tags: await listTags(ctx, packageRef),
    };
  });
  const { selector, selection, revision, pin, contents } = entry;
  const versions = numbers.filter(({ state }) => isDeliverable(state));
  const submit = (
    <EffectSubmit
      beside={
        <ButtonLink variant="quiet" href={collectionPath(ref)}>
          Cancel
        </ButtonLink>
      }
    >
      {revision ? "Save" : "Add to the collection"}
    </EffectSubmit>
  );
  return (
    <Page
      eyebrow={`In ${labelOf(ref)}`}
      title={<span className="font-mono">{label}</span>}
      lead="Connected harnesses take the change at their next update."
    >
      {/* The key keeps the fields and the revision together when the page is shown anew. */}
      <ActionForm
        key={`${revision} ${contents?.version}`}
        action={setEntryAction.bind(null, ref, packageRef)}
        className="space-y-6"
      >
        <input type="hidden" name="revision" value={revision ?? ""} />
        <div className="max-w-xl space-y-4">
          <SelectorFields
            {...(isNewest(selector) ? { kind: "newest" } : selector)}
            pin={pin}
            tags={tags.items.map(({ name, version }) => ({ value: name, label: `${name} (now ${version})` }))}
            versions={versions.map(({ version, state }) => ({
              value: version,
              label: state === "approved" ? version : `${version} (${state})`,
            }))}
          />
        </div>
        {contents ? (
          <ComponentFields {...contents} saved={selection}>
            {submit}
          </ComponentFields>
        ) : (
          submit
        )}
      </ActionForm>
    </Page>
  );
}

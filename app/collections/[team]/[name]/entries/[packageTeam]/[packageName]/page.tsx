import { redirect } from "next/navigation";
import { ButtonLink } from "@/app/_components/button";
import { ActionForm, Submit } from "@/app/_components/form";
import { FormPage } from "@/app/_components/structure";
import { load, type PageProps } from "@/app/_http/page";
import { collectionPath, collectionRef } from "@/app/_http/paths";
import { titleOfCollection } from "@/app/collections/_parts/frame";
import { setEntryAction } from "@/app/collections/actions";
import { isNewest, NEWEST } from "@/lib/api/selectors";
import { isDeliverable } from "@/lib/core/publishing/version-states";
import { openCollection } from "@/lib/services/distribution/collections/read";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { getPackage } from "@/lib/services/packages/read";
import { listTags } from "@/lib/services/packages/tags/list";
import { labelOf } from "@/lib/services/platform/labels";
import { SelectorFields } from "./selector-fields";

export const generateMetadata = titleOfCollection;

type Params = CollectionRef & { readonly packageTeam: string; readonly packageName: string };

export default async function EditEntry(props: PageProps<Params>) {
  const params = await props.params;
  const ref = collectionRef(params);
  const packageRef = { team: params.packageTeam, name: params.packageName };
  const label = labelOf(packageRef);
  const { entries, pkg, tags } = await load(`${collectionPath(ref)}/entries/${label}`, async (ctx) => {
    const { entries, automatic } = await openCollection(ctx, ref);
    if (automatic) redirect(collectionPath(ref));
    return { entries, pkg: await getPackage(ctx, packageRef), tags: await listTags(ctx, packageRef) };
  });
  const entry = entries.find((each) => labelOf(each) === label);
  const selector = entry?.selector ?? NEWEST;
  const versions = pkg.versions.filter(({ state }) => isDeliverable(state));
  return (
    <FormPage
      eyebrow={`In ${labelOf(ref)}`}
      title={<span className="font-mono">{label}</span>}
      lead="Connected harnesses take the change at their next update."
    >
      <ActionForm action={setEntryAction.bind(null, ref, packageRef)}>
        <SelectorFields
          {...(isNewest(selector) ? { kind: "newest" } : selector)}
          tags={tags.items.map(({ name, version }) => ({ value: name, label: `${name} (now ${version})` }))}
          versions={versions.map(({ version, state }) => ({
            value: version,
            label: state === "approved" ? version : `${version} (${state})`,
          }))}
        />
        <div className="flex gap-2">
          <Submit>{entry ? "Save" : "Add to the collection"}</Submit>
          <ButtonLink variant="quiet" href={collectionPath(ref)}>
            Cancel
          </ButtonLink>
        </div>
      </ActionForm>
    </FormPage>
  );
}

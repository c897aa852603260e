import { ActionForm, Submit } from "@/app/_components/form";
import { counted } from "@/app/_components/format";
import { FormPage } from "@/app/_components/structure";
import { load, type PageProps } from "@/app/_http/page";
import { collectionPath } from "@/app/_http/paths";
import { NewCollectionFields, NoTeam, readChoices } from "@/app/collections/_parts/collection-fields";
import { titleOfCollection } from "@/app/collections/_parts/frame";
import { copyCollectionAction } from "@/app/collections/actions";
import { getCollection } from "@/lib/services/distribution/collections/read";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { labelOf } from "@/lib/services/platform/labels";

export const generateMetadata = titleOfCollection;

export default async function CopyCollection({ params }: PageProps<CollectionRef>) {
  const ref = await params;
  const { entries, automatic, visibility, choices } = await load(
    `${collectionPath(ref)}/copy`,
    async (ctx) => ({
      ...(await getCollection(ctx, ref)),
      choices: await readChoices(ctx),
    }),
  );
  return (
    <FormPage
      title={`Copy ${labelOf(ref)}`}
      lead={`The copy starts with the same ${counted(entries.length, "package")}, and has keys of its own. Change it, let a few people try it, then compare and promote.`}
    >
      {choices.teams.length > 0 ? (
        <ActionForm action={copyCollectionAction.bind(null, ref)}>
          <NewCollectionFields
            {...choices}
            team={ref.team}
            visibility={visibility}
            name={automatic ? "pilot" : `${ref.name}-pilot`}
          />
          <Submit>Make the copy</Submit>
        </ActionForm>
      ) : (
        <NoTeam />
      )}
    </FormPage>
  );
}

import { ActionForm, Submit } from "@/app/_components/form";
import { FormPage } from "@/app/_components/structure";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { withQuery } from "@/lib/api/url";
import { NewCollectionFields, NoTeam, readChoices } from "../_parts/collection-fields";
import { createCollectionAction } from "../actions";

export const metadata = { title: "New collection" };

export default async function NewCollection(props: PageProps) {
  const { team } = await queryOf(props);
  const choices = await load(withQuery("/collections/new", { team }), readChoices);
  return (
    <FormPage title="New collection" lead="A named set of packages, each at a range, a tag or a pin.">
      {choices.teams.length > 0 ? (
        <ActionForm action={createCollectionAction}>
          <NewCollectionFields {...choices} team={team} />
          <Submit>Create collection</Submit>
        </ActionForm>
      ) : (
        <NoTeam />
      )}
    </FormPage>
  );
}

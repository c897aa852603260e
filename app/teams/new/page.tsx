import { TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { FormPage } from "@/app/_components/structure";
import { load } from "@/app/_http/page";
import { listTeams } from "@/lib/services/identity/teams/teams";
import { createTeamAction } from "../actions";

export const metadata = { title: "New team" };

export default async function NewTeam() {
  const { items } = await load("/teams/new", listTeams);
  return (
    <FormPage
      title={items.length === 0 ? "Make your first team" : "Make a team"}
      lead="You will be its owner, and can invite colleagues next."
    >
      <ActionForm action={createTeamAction}>
        <TextField
          name="slug"
          label="Team name"
          hint="Lower-case letters, digits and hyphens. It starts each package's name."
          placeholder="platform"
          autoCapitalize="none"
          autoComplete="off"
          required
        />
        <TextField name="description" label="Description (optional)" autoComplete="off" />
        <Submit className="w-full">Create team</Submit>
      </ActionForm>
    </FormPage>
  );
}

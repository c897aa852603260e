import { SelectField, TextField } from "@/app/_components/fields";
import { VisibilityChoices } from "@/app/_components/package/visibility-choices";
import { EmptyNote } from "@/app/_components/structure";
import { atLeast, type Visibility } from "@/lib/core/access/permissions";
import { listTeams } from "@/lib/services/identity/teams/teams";
import type { Context } from "@/lib/services/platform/context";
import { getHubSettings } from "@/lib/services/platform/settings";

/** Where, and for whom, the reader may make a collection. */
export async function readChoices(ctx: Context) {
  const [{ items }, { allowPublic }] = await Promise.all([listTeams(ctx), getHubSettings(ctx)]);
  const teams = items.filter(({ role }) => atLeast(role, "reviewer")).map(({ slug }) => slug);
  return { teams, allowPublic };
}

export function NoTeam() {
  return <EmptyNote>Collections are made by a team's reviewers, and you review in no team.</EmptyNote>;
}

export function VisibilityField({ chosen, allowPublic }: { chosen: Visibility; allowPublic: boolean }) {
  return (
    <fieldset key={chosen} className="space-y-3">
      <legend className="text-sm font-medium">Who can read it</legend>
      <VisibilityChoices chosen={chosen} allowPublic={allowPublic} />
      <p className="text-xs text-muted">It can hold only packages that all of these readers may see.</p>
    </fieldset>
  );
}

interface Props extends Awaited<ReturnType<typeof readChoices>> {
  readonly team?: string;
  readonly name?: string;
  readonly visibility?: Visibility;
}

export function NewCollectionFields({ teams, allowPublic, team, name, visibility = "team" }: Props) {
  return (
    <>
      <SelectField name="team" label="Team" defaultValue={teams.find((slug) => slug === team)}>
        {teams.map((slug) => (
          <option key={slug}>{slug}</option>
        ))}
      </SelectField>
      <TextField
        name="name"
        label="Name"
        defaultValue={name}
        hint="Lower-case letters, digits and hyphens. Harnesses store it, so it cannot change."
        autoComplete="off"
        autoCapitalize="none"
        required
      />
      <TextField name="description" label="Description (optional)" autoComplete="off" />
      <VisibilityField
        chosen={visibility === "public" && !allowPublic ? "hub" : visibility}
        allowPublic={allowPublic}
      />
    </>
  );
}

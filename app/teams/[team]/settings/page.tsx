import { TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { EmptyNote, Section } from "@/app/_components/structure";
import { load, type PageProps } from "@/app/_http/page";
import { contentsOfTeam } from "@/lib/services/distribution/delete-team";
import { getTeam } from "@/lib/services/identity/teams/teams";
import { deleteTeamAction, describeTeamAction, renameTeamAction } from "../../actions";
import { TeamPage } from "../team-tabs";

export const metadata = { title: "Team settings" };

const FORM = "card space-y-4 p-5";

export default async function TeamSettings({ params }: PageProps<{ team: string }>) {
  const asked = (await params).team;
  const [contents, { slug, description, role }] = await load(
    `/teams/${asked}/settings`,
    async (ctx) => [await contentsOfTeam(ctx, asked), await getTeam(ctx, asked)] as const,
  );
  return (
    <TeamPage team={slug} viewerRole={role} tab="Settings">
      <div className="max-w-xl space-y-8">
        <Section title="Description">
          <ActionForm action={describeTeamAction.bind(null, slug)} done="Description saved." className={FORM}>
            <TextField name="description" label="Description" defaultValue={description} />
            <Submit variant="secondary">Save description</Submit>
          </ActionForm>
        </Section>
        <Section
          title="Rename the team"
          lead={`Old addresses, lockfiles and connected harnesses keep working. No other team can take the name ${slug}.`}
        >
          <ActionForm action={renameTeamAction.bind(null, slug)} className={FORM}>
            <TextField name="slug" label="New name" defaultValue={slug} autoCapitalize="none" required />
            <Submit variant="secondary">Rename the team</Submit>
          </ActionForm>
        </Section>
        <Section
          title="Delete the team"
          lead="Its roles, invitations, pull keys, service accounts and webhooks end. The audit log stays."
        >
          {contents.length > 0 ? (
            <EmptyNote>It still has {contents.join(", ")}. Move or delete them first.</EmptyNote>
          ) : (
            <ActionForm
              action={deleteTeamAction.bind(null, slug)}
              confirm={`Delete ${slug}? This cannot be undone.`}
            >
              <Submit variant="danger">Delete the team</Submit>
            </ActionForm>
          )}
        </Section>
      </div>
    </TeamPage>
  );
}

import { FolderUp } from "lucide-react";
import { ButtonLink } from "@/app/_components/button";
import { Choice, SelectField, TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { Options } from "@/app/_components/options";
import { PackageName } from "@/app/_components/package/package-list";
import { RemoveButton } from "@/app/_components/remove-button";
import { Page, Row, Rows, Section } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { NoTeam, publishingTeams } from "@/app/publish/teams";
import { withQuery } from "@/lib/api/url";
import { TEMPLATES } from "@/lib/harnesses";
import { listDrafts } from "@/lib/services/intake/drafts/drafts";
import { draftPath } from "../_http/paths";
import { discardDraftAction, startFromTemplateAction } from "./actions";

export const metadata = { title: "Write" };

function NewDraft({ teams, asked }: { teams: readonly string[]; asked?: string }) {
  return (
    <ActionForm action={startFromTemplateAction} className="card space-y-5 p-5">
      <fieldset className="grid gap-3 sm:grid-cols-2 md:grid-cols-3">
        <legend className="sr-only">Template</legend>
        {TEMPLATES.map(({ id, title, purpose }, index) => (
          <div
            key={id}
            className="grid rounded-lg border *:p-3 has-checked:border-accent has-checked:bg-accent-soft"
          >
            <Choice
              type="radio"
              name="template"
              value={id}
              defaultChecked={index === 0}
              label={title}
              hint={purpose}
            />
          </div>
        ))}
      </fieldset>
      <div className="grid gap-4 sm:grid-cols-2">
        <SelectField name="team" label="Team" defaultValue={teams.find((team) => team === asked)}>
          <Options values={teams} />
        </SelectField>
        <TextField
          name="name"
          label="Package name"
          hint="Lower-case letters, digits and hyphens."
          placeholder="release-notes"
          autoCapitalize="none"
          autoComplete="off"
          required
        />
      </div>
      <Submit>Start writing</Submit>
    </ActionForm>
  );
}

export default async function Write(props: PageProps) {
  const { team } = await queryOf(props);
  const { teams, drafts } = await load(withQuery("/write", { team }), async (ctx) => ({
    drafts: (await listDrafts(ctx)).items,
    teams: await publishingTeams(ctx),
  }));
  return (
    <div className="mx-auto max-w-4xl">
      <Page
        title="Write"
        lead="A draft saves itself, and only you see it until you submit it."
        actions={
          <ButtonLink href={withQuery("/publish", { team })}>
            <FolderUp /> Upload instead
          </ButtonLink>
        }
      >
        {teams.length === 0 ? (
          <NoTeam />
        ) : (
          <Section
            title="Start from a template"
            lead="To change an existing package, press Edit on its page."
          >
            <NewDraft teams={teams} asked={team} />
          </Section>
        )}
        <Section title="Your drafts" count={drafts.length}>
          <Rows empty="You have no drafts.">
            {drafts.map(({ id, team, name, from, updatedAt }) => (
              <Row
                key={id}
                end={
                  <RemoveButton
                    action={discardDraftAction.bind(null, id)}
                    verb="Remove"
                    what={`the draft of ${name}`}
                    effect="What you wrote in it is lost."
                  />
                }
              >
                <Link href={draftPath(id)} className="hover:underline">
                  <PackageName team={team} name={name} />
                </Link>
                <p className="text-sm text-muted">
                  {from ? `From ${from}, saved` : "Saved"} <Time at={updatedAt} />
                </p>
              </Row>
            ))}
          </Rows>
        </Section>
      </Page>
    </div>
  );
}

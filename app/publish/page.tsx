import { PenLine } from "lucide-react";
import { ButtonLink } from "@/app/_components/button";
import { harnessesFor } from "@/app/_components/package/targets";
import { Page } from "@/app/_components/structure";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { withQuery } from "@/lib/api/url";
import { mayApproveAlone } from "@/lib/services/identity/people/create";
import { listTeams } from "@/lib/services/identity/teams/teams";
import { listUploads } from "@/lib/services/intake/publish/background";
import { Publisher } from "./publisher";
import { RecentUploads } from "./recent-uploads";
import { NoTeam, publishingTeams } from "./teams";

export const metadata = { title: "Publish" };

export default async function Publish(props: PageProps) {
  const { team: asked } = await queryOf(props);
  const { teams, alone, limits, harnesses, uploads } = await load(
    withQuery("/publish", { team: asked }),
    async (ctx) => ({
      teams: await publishingTeams(ctx),
      harnesses: harnessesFor((await listTeams(ctx)).items),
      alone: await mayApproveAlone(ctx),
      uploads: (await listUploads(ctx)).items,
      limits: ctx.hub.config.limits,
    }),
  );
  const team = teams.find((slug) => slug === asked) ?? teams[0];
  return (
    <div className="mx-auto max-w-4xl">
      <Page
        title="Publish"
        lead="A skill, a plugin or a whole marketplace, in the format it was written in. You see what the hub recognises before anything is stored."
        actions={
          <ButtonLink href={withQuery("/write", { team: asked })}>
            <PenLine /> Write in the browser
          </ButtonLink>
        }
      >
        {team ? (
          <Publisher
            teams={teams}
            initialTeam={team}
            alone={alone}
            limits={limits}
            harnesses={harnesses}
            recent={<RecentUploads uploads={uploads} />}
          />
        ) : (
          <NoTeam />
        )}
      </Page>
    </div>
  );
}

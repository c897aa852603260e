import { harnessesFor } from "@/app/_components/package/targets";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { draftPath } from "@/app/_http/paths";
import { publishingTeams } from "@/app/publish/teams";
import { mayApproveAlone } from "@/lib/services/identity/people/create";
import { listTeams } from "@/lib/services/identity/teams/teams";
import { getDraft } from "@/lib/services/intake/drafts/drafts";
import { DraftEditor } from "./draft-editor";

export const metadata = { title: "Draft" };

export default async function DraftPage(props: PageProps<{ id: string }>) {
  const { id } = await props.params;
  const { file, line } = await queryOf(props);
  const loaded = await load(draftPath(id, { file, line }), async (ctx) => ({
    draft: await getDraft(ctx, id),
    harnesses: harnessesFor((await listTeams(ctx)).items),
    teams: await publishingTeams(ctx),
    alone: await mayApproveAlone(ctx),
  }));
  const start = { path: file, line: Number.parseInt(line ?? "", 10) || undefined };
  return <DraftEditor key={id} {...loaded} start={start} />;
}

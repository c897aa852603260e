import { harnessesFor } from "@/app/_components/package/targets";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { draftPath } from "@/app/_http/paths";
import { listTeams } from "@/lib/services/identity/teams/teams";
import { getDraft } from "@/lib/services/intake/drafts/drafts";
import { mayApproveAlone } from "@/lib/services/intake/publish/publish";
import { DraftEditor } from "./draft-editor";

export const metadata = { title: "Draft" };

export default async function DraftPage(props: PageProps<{ id: string }>) {
  const { id } = await props.params;
  const { file, line } = await queryOf(props);
  const loaded = await load(draftPath(id, { file, line }), async (ctx) => ({
    draft: await getDraft(ctx, id),
    harnesses: harnessesFor((await listTeams(ctx)).items),
    alone: await mayApproveAlone(ctx),
  }));
  const start = { path: file, line: Number.parseInt(line ?? "", 10) || undefined };
  return <DraftEditor key={id} {...loaded} start={start} />;
}

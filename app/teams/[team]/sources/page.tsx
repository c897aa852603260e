import { GitBranch } from "lucide-react";
import { AutoRefresh } from "@/app/_components/auto-refresh";
import { ActionForm, Submit } from "@/app/_components/form";
import { counted } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { Columns, EmptyState, Row, Rows, Section } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import { load, type PageProps } from "@/app/_http/page";
import { getTeam } from "@/lib/services/identity/teams/teams";
import { listSources, pathOfSource } from "@/lib/services/intake/sources/find";
import { TeamPage } from "../team-tabs";
import { addSourceAction } from "./actions";
import { refAndFolderOf, SourceFields, SourceState } from "./parts";

export const metadata = { title: "Git sources" };

export default async function GitSourcesPage({ params }: PageProps<{ team: string }>) {
  const { team } = await params;
  const [{ items }, { role }] = await load(`/teams/${team}/sources`, (ctx) =>
    Promise.all([listSources(ctx, team), getTeam(ctx, team)]),
  );
  const aside = (
    <Section title="Add a source">
      <ActionForm action={addSourceAction.bind(null, team)} className="card space-y-4 p-4">
        <SourceFields />
        <Submit>Add and sync</Submit>
      </ActionForm>
    </Section>
  );
  return (
    <TeamPage team={team} viewerRole={role} tab="Sources">
      {items.some(({ state }) => state === "syncing") && <AutoRefresh />}
      <Columns aside={aside}>
        <Section
          title="Git sources"
          lead="The hub follows each repository. A package that changes there becomes a new version, and waits for review."
        >
          {items.length === 0 ? (
            <EmptyState icon={GitBranch} title="No sources yet">
              A repository can hold one skill, several plugins or a whole marketplace.
            </EmptyState>
          ) : (
            <Rows>
              {items.map((source) => (
                <Row key={source.id} end={<SourceState state={source.state} />}>
                  <Link className="link font-mono text-sm" href={pathOfSource(source)}>
                    {source.url}
                  </Link>
                  <p className="text-sm text-muted">
                    {refAndFolderOf(source)} · {counted(source.packageCount, "package")}
                    {source.offeredCount > 0 && `, and ${source.offeredCount} more to choose from`}
                    {source.checkedAt && (
                      <>
                        {" "}
                        · checked <Time at={source.checkedAt} />
                      </>
                    )}
                  </p>
                  {source.error && <p className="text-sm text-danger">{source.error.message}</p>}
                </Row>
              ))}
            </Rows>
          )}
        </Section>
      </Columns>
    </TeamPage>
  );
}

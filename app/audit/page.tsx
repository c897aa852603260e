import { ScrollText } from "lucide-react";
import { ExportLinks } from "@/app/_components/export-links";
import { Pager } from "@/app/_components/pager";
import { EmptyState, Page, Rows } from "@/app/_components/structure";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { AuditFilter } from "@/lib/api/calls/audit";
import { withQuery } from "@/lib/api/url";
import { isAppError } from "@/lib/core/errors";
import { findTeam } from "@/lib/services/identity/find-team";
import { listAuditEvents } from "@/lib/services/operations/audit/list";
import type { Context } from "@/lib/services/platform/context";
import { EventRow } from "./event";
import { Filters } from "./filters";

export const metadata = { title: "Audit log" };

/** The same answer for a team that does not exist and for one whose log the reader may not see. */
async function problemWithTeam({ hub, actor }: Context, team: string | undefined) {
  try {
    if (team) await findTeam(hub.db, actor, team, "audit.read");
  } catch (error) {
    if (!isAppError(error)) throw error;
    return { field: "team", message: "No team whose log you may read has this name." };
  }
}

export default async function Audit(props: PageProps) {
  const query = await queryOf(props);
  const { cursor: _, ...filter } = query;
  // A mistyped filter is explained beside its field. The log is still asked, as that checks access.
  const issue = AuditFilter.safeParse(filter).error?.issues[0];
  const mistyped = issue && { field: String(issue.path[0]), message: `This ${issue.message}.` };
  const { items, nextCursor, problem } = await load(withQuery("/audit", query), async (ctx) => {
    const problem = mistyped ?? (await problemWithTeam(ctx, query.team));
    return { ...(await listAuditEvents(ctx, problem ? { limit: 1 } : query)), problem };
  });
  return (
    <Page
      title="Audit log"
      lead="Who did what to which bytes, newest first. An owner sees their teams; an admin sees everything."
      actions={!problem && <ExportLinks path="/api/v1/audit/export" filter={filter} />}
    >
      <Filters filter={filter} problem={problem} />
      {problem || items.length === 0 ? (
        <EmptyState icon={ScrollText} title="No events match" />
      ) : (
        <Rows>
          {items.map((event) => (
            <EventRow key={event.id} event={event} />
          ))}
        </Rows>
      )}
      {!problem && <Pager path="/audit" query={query} nextCursor={nextCursor} />}
    </Page>
  );
}

import { UsersRound } from "lucide-react";
import { ButtonLink } from "@/app/_components/button";
import { EmptyState } from "@/app/_components/structure";
import { atLeast } from "@/lib/core/access/permissions";
import { listTeams } from "@/lib/services/identity/teams/teams";
import type { Context } from "@/lib/services/platform/context";

export async function publishingTeams(ctx: Context): Promise<string[]> {
  const { items } = await listTeams(ctx);
  return items.filter(({ role }) => atLeast(role, "publisher")).map(({ slug }) => slug);
}

export function NoTeam() {
  return (
    <EmptyState
      icon={UsersRound}
      title="You publish in no team yet"
      actions={
        <ButtonLink variant="primary" href="/teams/new">
          New team
        </ButtonLink>
      }
    >
      Make a team of your own, or ask a team's owner for the publisher role.
    </EmptyState>
  );
}

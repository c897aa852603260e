import { Plus, UsersRound } from "lucide-react";
import { Avatar } from "@/app/_components/avatar";
import { Badge } from "@/app/_components/badge";
import { ButtonLink } from "@/app/_components/button";
import { Link } from "@/app/_components/link";
import { ROW_LINK } from "@/app/_components/package/package-list";
import { EmptyState, Page } from "@/app/_components/structure";
import { load } from "@/app/_http/page";
import { listTeams } from "@/lib/services/identity/teams/teams";

export const metadata = { title: "Teams" };

export default async function Teams() {
  const { items } = await load("/teams", listTeams);
  const newTeam = (
    <ButtonLink variant="primary" href="/teams/new">
      <Plus /> New team
    </ButtonLink>
  );
  return (
    <Page
      title="Teams"
      lead="A team owns packages, and says who may publish and approve them."
      actions={items.length > 0 && newTeam}
    >
      {items.length === 0 ? (
        <EmptyState icon={UsersRound} title="You are in no team yet" actions={newTeam}>
          Make one, or ask a team's owner for an invitation link.
        </EmptyState>
      ) : (
        <ul className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
          {items.map(({ slug, description, role }) => (
            <li key={slug} className="card relative space-y-3 p-5 hover:border-edge">
              <div className="flex items-center gap-3">
                <Avatar name={slug} />
                <Link
                  href={`/teams/${slug}`}
                  className={`min-w-0 flex-1 font-mono font-semibold ${ROW_LINK}`}
                >
                  {slug}
                </Link>
                <Badge>{role}</Badge>
              </div>
              {description && <p className="text-sm text-muted">{description}</p>}
            </li>
          ))}
        </ul>
      )}
    </Page>
  );
}

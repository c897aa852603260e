import { Avatar } from "@/app/_components/avatar";
import { Badge } from "@/app/_components/badge";
import { SelectField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { capitalised } from "@/app/_components/format";
import { PagedRows } from "@/app/_components/paged-rows";
import { Disclosure, Rows, Section } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import type { Query } from "@/lib/api/url";
import { ROLES } from "@/lib/core/access/permissions";
import type { listInvitations } from "@/lib/services/identity/teams/invitations";
import type { listMembers } from "@/lib/services/identity/teams/members";
import { changeRoleAction, inviteAction, removeMemberAction, withdrawInvitationAction } from "../actions";
import { InviteForm } from "./invite-form";

type Member = Awaited<ReturnType<typeof listMembers>>["items"][number];
type Invitation = Awaited<ReturnType<typeof listInvitations>>["items"][number];

interface Viewer {
  readonly team: string;
  readonly viewerId?: string;
  readonly manages: boolean;
}

function MemberRow({
  member: { id, kind, name, email, role, groupRole, suspended },
  team,
  viewerId,
  manages,
}: Viewer & { member: Member }) {
  const isViewer = id === viewerId;
  const summary = (
    <span className="flex min-w-0 flex-1 items-center gap-2.5">
      <Avatar name={name} />
      <span className="min-w-0 flex-1 text-sm font-medium">
        {name} {isViewer && <span className="font-normal text-muted">(you)</span>}
        <span className="block text-xs font-normal text-muted">
          {[
            kind === "service" ? "Service account" : email,
            role === groupRole && "from a group",
            suspended && "suspended",
          ]
            .filter(Boolean)
            .join(" · ")}
        </span>
      </span>
      <Badge>{role}</Badge>
    </span>
  );
  if (!manages && !isViewer) return <li className="flex py-3 pr-3 pl-8.5">{summary}</li>;
  return (
    <li className="px-3 py-2">
      <Disclosure summary={summary}>
        {manages && (
          <ActionForm action={changeRoleAction.bind(null, team, id)} done="Role saved." className="space-y-2">
            <div className="grid grid-cols-[minmax(0,1fr)_auto] items-end gap-2">
              <SelectField name="role" label={`Role of ${name}`} defaultValue={role}>
                {ROLES.map((each) => (
                  <option key={each} value={each}>
                    {capitalised(each)}
                  </option>
                ))}
              </SelectField>
              <Submit variant="secondary">Save</Submit>
            </div>
          </ActionForm>
        )}
        <ActionForm
          action={removeMemberAction.bind(null, team, id)}
          confirm={isViewer ? `Leave ${team}?` : `Remove ${name} from ${team}?`}
          className="space-y-2 pb-2"
        >
          <Submit small variant="danger">
            {isViewer ? "Leave the team" : "Remove from the team"}
          </Submit>
        </ActionForm>
      </Disclosure>
    </li>
  );
}

export function Members({
  members,
  query,
  ...viewer
}: Viewer & { members: readonly Member[]; query: Query }) {
  return (
    <Section id="members" title="Members" count={members.length}>
      <PagedRows items={members} query={query} name="members">
        {(member) => <MemberRow key={member.id} member={member} {...viewer} />}
      </PagedRows>
    </Section>
  );
}

export function Invitations({ team, invitations }: { team: string; invitations: readonly Invitation[] }) {
  return (
    <Section id="invite" title="Invite a colleague">
      <InviteForm action={inviteAction.bind(null, team)} />
      {invitations.length > 0 && (
        <Rows>
          {invitations.map(({ id, email, role, expiresAt }) => (
            <li key={id} className="flex items-center gap-2 py-2 pr-2 pl-4 text-sm">
              <p className="min-w-0 flex-1">
                {email ?? "Anyone with the link"}
                <span className="block text-xs text-muted">
                  {role} · expires <Time at={expiresAt} />
                </span>
              </p>
              <ActionForm action={withdrawInvitationAction.bind(null, team, id)}>
                <Submit small variant="quiet">
                  Withdraw
                </Submit>
              </ActionForm>
            </li>
          ))}
        </Rows>
      )}
    </Section>
  );
}

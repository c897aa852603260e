import { Avatar } from "@/app/_components/avatar";
import { Badge } from "@/app/_components/badge";
import { SelectField, TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { capitalised } from "@/app/_components/format";
import { Options } from "@/app/_components/options";
import { PagedRows } from "@/app/_components/paged-rows";
import { PostButton } from "@/app/_components/post-button";
import { Disclosure, Rows, Section } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import type { Query } from "@/lib/api/url";
import { SERVICE_ROLES } from "@/lib/core/access/identity";
import { ROLES } from "@/lib/core/access/permissions";
import { counted } from "@/lib/core/text/counted";
import type { listInvitations } from "@/lib/services/identity/teams/invitations";
import type { listMembers } from "@/lib/services/identity/teams/members";
import {
  addMemberAction,
  changeRoleAction,
  inviteAction,
  removeMemberAction,
  withdrawInvitationAction,
} from "../actions";
import { InviteForm } from "./invite-form";

type Member = Awaited<ReturnType<typeof listMembers>>["items"][number];
type Invitation = Awaited<ReturnType<typeof listInvitations>>["items"][number];

interface Viewer {
  readonly team: string;
  readonly viewerId?: string;
  readonly manages: boolean;
}

function MemberRow({
  member: { id, kind, name, email, role, groupRole, suspended, serviceTokensMade },
  team,
  viewerId,
  manages,
}: Viewer & { member: Member }) {
  const isViewer = id === viewerId;
  const aboutTokens =
    serviceTokensMade > 0
      ? ` ${counted(serviceTokensMade, "service token")} that ${isViewer ? "you" : "they"} made will keep working, until replaced under Service accounts.`
      : "";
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
              <SelectField
                name="role"
                label={`Role of ${name}`}
                defaultValue={role}
                hint={kind === "service" && "Its existing tokens follow the role."}
              >
                <Options values={kind === "service" ? SERVICE_ROLES : ROLES} label={capitalised} />
              </SelectField>
              <Submit variant="secondary">Save</Submit>
            </div>
          </ActionForm>
        )}
        <ActionForm
          action={removeMemberAction.bind(null, team, id)}
          confirm={(isViewer ? `Leave ${team}?` : `Remove ${name} from ${team}?`) + aboutTokens}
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
          {invitations.map(({ id, email, role, expiresAt, works }) => (
            <li key={id} className="flex items-center gap-2 py-2 pr-2 pl-4 text-sm">
              <p className="min-w-0 flex-1">
                {email ?? "Anyone with the link"}
                <span className="block text-xs text-muted">
                  {role} ·{" "}
                  {works ? (
                    <>
                      expires <Time at={expiresAt} />
                    </>
                  ) : (
                    "no longer works, since its maker is not an owner"
                  )}
                </span>
              </p>
              <PostButton action={withdrawInvitationAction.bind(null, team, id)} variant="quiet">
                Withdraw
              </PostButton>
            </li>
          ))}
        </Rows>
      )}
    </Section>
  );
}

/** For admins. */
export function AddMember({ team, lacksOwner }: { team: string; lacksOwner: boolean }) {
  return (
    <Disclosure summary="Add someone who has an account" open={lacksOwner}>
      <ActionForm action={addMemberAction.bind(null, team)} done="Added.">
        <TextField
          name="email"
          label="Their address"
          hint="Check under People that the account is theirs. Anyone can type an address that nobody has confirmed."
          type="email"
          autoComplete="off"
          required
        />
        <SelectField name="role" label="Their role" defaultValue={lacksOwner ? "owner" : "reader"}>
          <Options values={ROLES} label={capitalised} />
        </SelectField>
        <Submit variant="secondary">Add to the team</Submit>
      </ActionForm>
    </Disclosure>
  );
}

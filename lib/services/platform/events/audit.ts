import type { Transaction } from "@/db/client";
import { auditEvents } from "@/db/schema/hub";
import type { Context } from "../context";

/** Every audited action, by what it acts on. */
interface Actions {
  hub: "set_up" | "settings_changed" | "jobs_retried" | "policy_changed";
  user: "signed_in" | "password_changed" | "changed";
  token: "created" | "revoked";
  team: "created" | "changed" | "policy_changed";
  invitation: "created" | "accepted" | "withdrawn";
  member: "role_changed" | "removed";
  package: "visibility_changed" | "origin_changed" | "deprecated" | "undeprecated";
  version:
    | "submitted"
    | "secrets_marked"
    | "notes_changed"
    | "commented"
    | "thread_changed"
    | "scanned"
    | "approval_added"
    | "approvals_lapsed"
    | "endorsed"
    | "changes_requested"
    | "purged"
    | "approved"
    | "losses_accepted"
    | "rejected"
    | "yanked"
    | "unyanked"
    | "revoked"
    | "verified";
  feedback: "sent" | "closed";
  finding: "accepted" | "reopened";
  bundle: "replaced" | "held" | "released";
  tag: "moved" | "removed";
  collection: "created" | "changed" | "promoted" | "deleted";
  key: "created" | "rotated" | "revoked";
  person:
    | "created"
    | "connected"
    | "disconnected"
    | "claimed"
    | "suspended"
    | "reinstated"
    | "offboarded"
    | "reset_link_made"
    | "recovered";
  access: "granted" | "changed" | "ended";
  mapping: "created" | "removed";
  service_account: "created" | "removed";
  scim_token: "created" | "revoked";
  scim_group: "created" | "changed" | "deleted";
  audit: "exported";
  source: "created" | "changed" | "removed" | "push_secret_made";
  webhook: "created" | "changed" | "removed" | "secret_rotated";
  mail: "preferences_changed";
}

export type AuditAction = { [Noun in keyof Actions]: `${Noun}.${Actions[Noun]}` }[keyof Actions];

export interface AuditRecord {
  /** What was acted on, as people name it: `team/name@1.0.0`, an email address. */
  readonly subject: string;
  /** Lets that team's owners read the event. */
  readonly teamId?: string;
  /** Who acted, where the request is not yet signed in. */
  readonly actorId?: string;
  readonly details?: Record<string, unknown>;
}

export type Cause = Pick<Context, "actor" | "address" | "via">;

/** Takes a transaction, so that a change and its event commit together or not at all. */
export async function audit(tx: Transaction, ctx: Cause, action: AuditAction, record: AuditRecord) {
  const credential = ctx.actor?.credential;
  const digest = record.details?.digest;
  await tx.insert(auditEvents).values({
    action,
    actorId: record.actorId ?? ctx.actor?.id,
    credential: credential?.kind === "token" ? `token:${credential.id}` : (credential?.kind ?? ctx.via),
    address: ctx.address,
    teamId: record.teamId,
    subject: record.subject,
    digest: typeof digest === "string" ? digest : undefined,
    details: record.details ?? {},
  });
}

import type { AuditEvent } from "@/lib/services/operations/audit/list";
import type { AuditAction } from "@/lib/services/platform/events/audit";

/** Each stands between who acted and the event's subject. */
const PHRASES: Partial<Record<AuditAction, string>> = {
  "hub.set_up": "set up the hub as",
  "hub.settings_changed": "changed the settings of the",
  "hub.jobs_retried": "retried the failed jobs of the",
  "user.signed_in": "signed in as",
  "user.password_changed": "changed the password of",
  "user.changed": "changed the account",
  "invitation.created": "made an invitation for",
  "invitation.accepted": "accepted an invitation as",
  "invitation.withdrawn": "withdrew an invitation for",
  "member.role_changed": "changed the role of",
  "package.visibility_changed": "changed who can see",
  "package.origin_changed": "confirmed a new origin for",
  "version.losses_accepted": "accepted lost restrictions in",
  "version.unyanked": "restored version",
  "bundle.replaced": "replaced a bundle of",
  "bundle.held": "held a new bundle of",
  "bundle.released": "released a held bundle of",
  "version.approval_added": "added an approval to",
  "version.approvals_lapsed": "found that earlier approvals had lapsed on",
  "person.created": "made an account for",
  "person.connected": "connected single sign-on to",
  "person.disconnected": "disconnected single sign-on from",
  "person.claimed": "proved the address of, and ended the earlier credentials of,",
  "person.reset_link_made": "made a password reset link for",
  "person.recovered": "made an admin, with a password reset link, of",
  "access.granted": "gave a role through a group to",
  "access.changed": "changed through a group the role of",
  "access.ended": "ended the role that a group gave to",
  "mapping.created": "mapped the group",
  "mapping.removed": "removed a mapping of the group",
  "audit.exported": "exported the audit log as",
  "source.created": "added the git source",
  "source.push_secret_made": "made a push secret for",
  "webhook.secret_rotated": "replaced the signing secret of",
  "mail.preferences_changed": "changed which mail goes to",
  "key.created": "made a pull key for",
  "key.rotated": "rotated a pull key for",
  "key.revoked": "revoked a pull key for",
};

/** An action without a phrase reads well enough turned round: `team.created` is "created team". */
export function phraseOf(action: string): string {
  const [noun, verb = ""] = action.split(".");
  return PHRASES[action as AuditAction] ?? `${verb} ${noun}`.replaceAll("_", " ").replace("scim", "SCIM");
}

export function whoIn({ actor, credential }: AuditEvent): string {
  if (actor) return actor.name;
  if (credential?.startsWith("scim:")) return "The identity provider";
  return credential === "operator" ? "The hub's operator" : "The hub";
}

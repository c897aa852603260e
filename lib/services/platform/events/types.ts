import type { WebhookEvent } from "@/lib/core/publishing/notifications";
import {
  collection,
  type Entity,
  hub,
  keyOfCollection,
  labelled,
  pkg,
  revokedToken,
  team,
  user,
  type VersionSubject,
  version,
} from "./entities";
import {
  type Notices,
  ofAnswer,
  ofApproval,
  ofAskingAgain,
  ofComment,
  ofDecision,
  ofFeedback,
  ofSuperseding,
  ofWithdrawal,
} from "./notices";

/**
 * What delivery must read again. When in doubt, use `invalidate`, which is always right and only costs time.
 * - `keep`: nothing.
 * - `subject`: what it read of the event's package, collection, team or account. The verb changes no other.
 * - `can_wait`: as `subject`, but a busy hub may serve the earlier catalog for a while. Never for what takes anything back.
 * - `credentials`: every token and key, with its owner's roles.
 * - `invalidate`: everything that it read from the database.
 * - `erase`: also file contents, which otherwise outlive a change.
 */
export type CacheEffect = "keep" | "subject" | "can_wait" | "credentials" | "invalidate" | "erase";

interface Audience<Subject> {
  readonly inbox: Notices<Subject> | null;
  /** The event that webhooks and mail report it as. */
  readonly webhook: WebhookEvent | null;
}

export interface EventRule<Subject> {
  readonly entityOf: (subject: Subject) => Entity;
  /** What the audit page says between the actor and the entity's label. Null where no audit row is written. */
  readonly phrase: string | null;
  readonly caches: CacheEffect;
  readonly audience: Audience<Subject> | null;
}

/** Only an event about a version has an audience, since inboxes and webhooks list versions. */
function event<Subject>(
  entityOf: EventRule<Subject>["entityOf"],
  phrase: string | null,
  caches: CacheEffect,
  audience: (Audience<Subject> & (Subject extends VersionSubject ? unknown : never)) | null,
): EventRule<Subject> {
  return { entityOf, phrase, caches, audience };
}

const NOT_AUDITED = null;
const NOBODY = null;

const token = labelled("token");
const invitation = labelled("invitation");
const mapping = labelled("mapping");
const scimToken = labelled("scim_token");
const scimGroup = labelled("scim_group");
const source = labelled("source");
const trustedPublisher = labelled("trusted_publisher");
const webhook = labelled("webhook");

/** Everything that can happen, and what follows from it. A key is the audit log's `action`, so it never changes. */
export const EVENTS = {
  "hub.set_up": event(user, "set up the hub as", "keep", NOBODY),
  "hub.settings_changed": event(hub, "changed the settings of the", "invalidate", NOBODY),
  "hub.policy_changed": event(hub, "changed the review policy of the", "invalidate", NOBODY),
  "hub.jobs_retried": event(hub, "retried the failed jobs of the", "keep", NOBODY),
  "hub.signing_key_rotated": event(hub, "rotated the signing key of the", "keep", NOBODY),
  "audit.exported": event(labelled("export"), "exported the audit log as", "keep", NOBODY),

  "user.signed_in": event(user, "signed in as", "keep", NOBODY),
  "user.password_changed": event(user, "changed the password of", "keep", NOBODY),
  "user.changed": event(user, "changed the account", "subject", NOBODY),
  "mail.preferences_changed": event(user, "changed which mail goes to", "keep", NOBODY),
  "person.created": event(user, "made an account for", "subject", NOBODY),
  "person.connected": event(user, "connected single sign-on to", "subject", NOBODY),
  "person.disconnected": event(user, "disconnected single sign-on from", "credentials", NOBODY),
  "person.claimed": event(user, "proved the address and ended the credentials of", "credentials", NOBODY),
  "person.suspended": event(user, "suspended", "credentials", NOBODY),
  "person.reinstated": event(user, "reinstated", "credentials", NOBODY),
  "person.offboarded": event(user, "offboarded", "credentials", NOBODY),
  "person.reset_link_made": event(user, "made a password reset link for", "keep", NOBODY),
  "person.recovered": event(user, "restored admin access for", "credentials", NOBODY),
  "token.created": event(token, "created token", "keep", NOBODY),
  "token.revoked": event(revokedToken, "revoked token", "subject", NOBODY),

  "access.granted": event(user, "gave a role through a group to", "subject", NOBODY),
  "access.changed": event(user, "changed through a group the role of", "subject", NOBODY),
  "access.ended": event(user, "ended the role that a group gave to", "subject", NOBODY),
  "mapping.created": event(mapping, "mapped the group", "credentials", NOBODY),
  "mapping.removed": event(mapping, "removed a mapping of the group", "credentials", NOBODY),
  "scim_token.created": event(scimToken, "created SCIM token", "keep", NOBODY),
  "scim_token.revoked": event(scimToken, "revoked SCIM token", "keep", NOBODY),
  "scim_group.created": event(scimGroup, "created SCIM group", "credentials", NOBODY),
  "scim_group.changed": event(scimGroup, "changed SCIM group", "credentials", NOBODY),
  "scim_group.deleted": event(scimGroup, "deleted SCIM group", "credentials", NOBODY),

  // Its maker becomes its owner.
  "team.created": event(team, "created team", "credentials", NOBODY),
  "team.changed": event(team, "changed team", "keep", NOBODY),
  "team.renamed": event(team, "renamed a team to", "invalidate", NOBODY),
  "team.deleted": event(team, "deleted team", "invalidate", NOBODY),
  "team.use_counts_switched": event(team, "turned use counts on or off for", "invalidate", NOBODY),
  "team.policy_changed": event(team, "changed the review policy of", "subject", NOBODY),
  "invitation.created": event(invitation, "made an invitation for", "keep", NOBODY),
  "invitation.withdrawn": event(invitation, "withdrew an invitation for", "keep", NOBODY),
  "invitation.accepted": event(invitation, "accepted an invitation as", "credentials", NOBODY),
  "member.added": event(user, "added member", "subject", NOBODY),
  "member.role_changed": event(user, "changed the role of", "subject", NOBODY),
  "member.removed": event(user, "removed member", "subject", NOBODY),
  "service_account.created": event(user, "created service account", "keep", NOBODY),
  "service_account.removed": event(user, "removed service account", "credentials", NOBODY),
  "trusted_publisher.added": event(trustedPublisher, "trusted the workflow", "keep", NOBODY),
  "trusted_publisher.removed": event(trustedPublisher, "stopped trusting the workflow", "keep", NOBODY),
  "trusted_publisher.used": event(trustedPublisher, "got a token for a run of", "keep", NOBODY),

  "package.visibility_changed": event(pkg, "changed who can see", "subject", NOBODY),
  "package.renamed": event(pkg, "renamed a package to", "invalidate", NOBODY),
  "package.offered": event(pkg, "asked another team to take", "keep", NOBODY),
  "package.offer_ended": event(pkg, "ended the offer to another team of", "keep", NOBODY),
  "package.moved_out": event(pkg, "moved to another team", "invalidate", NOBODY),
  "package.moved_in": event(pkg, "moved from another team", "invalidate", NOBODY),
  "package.unshared": event(pkg, "ended the former teams' access to", "invalidate", NOBODY),
  "package.archived": event(pkg, "archived package", "keep", NOBODY),
  "package.unarchived": event(pkg, "brought back package", "keep", NOBODY),
  "package.deleted": event(pkg, "deleted package", "erase", NOBODY),
  "package.origin_changed": event(pkg, "confirmed a new origin for", "keep", NOBODY),
  "package.deprecated": event(pkg, "deprecated package", "can_wait", NOBODY),
  "package.undeprecated": event(pkg, "undeprecated package", "can_wait", NOBODY),
  "package.restrictions_left_out": event(
    pkg,
    "accepted an install without a guard or rule of",
    "keep",
    NOBODY,
  ),
  "tag.moved": event(pkg, "moved a tag of", "subject", NOBODY),
  "tag.removed": event(pkg, "removed a tag of", "subject", NOBODY),

  "version.submitted": event(version, "submitted version", "keep", {
    inbox: null,
    webhook: "review.requested",
  }),
  "version.asked_again": event(version, "asked again for a review of", "keep", {
    inbox: ofAskingAgain,
    webhook: "review.requested",
  }),
  "version.superseded": event(version, "superseded version", "keep", { inbox: ofSuperseding, webhook: null }),
  "version.withdrawn": event(version, "withdrew version", "can_wait", {
    inbox: ofWithdrawal,
    webhook: null,
  }),
  "version.secrets_marked": event(version, "marked secrets as examples in", "keep", NOBODY),
  "version.notes_changed": event(version, "changed the release notes of", "keep", NOBODY),
  "version.commented": event(version, "commented on", "keep", { inbox: ofComment, webhook: null }),
  "version.thread_changed": event(version, "resolved or reopened a thread on", "keep", NOBODY),
  "version.scanned": event(version, "attached a scan to", "keep", NOBODY),
  "version.evaluated": event(version, "reported an evaluation of", "keep", NOBODY),
  "version.verified": event(version, "reported a harness's test of", "keep", NOBODY),
  "finding.accepted": event(version, "accepted a finding in", "keep", NOBODY),
  "finding.reopened": event(version, "reopened a finding in", "keep", NOBODY),
  "feedback.sent": event(version, "sent feedback on", "keep", { inbox: ofFeedback, webhook: null }),
  "feedback.closed": event(version, "closed feedback on", "keep", { inbox: ofAnswer, webhook: null }),

  "version.approval_added": event(version, "added an approval to", "can_wait", NOBODY),
  // Approving again records each approver's present role, which can be what a policy was waiting for.
  "version.approval_repeated": event(version, NOT_AUDITED, "can_wait", NOBODY),
  "version.approvals_lapsed": event(version, "removed expired approvals from", "subject", NOBODY),
  "version.losses_accepted": event(version, "accepted lost restrictions in", "can_wait", NOBODY),
  "version.acceptances_carried": event(version, "carried accepted losses over to", "can_wait", NOBODY),
  "version.acceptances_withdrawn": event(version, "took back accepted losses in", "subject", NOBODY),
  "version.endorsed": event(version, "endorsed version", "can_wait", NOBODY),
  "version.approved": event(version, "approved version", "can_wait", {
    inbox: ofApproval,
    webhook: "version.approved",
  }),
  "version.changes_requested": event(version, "asked for changes to", "can_wait", {
    inbox: ofDecision("changes_requested"),
    webhook: "version.changes_requested",
  }),
  "version.rejected": event(version, "rejected version", "can_wait", {
    inbox: ofDecision("rejected"),
    webhook: "version.rejected",
  }),
  "version.revoked": event(version, "revoked version", "subject", {
    inbox: ofDecision("revoked"),
    webhook: "version.revoked",
  }),
  "version.yanked": event(version, "yanked version", "subject", {
    inbox: null,
    webhook: "version.yanked",
  }),
  "version.unyanked": event(version, "restored version", "subject", NOBODY),
  "version.purged": event(version, "purged version", "erase", NOBODY),

  "version.reanalysed": event(version, NOT_AUDITED, "subject", NOBODY),
  "bundle.rechecked": event(version, NOT_AUDITED, "subject", NOBODY),
  "bundle.repacked": event(hub, NOT_AUDITED, "invalidate", NOBODY),
  "bundle.replaced": event(version, "replaced a bundle of", "subject", NOBODY),
  "bundle.held": event(version, "held a new bundle of", "subject", NOBODY),
  "version.released_after_upgrade": event(version, "released after an upgrade", "subject", NOBODY),
  "bundle.released": event(version, "released a held bundle of", "subject", NOBODY),

  "collection.created": event(collection, "created collection", "subject", NOBODY),
  "collection.changed": event(collection, "changed collection", "subject", NOBODY),
  "collection.restrictions_left_out": event(
    collection,
    "accepted leaving out a guard or rule in",
    "subject",
    NOBODY,
  ),
  "collection.promoted": event(collection, "promoted entries to", "subject", NOBODY),
  "collection.restored": event(collection, "went back to earlier entries of", "subject", NOBODY),
  "collection.deleted": event(collection, "deleted collection", "subject", NOBODY),
  // A replica that has already seen a recall must learn that this name needs emptying.
  "catalog.name_added": event(labelled("collection"), NOT_AUDITED, "subject", NOBODY),
  "key.created": event(collection, "made a pull key for", "keep", NOBODY),
  "key.rotated": event(keyOfCollection, "rotated a pull key for", "subject", NOBODY),
  "key.revoked": event(keyOfCollection, "revoked a pull key for", "subject", NOBODY),

  "mirror.created": event(collection, "added a mirror of", "keep", NOBODY),
  "mirror.changed": event(collection, "asked for a push to a mirror of", "keep", NOBODY),
  "mirror.removed": event(collection, "removed a mirror of", "keep", NOBODY),

  "source.created": event(source, "added the git source", "keep", NOBODY),
  "source.changed": event(source, "changed the git source", "keep", NOBODY),
  "source.removed": event(source, "removed the git source", "keep", NOBODY),
  "source.push_secret_made": event(source, "made a push secret for", "keep", NOBODY),
  "webhook.created": event(webhook, "created webhook", "keep", NOBODY),
  "webhook.changed": event(webhook, "changed webhook", "keep", NOBODY),
  "webhook.removed": event(webhook, "removed webhook", "keep", NOBODY),
  "webhook.secret_rotated": event(webhook, "replaced the signing secret of", "keep", NOBODY),
};

export type EventType = keyof typeof EVENTS;

/** What a verb passes to say what an event of this type is about. */
export type SubjectOf<Type extends EventType> = Parameters<(typeof EVENTS)[Type]["entityOf"]>[0];

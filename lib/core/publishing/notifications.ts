/** What the hub tells webhooks and mailboxes about. */
export const WEBHOOK_EVENTS = [
  "review.requested",
  "version.approved",
  "version.changes_requested",
  "version.rejected",
  "version.yanked",
  "version.revoked",
] as const;
export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number];

export const WEBHOOK_EVENT_LABELS: Readonly<Record<WebhookEvent, string>> = {
  "review.requested": "Waiting for review",
  "version.approved": "Approved",
  "version.changes_requested": "Changes requested",
  "version.rejected": "Rejected",
  "version.yanked": "Yanked",
  "version.revoked": "Recalled",
};

export const WEBHOOK_FORMATS = ["json", "slack"] as const;
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

/** The kinds of mail that a person can turn off. */
export const MAIL_TOPICS = ["reviewRequests", "decisions", "newVersions", "recalls"] as const;
export type MailTopic = (typeof MAIL_TOPICS)[number];

ALTER TABLE "versions" ADD COLUMN "licenses" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "versions" ADD COLUMN "warning_count" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "versions" ADD COLUMN "superseded_by" text;--> statement-breakpoint
ALTER TABLE "comments" ADD COLUMN "verdict" text;--> statement-breakpoint
ALTER TABLE "comments" ADD COLUMN "shown_to" uuid[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
INSERT INTO "comments" ("id", "version_id", "body", "author_id", "created_at", "verdict")
SELECT gen_random_uuid(), "id", "state_reason", "state_changed_by", coalesce("state_changed_at", "submitted_at"), "state"
FROM "versions"
WHERE "state" IN ('changes_requested', 'rejected') AND "state_reason" IS NOT NULL AND "state_changed_by" IS NOT NULL;

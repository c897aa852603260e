ALTER TABLE "inventory" ADD COLUMN "mentioned_hosts" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "inventory" ADD COLUMN "not_followed" text[];
ALTER TABLE "pull_keys" ADD COLUMN "rotated_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "pull_keys" ADD COLUMN "former_expiry" timestamp with time zone;
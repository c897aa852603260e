ALTER TABLE "evidence" DROP CONSTRAINT "evidence_bundle_digest_trees_digest_fk";
--> statement-breakpoint
ALTER TABLE "evidence" ADD COLUMN "unstored" json;--> statement-breakpoint
ALTER TABLE "evidence" ADD COLUMN "checks" json DEFAULT '[]'::json NOT NULL;
CREATE TABLE "collection_states" (
	"id" bigserial PRIMARY KEY NOT NULL,
	"collection_id" uuid NOT NULL,
	"at" timestamp with time zone DEFAULT now() NOT NULL,
	"changed_by" uuid,
	"cause" json NOT NULL,
	"entries" json NOT NULL
);
--> statement-breakpoint
DROP INDEX "bundles_version_id_target_form_status_index";--> statement-breakpoint
ALTER TABLE "teams" ADD COLUMN "harnesses" json;--> statement-breakpoint
ALTER TABLE "collection_entries" ADD COLUMN "selection" json DEFAULT '{}'::json NOT NULL;--> statement-breakpoint
ALTER TABLE "collections" ADD COLUMN "copied_from" uuid;--> statement-breakpoint
ALTER TABLE "hub_settings" ADD COLUMN "harnesses" json;--> statement-breakpoint
ALTER TABLE "acceptances" ADD COLUMN "carried_from" uuid;--> statement-breakpoint
ALTER TABLE "bundles" ADD COLUMN "without" json DEFAULT '[]'::json NOT NULL;--> statement-breakpoint
ALTER TABLE "bundles" ADD COLUMN "variant" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "bundles" ADD COLUMN "components" json;--> statement-breakpoint
ALTER TABLE "versions" ADD COLUMN "held_by_upgrade" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "collection_states" ADD CONSTRAINT "collection_states_collection_id_collections_id_fk" FOREIGN KEY ("collection_id") REFERENCES "public"."collections"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "collection_states" ADD CONSTRAINT "collection_states_changed_by_users_id_fk" FOREIGN KEY ("changed_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "collection_states_collection_id_id_index" ON "collection_states" USING btree ("collection_id","id");--> statement-breakpoint
ALTER TABLE "collections" ADD CONSTRAINT "collections_copied_from_collections_id_fk" FOREIGN KEY ("copied_from") REFERENCES "public"."collections"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "acceptances" ADD CONSTRAINT "acceptances_carried_from_versions_id_fk" FOREIGN KEY ("carried_from") REFERENCES "public"."versions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "bundles_one_each" ON "bundles" USING btree ("version_id","target","form","variant","status") WHERE "bundles"."status" <> 'superseded';--> statement-breakpoint
-- What these versions' losses withhold today stays withheld, until a reviewer releases them.
UPDATE "versions" SET "held_by_upgrade" = true
WHERE "state" IN ('approved', 'yanked') AND (
	EXISTS (SELECT FROM "analyses" WHERE "version_id" = "versions"."id" AND "analysis"::text LIKE '%"weakens":true%')
	OR EXISTS (SELECT FROM "bundles" WHERE "version_id" = "versions"."id" AND "losses"::text <> '[]')
);--> statement-breakpoint
INSERT INTO "collection_states" ("collection_id", "cause", "entries")
SELECT "collection_id", '{"action":"began"}', json_agg(
	json_build_object('packageId', "package_id", 'kind', "kind", 'value', "value", 'selection', '{}'::json)
	ORDER BY "added_at"
)
FROM "collection_entries" GROUP BY "collection_id";

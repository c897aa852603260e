CREATE TABLE "former_slugs" (
	"slug" text PRIMARY KEY NOT NULL,
	"team_id" uuid NOT NULL
);
--> statement-breakpoint
CREATE TABLE "former_names" (
	"team_id" uuid NOT NULL,
	"name" text NOT NULL,
	"package_id" uuid,
	CONSTRAINT "former_names_team_id_name_pk" PRIMARY KEY("team_id","name")
);
--> statement-breakpoint
ALTER TABLE "teams" ADD COLUMN "count_uses" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "teams" ADD COLUMN "deleted_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "collections" ADD COLUMN "marketplace" text;--> statement-breakpoint
ALTER TABLE "webhooks" ADD COLUMN "moved_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "packages" ADD COLUMN "archived_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "packages" ADD COLUMN "served_name" text;--> statement-breakpoint
ALTER TABLE "packages" ADD COLUMN "was_moved" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "packages" ADD COLUMN "shared_with" uuid[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "packages" ADD COLUMN "offered_to" uuid;--> statement-breakpoint
ALTER TABLE "versions" ADD COLUMN "approved_in" uuid;--> statement-breakpoint
ALTER TABLE "former_slugs" ADD CONSTRAINT "former_slugs_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "former_names" ADD CONSTRAINT "former_names_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "former_names" ADD CONSTRAINT "former_names_package_id_packages_id_fk" FOREIGN KEY ("package_id") REFERENCES "public"."packages"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "former_names_package_id_index" ON "former_names" USING btree ("package_id");--> statement-breakpoint
ALTER TABLE "packages" ADD CONSTRAINT "packages_offered_to_teams_id_fk" FOREIGN KEY ("offered_to") REFERENCES "public"."teams"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "versions" ADD CONSTRAINT "versions_approved_in_teams_id_fk" FOREIGN KEY ("approved_in") REFERENCES "public"."teams"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "packages_shared_with_index" ON "packages" USING gin ("shared_with");--> statement-breakpoint
CREATE INDEX "packages_offered_to_index" ON "packages" USING btree ("offered_to") WHERE "packages"."offered_to" is not null;--> statement-breakpoint
CREATE INDEX "packages_moved" ON "packages" USING btree ("team_id") WHERE "packages"."was_moved";
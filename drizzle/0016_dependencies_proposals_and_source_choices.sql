CREATE TABLE "dependencies" (
	"version_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"team_id" uuid,
	"name" text NOT NULL,
	"package_id" uuid,
	"range" text,
	CONSTRAINT "dependencies_version_id_position_pk" PRIMARY KEY("version_id","position")
);
--> statement-breakpoint
ALTER TABLE "feedback" ADD COLUMN "files" jsonb;--> statement-breakpoint
ALTER TABLE "feedback" ADD COLUMN "patch" text;--> statement-breakpoint
ALTER TABLE "feedback" ADD COLUMN "submitted_as" text;--> statement-breakpoint
ALTER TABLE "versions" ADD COLUMN "dependency_count" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "sources" ADD COLUMN "tidies" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "sources" ADD COLUMN "choices" json DEFAULT '{}'::json NOT NULL;--> statement-breakpoint
ALTER TABLE "sources" ADD COLUMN "new_packages" text DEFAULT 'submit' NOT NULL;--> statement-breakpoint
ALTER TABLE "dependencies" ADD CONSTRAINT "dependencies_version_id_versions_id_fk" FOREIGN KEY ("version_id") REFERENCES "public"."versions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "dependencies" ADD CONSTRAINT "dependencies_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "dependencies" ADD CONSTRAINT "dependencies_package_id_packages_id_fk" FOREIGN KEY ("package_id") REFERENCES "public"."packages"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "dependencies_package_id_index" ON "dependencies" USING btree ("package_id");--> statement-breakpoint
CREATE INDEX "dependencies_team_id_index" ON "dependencies" USING btree ("team_id");
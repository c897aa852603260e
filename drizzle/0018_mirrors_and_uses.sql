CREATE TABLE "evaluations" (
	"version_id" uuid NOT NULL,
	"format" text NOT NULL,
	"label" text NOT NULL,
	"results" json NOT NULL,
	"reported_by" uuid NOT NULL,
	"reported_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "evaluations_version_id_format_label_pk" PRIMARY KEY("version_id","format","label")
);
--> statement-breakpoint
CREATE TABLE "mirrors" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"collection_id" uuid NOT NULL,
	"target" text NOT NULL,
	"url" text NOT NULL,
	"branch" text NOT NULL,
	"sealed_credential" text,
	"pushed" json,
	"pushed_at" timestamp with time zone,
	"sent" json,
	"change" bigint,
	"overwrites" boolean DEFAULT false NOT NULL,
	"replaces_history" boolean DEFAULT false NOT NULL,
	"due_at" timestamp with time zone,
	"failures" integer DEFAULT 0 NOT NULL,
	"error" json,
	"revision" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "harness_pulls" (
	"bundle_id" uuid NOT NULL,
	"collection_id" uuid NOT NULL,
	"harness" text NOT NULL,
	"day" date NOT NULL,
	"count" integer NOT NULL,
	CONSTRAINT "harness_pulls_bundle_id_collection_id_harness_day_pk" PRIMARY KEY("bundle_id","collection_id","harness","day")
);
--> statement-breakpoint
CREATE TABLE "skill_uses" (
	"package_id" uuid NOT NULL,
	"skill" text NOT NULL,
	"collection_id" uuid NOT NULL,
	"harness" text NOT NULL,
	"day" date NOT NULL,
	"count" integer NOT NULL,
	CONSTRAINT "skill_uses_package_id_day_skill_collection_id_harness_pk" PRIMARY KEY("package_id","day","skill","collection_id","harness")
);
--> statement-breakpoint
ALTER TABLE "evaluations" ADD CONSTRAINT "evaluations_version_id_versions_id_fk" FOREIGN KEY ("version_id") REFERENCES "public"."versions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "evaluations" ADD CONSTRAINT "evaluations_reported_by_users_id_fk" FOREIGN KEY ("reported_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mirrors" ADD CONSTRAINT "mirrors_collection_id_collections_id_fk" FOREIGN KEY ("collection_id") REFERENCES "public"."collections"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "harness_pulls" ADD CONSTRAINT "harness_pulls_bundle_id_bundles_id_fk" FOREIGN KEY ("bundle_id") REFERENCES "public"."bundles"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "harness_pulls" ADD CONSTRAINT "harness_pulls_collection_id_collections_id_fk" FOREIGN KEY ("collection_id") REFERENCES "public"."collections"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "skill_uses" ADD CONSTRAINT "skill_uses_package_id_packages_id_fk" FOREIGN KEY ("package_id") REFERENCES "public"."packages"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "skill_uses" ADD CONSTRAINT "skill_uses_collection_id_collections_id_fk" FOREIGN KEY ("collection_id") REFERENCES "public"."collections"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "mirrors_collection_id_url_branch_index" ON "mirrors" USING btree ("collection_id","url","branch");--> statement-breakpoint
CREATE INDEX "skill_uses_collection_id_day_index" ON "skill_uses" USING btree ("collection_id","day");
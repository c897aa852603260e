CREATE TABLE "search_parts" (
	"package_id" uuid NOT NULL,
	"kind" text,
	"name" text NOT NULL,
	"title" "tsvector" NOT NULL,
	"about" "tsvector" NOT NULL
);
--> statement-breakpoint
-- Search works from these until each package has been analysed again.
INSERT INTO "search_parts" SELECT e."package_id", NULL, p."name", e."names", e."about" FROM "search_entries" e JOIN "packages" p ON p."id" = e."package_id";--> statement-breakpoint
DROP INDEX "search_entries_names_index";--> statement-breakpoint
DROP INDEX "search_entries_about_index";--> statement-breakpoint
ALTER TABLE "search_entries" ADD COLUMN "keywords" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "search_parts" ADD CONSTRAINT "search_parts_package_id_packages_id_fk" FOREIGN KEY ("package_id") REFERENCES "public"."packages"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "search_parts_package_id_index" ON "search_parts" USING btree ("package_id");--> statement-breakpoint
CREATE INDEX "search_parts_title_index" ON "search_parts" USING gin ("title") WITH (gin_pending_list_limit=256);--> statement-breakpoint
CREATE INDEX "search_parts_about_index" ON "search_parts" USING gin ("about") WITH (gin_pending_list_limit=256);--> statement-breakpoint
CREATE INDEX "packages_name_index" ON "packages" USING btree ("name");--> statement-breakpoint
CREATE INDEX "search_entries_keywords_index" ON "search_entries" USING gin ("keywords");--> statement-breakpoint
ALTER TABLE "search_entries" DROP COLUMN "own_name";--> statement-breakpoint
ALTER TABLE "search_entries" DROP COLUMN "names";--> statement-breakpoint
ALTER TABLE "search_entries" DROP COLUMN "about";
CREATE TABLE "receipts" (
	"id" bigserial PRIMARY KEY NOT NULL,
	"version_id" uuid NOT NULL,
	"digest" text NOT NULL,
	"kind" text NOT NULL,
	"endorsed_by" uuid,
	"key_id" text NOT NULL,
	"bundle" text NOT NULL,
	"signed_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "signing_keys" (
	"id" text PRIMARY KEY NOT NULL,
	"public_key" text NOT NULL,
	"sealed_private_key" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"retired_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "trusted_publishers" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"team_id" uuid NOT NULL,
	"account_id" uuid NOT NULL,
	"provider" text NOT NULL,
	"issuer" text NOT NULL,
	"repository" text NOT NULL,
	"owner_id" text,
	"workflow" text NOT NULL,
	"environment" text,
	"branch" text,
	"hub_url" text NOT NULL,
	"made_by" uuid NOT NULL,
	"made_with" uuid,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"last_used_at" timestamp with time zone
);
--> statement-breakpoint
ALTER TABLE "api_tokens" ADD COLUMN "ci_run" json;--> statement-breakpoint
ALTER TABLE "api_tokens" ADD COLUMN "id_token_hash" text;--> statement-breakpoint
ALTER TABLE "provenance" ADD COLUMN "via" text DEFAULT 'source' NOT NULL;--> statement-breakpoint
ALTER TABLE "provenance" ADD COLUMN "workflow" text;--> statement-breakpoint
ALTER TABLE "provenance" ADD COLUMN "run_url" text;--> statement-breakpoint
ALTER TABLE "provenance" ADD COLUMN "uncommitted" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "provenance" ADD COLUMN "upstream" json;--> statement-breakpoint
ALTER TABLE "sources" ADD COLUMN "trusted_keys" text;--> statement-breakpoint
ALTER TABLE "trusted_publishers" ADD CONSTRAINT "trusted_publishers_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trusted_publishers" ADD CONSTRAINT "trusted_publishers_account_id_users_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trusted_publishers" ADD CONSTRAINT "trusted_publishers_made_by_users_id_fk" FOREIGN KEY ("made_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "trusted_publishers" ADD CONSTRAINT "trusted_publishers_made_with_api_tokens_id_fk" FOREIGN KEY ("made_with") REFERENCES "public"."api_tokens"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "receipts_version_id_index" ON "receipts" USING btree ("version_id");--> statement-breakpoint
CREATE INDEX "receipts_digest_index" ON "receipts" USING btree ("digest");--> statement-breakpoint
CREATE UNIQUE INDEX "receipts_one_each" ON "receipts" USING btree ("version_id","kind") WHERE "receipts"."kind" <> 'endorsement';--> statement-breakpoint
CREATE UNIQUE INDEX "signing_keys_one_in_use" ON "signing_keys" USING btree ((true)) WHERE "signing_keys"."retired_at" is null;--> statement-breakpoint
CREATE INDEX "trusted_publishers_team_id_index" ON "trusted_publishers" USING btree ("team_id");--> statement-breakpoint
CREATE INDEX "trusted_publishers_issuer_index" ON "trusted_publishers" USING btree ("issuer");--> statement-breakpoint
ALTER TABLE "api_tokens" ADD CONSTRAINT "api_tokens_id_token_hash_unique" UNIQUE("id_token_hash");--> statement-breakpoint
CREATE FUNCTION "refuse_receipt_change"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'A receipt never changes.' USING ERRCODE = 'insufficient_privilege';
END
$$;--> statement-breakpoint
CREATE TRIGGER "receipts_never_change" BEFORE UPDATE ON "receipts"
  FOR EACH STATEMENT EXECUTE FUNCTION "refuse_receipt_change"();

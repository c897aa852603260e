ALTER TABLE "api_tokens" ADD COLUMN "made_with" uuid;--> statement-breakpoint
ALTER TABLE "invitations" ADD COLUMN "made_with" uuid;--> statement-breakpoint
ALTER TABLE "pull_keys" ADD COLUMN "made_with" uuid;--> statement-breakpoint
ALTER TABLE "password_resets" ADD COLUMN "made_with" uuid;--> statement-breakpoint
ALTER TABLE "scim_tokens" ADD COLUMN "made_with" uuid;--> statement-breakpoint
ALTER TABLE "api_tokens" ADD CONSTRAINT "api_tokens_made_with_api_tokens_id_fk" FOREIGN KEY ("made_with") REFERENCES "public"."api_tokens"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_made_with_api_tokens_id_fk" FOREIGN KEY ("made_with") REFERENCES "public"."api_tokens"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pull_keys" ADD CONSTRAINT "pull_keys_made_with_api_tokens_id_fk" FOREIGN KEY ("made_with") REFERENCES "public"."api_tokens"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "password_resets" ADD CONSTRAINT "password_resets_made_with_api_tokens_id_fk" FOREIGN KEY ("made_with") REFERENCES "public"."api_tokens"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scim_tokens" ADD CONSTRAINT "scim_tokens_made_with_api_tokens_id_fk" FOREIGN KEY ("made_with") REFERENCES "public"."api_tokens"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "api_tokens_made_with_index" ON "api_tokens" USING btree ("made_with");--> statement-breakpoint
CREATE INDEX "pull_keys_made_with_index" ON "pull_keys" USING btree ("made_with");
DROP TABLE "change_counter" CASCADE;--> statement-breakpoint
-- A replica of the first release would deliver components that a collection leaves out. It reads change_counter twice
-- a second, and stops delivering when it cannot. This puts the reason in its log.
CREATE FUNCTION refuse_first_release() RETURNS TABLE (id integer, count bigint, erased_at bigint) LANGUAGE plpgsql AS $$
BEGIN
	RAISE EXCEPTION 'This database was upgraded by a newer release of Skillcrib. Replace this replica with that release.';
END
$$;--> statement-breakpoint
CREATE VIEW change_counter AS SELECT * FROM refuse_first_release();

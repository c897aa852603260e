CREATE TABLE "change_log" (
	"number" bigint PRIMARY KEY NOT NULL,
	"concerns" json NOT NULL,
	"erased_at" bigint NOT NULL
);

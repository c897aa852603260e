import { expect, onTestFinished, test } from "vitest";
import { databaseOn } from "@/db/client";
import { applyMigrations, migrate } from "@/db/migrate";
import { createEmptyDatabase } from "@/test/postgres";
import { selectEvents } from "./list";

/** When the last migration without entities in the audit log was written. */
const BEFORE_ENTITIES = 1798203918925;

test("audit rows from before entities keep their team's name once it is deleted, and stay append-only", async () => {
  const { url, sql, drop } = await createEmptyDatabase();
  onTestFinished(drop);
  await sql.begin((tx) => applyMigrations(tx, "drizzle", BEFORE_ENTITIES));
  const [team] = await sql`insert into teams (slug) values ('acme') returning id`;
  await sql`
    insert into audit_events (action, team_id, subject, details)
    values ('team.created', ${team.id}, 'acme', '{}'), ('hub.jobs_retried', null, 'hub', '{"jobs": 2}')`;
  await expect(sql`delete from teams`).rejects.toThrow(/foreign key/);

  await migrate(url, "drizzle");
  await sql`delete from teams`;
  expect(await selectEvents(databaseOn(sql), undefined, undefined, 10)).toMatchObject([
    { action: "hub.jobs_retried", team: null, subject: "hub", details: { jobs: 2 } },
    { action: "team.created", team: "acme", subject: "acme", entityType: null, entityId: null },
  ]);
  await expect(sql`update audit_events set team_label = 'other'`).rejects.toThrow(/append-only/);
  await expect(sql`delete from audit_events`).rejects.toThrow(/append-only/);
});

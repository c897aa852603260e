import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { createToken } from "@/lib/services/identity/credentials/tokens";
import { addTeam, aTeam, skillNamed } from "@/test/hub";
import { exportAuditEvents } from "./export";
import { listAuditEvents } from "./list";

async function exported(person, query) {
  let text = "";
  for await (const chunk of (await person.does(exportAuditEvents, query)).chunks) text += chunk;
  return text;
}

test.each([
  "update audit_events set subject = 'other'",
  "delete from audit_events",
  "truncate audit_events",
  "truncate users cascade",
  "set local session_replication_role = replica; delete from audit_events",
])("the database refuses: %s", async (statement) => {
  const { sql } = await aTeam();
  await expect(sql.begin((tx) => tx.unsafe(statement))).rejects.toThrow(/append-only/);
});

test("each filter narrows the log", async () => {
  const { owner, reviewer, release } = await aTeam();
  const lint = await release(skillNamed("lint"));
  await release(skillNamed("lint-more"));
  const found = async (query) =>
    (await owner.does(listAuditEvents, query)).items.map((event) => `${event.action} ${event.subject}`);
  const ofLint = ["version.approved acme/lint@0.1.0", "version.submitted acme/lint@0.1.0"];

  expect(await found({ subject: "acme/lint" })).toEqual(ofLint);
  expect(await found({ digest: lint.digest })).toEqual(ofLint);
  expect(await found({ digest: lint.digest.slice(7, 19).toUpperCase() })).toEqual(ofLint);
  expect(await found({ action: "version" })).toHaveLength(4);
  expect(await found({ action: "vers%" })).toEqual([]);
  for (const actor of [reviewer.id, reviewer.email, "REVIEWER"]) {
    expect(await found({ actor, subject: "acme/lint" })).toEqual([ofLint[0]]);
  }

  const [{ at }] = (await owner.does(listAuditEvents, { action: "team.created" })).items;
  const day = at.toISOString().slice(0, 10);
  expect(await found({ action: "team", since: day, until: day })).toEqual(["team.created acme"]);
  expect(await found({ until: at.toISOString() })).toEqual([]);
  expect(await found({ since: "2999-01-01" })).toEqual([]);
  await expect(found({ since: "last week" })).rejects.toMatchObject({ details: { field: "since" } });
});

test("the first and last dates that can be written leave nothing out", async () => {
  const { owner } = await aTeam();
  const { items } = await owner.does(listAuditEvents, { since: "0000-01-01", until: "9999-12-31" });
  expect(items).toMatchObject([{ action: "team.created" }]);
});

test("an export holds every readable event once, across batches", async () => {
  const world = await aTeam();
  await addTeam(world, "other");
  await world.sql`
    insert into audit_events (action, team_id, subject, details)
    select 'team.changed', teams.id, slug, '{}' from teams, generate_series(1, 2100)`;
  const events = (await exported(world.owner, {}))
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(events).toHaveLength(2101);
  expect(new Set(events.map(({ id }) => id)).size).toBe(2101);
  expect(new Set(events.map(({ team }) => team))).toEqual(new Set(["acme"]));
  expect((await world.auditActions()).at(-1)).toBe("audit.exported");
});

test("CSV cells stay text", async () => {
  const { admin } = await aTeam();
  const formulas = ["=1+1", "+1", "-1", "@SUM(A1)", "＝1+1"];
  const plain = ['a,"b"\r\n=c', "Zoë 名前"];
  for (const name of [...formulas, ...plain]) await admin.does(createToken, { name });
  const rows = parse(await exported(admin, { format: "csv", action: "token" }), { bom: true, columns: true });
  expect(rows.map(({ subject }) => subject).reverse()).toEqual([
    ...formulas.map((name) => `'${name}`),
    ...plain,
  ]);
  expect(rows[0]).toMatchObject({ action: "token.created", actor_email: admin.email });
});

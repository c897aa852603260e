import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { copyCollection } from "@/lib/services/distribution/collections/create";
import { leaveOut } from "@/lib/services/distribution/collections/leave-out";
import { changeTeam } from "@/lib/services/identity/teams/teams";
import { searchPackages } from "@/lib/services/operations/search/search";
import { listSkillUses, usesInCollection, usesOfPackage } from "@/lib/services/operations/usage/uses";
import { ALL, aServedTeam, pluginNamed } from "@/test/delivery";

const SECRET = "the words of a private prompt";
const KIT = { team: "acme", name: "kit" };

const attributes = (values) =>
  Object.entries(values).map(([key, stringValue]) => ({ key, value: { stringValue } }));
const logs = (...records) => ({
  resourceLogs: [
    { scopeLogs: [{ logRecords: records.map((values) => ({ attributes: attributes(values) })) }] },
  ],
});

async function aCountingTeam() {
  const world = await aServedTeam();
  await world.release(pluginNamed("kit", { notes: "Take notes.", lint: "Lint." }));
  await world.release(pluginNamed("spare", { idle: "Wait." }));
  const turn = (countUses) => world.owner.does(changeTeam, "acme", { countUses });
  const send = async (path, body, client = world.client) =>
    (await client.get(path, { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) }))
      .status;
  async function counted() {
    await world.stop();
    return (await world.reader.does(listSkillUses, "acme")).items;
  }
  return { ...world, turn, send, counted };
}

test("uses count only while the team wants that, only for the collection's skills, and not by person", async () => {
  const { turn, send, counted, client, reader, sql } = await aCountingTeam();
  expect([
    await send("uses", { harness: "claude", skill: "notes" }),
    await client.json("uses/skills.json"),
  ]).toEqual([202, { skills: [] }]);
  expect(await reader.does(usesOfPackage, KIT)).toBeNull();
  await turn(true);
  for (const skill of ["notes", "kit:notes", "private", "__proto__"])
    expect(await send("uses", { harness: "claude", skill })).toBe(202);
  expect(await counted()).toEqual([{ package: "kit", skill: "notes", uses: 2 }]);
  expect(await reader.does(usesOfPackage, { ...KIT, name: "spare" })).toEqual([]);
  expect((await reader.does(searchPackages, { sort: "use" })).items[0].name).toBe("kit");
  expect([...(await sql`select last_used_at from pull_keys`)]).toEqual([{ last_used_at: null }]);
});

test("of a batch of telemetry, only the names of skills are kept", async () => {
  const { turn, send, counted, client, sql } = await aCountingTeam();
  await turn(true);
  const batch = logs(
    { "event.name": "user_prompt", prompt: SECRET },
    { "event.name": "codex.skill_invocation", "skill.name": "kit:lint", "turn.id": SECRET },
  );
  const zipped = await client.get("otlp/v1/logs", {
    method: "POST",
    body: gzipSync(JSON.stringify(batch)),
    headers: { "content-encoding": "gzip" },
  });
  expect([zipped.status, await zipped.json()]).toEqual([200, {}]);
  const event = {
    name: "github.copilot.skill.invoked",
    attributes: attributes({ "github.copilot.skill.name": "notes" }),
  };
  expect(
    await send("otlp/v1/traces", {
      resourceSpans: [{ scopeSpans: [{ spans: [{ name: SECRET, events: [event] }] }] }],
    }),
  ).toBe(200);
  expect(await send("otlp/v1/logs", { resourceLogs: [null, 7, { scopeLogs: "odd" }] })).toBe(200);
  const refused = await client.get("otlp/v1/logs", { method: "POST", body: `{"prompt": ${SECRET}` });
  expect([refused.status, await refused.text()]).toEqual([400, expect.not.stringContaining("private")]);
  expect(await counted()).toMatchObject([
    { skill: "lint", uses: 1 },
    { skill: "notes", uses: 1 },
  ]);
  for (const { tablename } of await sql`select tablename from pg_tables where schemaname = 'public'`)
    expect(JSON.stringify(await sql`select * from ${sql(tablename)}`)).not.toContain(SECRET);
});

test("reports are limited in size, and in rate for each key", async () => {
  const { hub, send, subscribe, reader } = await aCountingTeam();
  hub.config.limits = { ...hub.config.limits, reportsPerMinute: 2 };
  const report = { harness: "claude", skill: "notes" };
  expect(await send("uses", { ...report, more: "x".repeat(2000) })).toBe(413);
  expect([await send("uses", report), await send("uses", report), await send("uses", report)]).toEqual([
    202, 202, 429,
  ]);
  expect(await send("uses", report, await subscribe(reader, ALL))).toBe(202);
});

test("a collection tells unused from not measured, and leaves the unused out in one step", async () => {
  const { turn, send, counted, subscribe, reader, reviewer } = await aCountingTeam();
  const picks = { team: "acme", name: "picks" };
  await reviewer.does(copyCollection, ALL, { name: "picks" });
  await turn(true);
  expect(await reader.does(usesInCollection, picks, "claude")).toMatchObject({ days: null, skills: [] });
  await send("uses", { harness: "claude", skill: "notes" }, await subscribe(reader, picks));
  await counted();
  const { days, skills } = await reader.does(usesInCollection, picks, "claude");
  const components = skills.filter(({ uses }) => uses === 0);
  expect([days, components.map(({ name }) => name).sort()]).toEqual([1, ["idle", "lint"]]);
  await reviewer.does(leaveOut, picks, { components });
  expect((await reader.does(usesInCollection, picks, "claude")).skills).toMatchObject([
    { name: "notes", uses: 1 },
  ]);
});

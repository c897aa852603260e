import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { databaseOn } from "@/db/client";
import { newSecret } from "@/lib/services/identity/credentials/secrets";
import { createEmptyDatabase } from "@/test/postgres";
import { createLog, currentRequestId, sendConsoleTo } from "./log";

function aLog() {
  const lines: string[] = [];
  return { log: createLog("info", { write: (line) => lines.push(line) }), lines };
}

test.each([
  ["/k/SECRET/skills/index.json", "/k/***/skills/index.json"],
  ["/setup/SECRET", "/setup/***"],
  ["/k//SECRET/mcp", "/k//***/mcp"],
  ["GET https://hub.example.com/invite/SECRET failed", "GET https://hub.example.com/invite/*** failed"],
  ["/sign-in?next=%2Finvite%2FSECRET&x=1", "/sign-in?next=%2Finvite%2F***&x=1"],
  ["postgres://hub:SECRET@localhost/hub", "postgres://hub:***@localhost/hub"],
  [`/key/${newSecret("key")}/mcp`, "/key/sck_***/mcp"],
  [`/invites/${newSecret("link")}`, "/invites/***"],
  [`/bundles/${"a1".repeat(32)}.zip`, `/bundles/${"a1".repeat(32)}.zip`],
  ["/packages/work/setup-guide", "/packages/work/setup-guide"],
])("text %# is logged without its secret", (text, logged) => {
  const { log, lines } = aLog();
  log.info({ nested: { text } }, text);
  expect(JSON.parse(lines[0])).toMatchObject({ nested: { text: logged }, msg: logged });
});

test("credentials in headers are masked", () => {
  const { log, lines } = aLog();
  log.info({ headers: { Authorization: "Bearer SECRET", cookie: "session=SECRET", accept: "*/*" } });
  expect(JSON.parse(lines[0]).headers).toEqual({ Authorization: "***", cookie: "***", accept: "*/*" });
});

test("a failed query is logged with its cause and without its values, however it is reported", async () => {
  const database = await createEmptyDatabase();
  onTestFinished(database.drop);
  const db = databaseOn(database.sql);
  await db.execute(sql`create table notes (body text check (body = ''))`);
  const err = await db.execute(sql`insert into notes values (${"SECRET\n    at SECRET"})`).catch((e) => e);
  expect(err.message).toContain("SECRET");

  const { log, lines } = aLog();
  const original = { ...console };
  onTestFinished(() => void Object.assign(console, original));
  sendConsoleTo(log);
  log.error(err);
  log.error({ err });
  log.error({ error: err }, err.message);
  console.error("⨯", err);

  expect(lines).toHaveLength(4);
  for (const line of lines) {
    expect(line).not.toContain("SECRET");
    expect(line).toContain("insert into notes");
    expect(line).toContain("violates check constraint");
  }
});

test("what is logged during a request carries its id", async () => {
  const { log, lines } = aLog();
  await currentRequestId.run("r1", async () => {
    await Promise.resolve();
    log.info("inside");
  });
  log.info("outside");
  expect(lines.map((line) => JSON.parse(line).requestId)).toEqual(["r1", undefined]);
});

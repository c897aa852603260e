import { beforeAll, expect, test } from "vitest";
import { ensureBuilt } from "@/test/hub-process";
import { killDuringPublishes } from "./kills";
import { eventually } from "./observe";
import { onOwnPostgres } from "./own-postgres";

beforeAll(ensureBuilt);

test("fifty kills during publishes lose nothing, and every job is done in the end", async () => {
  const { hub, tally } = await killDuringPublishes({ rounds: 50, seed: 2 });
  console.log(tally);
  // Files without a version: some kills fell between a publish's files and its commit.
  expect(tally.orphans).toBeGreaterThan(0);

  // A job that a dead hub had claimed falls due again after a minute.
  const left = (sql) => sql`select kind, attempts, last_error from jobs where every_seconds is null`;
  await onOwnPostgres(hub.dataDir, (sql) =>
    eventually(async () => expect([...(await left(sql))]).toEqual([]), 600_000),
  );
}, 3_600_000);

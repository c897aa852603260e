import { expect, test } from "vitest";
import { ALL } from "@/test/delivery";
import { aTeam, skillNamed } from "@/test/hub";
import { describeCollection } from "../collections/describe";
import { collectionAt } from "../find-collection";
import { saveUsage } from "./save";
import { Tally } from "./tally";

test("pulls add up per credential, bundle and UTC day, across batches and replicas", async () => {
  const { hub, sql, release, reader } = await aTeam();
  await release(skillNamed("lint"));
  await reader.does(describeCollection, ALL);
  const [bundle] = await sql`select id from bundles`;
  const { id } = await collectionAt(hub.db, ALL);
  const batch = () => {
    const tally = new Tally();
    for (const at of ["2026-01-01T23:59:58Z", "2026-01-01T23:59:59Z", "2026-01-02T00:00:00Z"]) {
      tally.add(null, id, { bundleIds: [bundle.id] }, Date.parse(at));
    }
    return tally.take();
  };

  await Promise.all([saveUsage(hub, [...batch(), ...batch()]), saveUsage(hub, batch())]);
  expect([...(await sql`select credential, day::text, count from pulls order by day`)]).toEqual([
    { credential: "anonymous", day: "2026-01-01", count: 6 },
    { credential: "anonymous", day: "2026-01-02", count: 3 },
  ]);
});

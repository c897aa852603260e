import { expect, test } from "vitest";
import { makeFile } from "@/lib/core/files/tree";
import { aTeam, skillNamed } from "@/test/hub";
import { sweepBlobs } from "./sweep";
import { loadTree, storeBlobs } from "./trees";

const orphan = makeFile("left.txt", "left behind");
const expireLeases = (sql) => sql`update blobs set leased_until = now() - interval '1 second'`;

test("a blob in no tree is swept once its lease expires, and a version's are kept", async () => {
  const { hub, sql, publisher } = await aTeam();
  const { digest } = await publisher.submit("acme", skillNamed("lint"));
  await storeBlobs(hub, [orphan]);
  await sweepBlobs(hub);
  expect(await hub.blobs.get(orphan.sha256)).toHaveLength(orphan.size);

  await expireLeases(sql);
  await sweepBlobs(hub);
  await expect(hub.blobs.get(orphan.sha256)).rejects.toMatchObject({ code: "blob_missing" });
  expect(await loadTree(hub, digest)).toHaveLength(1);
});

test("a publisher who wants a blob that is being swept waits, then writes it again", async () => {
  const { hub, sql } = await aTeam();
  await storeBlobs(hub, [orphan]);
  await expireLeases(sql);

  let storing;
  const waitingForLock = () =>
    sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
  const slowBlobs = {
    async delete(hash) {
      storing = storeBlobs(hub, [orphan]);
      await expect.poll(waitingForLock, { timeout: 20_000 }).toHaveLength(1);
      await hub.blobs.delete(hash);
    },
  };
  await sweepBlobs({ ...hub, blobs: slowBlobs });
  await storing;
  expect(await hub.blobs.get(orphan.sha256)).toHaveLength(orphan.size);
});

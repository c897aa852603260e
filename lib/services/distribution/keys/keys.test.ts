import { expect, onTestFinished, test, vi } from "vitest";
import { ALL, aServedTeam, clientOf } from "@/test/delivery";
import { aTeam } from "@/test/hub";
import { contextOfSecret } from "@/test/people";
import { createKey } from "./create";
import { listKeys, listOwnKeys } from "./list";
import { revokeKey } from "./revoke";
import { rotateKey } from "./rotate";

const INDEX = "skills/index.json";
const refused = (promise, code) => expect(promise).rejects.toMatchObject({ code });

test("a key is shown once, and only its owner and the team's owners know of it", async () => {
  const { reader, reviewer, owner, outsider, hub, sql } = await aTeam();
  const { key, id } = await reader.does(createKey, ALL);
  const ref = { ...ALL, id };

  expect((await reader.does(listOwnKeys)).items).toMatchObject([
    { id, hint: key.slice(-4), collection: ALL },
  ]);
  expect((await owner.does(listKeys, ALL)).items).toHaveLength(1);
  expect((await reviewer.does(listKeys, ALL)).items).toEqual([]);
  const stored = [await sql`select * from pull_keys`, await sql`select * from audit_events`];
  expect(JSON.stringify([stored, await reader.does(listKeys, ALL)])).not.toContain(key);

  await refused(outsider.does(createKey, ALL), "not_found");
  await refused(createKey(await contextOfSecret(hub, key), ALL), "insufficient_scope");
  await refused(reviewer.does(revokeKey, ref), "not_found");
  await refused(owner.does(revokeKey, { ...ALL, id: "nonsense" }), "not_found");
  await refused(owner.does(rotateKey, ref), "forbidden");
  await owner.does(revokeKey, ref);
  expect((await reader.does(listKeys, ALL)).items).toEqual([]);
});

test("a service key outlives its maker, and is rotated with an overlap", async () => {
  const { subscribe, reviewer, owner, admin, origin, sql } = await aServedTeam();
  await refused(reviewer.does(createKey, ALL, { service: true }), "forbidden");
  const old = await subscribe(owner, ALL, { service: true, name: "Laptops" });
  await sql`update users set disabled_at = now() where id = ${owner.id}`;

  const rotated = await admin.does(rotateKey, { ...ALL, id: old.key.id }, { overlapHours: 1 });
  const fresh = clientOf(`${origin}/k/${rotated.key}`);
  expect(rotated).toMatchObject({ name: "Laptops", owner: { id: old.key.owner.id, kind: "service" } });
  expect([await old.status(INDEX), await fresh.status(INDEX)]).toEqual([200, 200]);
  // The overlap is not taken for the old key's lifetime.
  expect(await admin.does(rotateKey, { ...ALL, id: old.key.id })).toMatchObject({ expiresAt: null });

  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 61 * 60_000 });
  onTestFinished(() => vi.useRealTimers());
  expect([await old.status(INDEX), await fresh.status(INDEX)]).toEqual([404, 200]);
});

test("a key shows when its first pull arrived", async () => {
  const { client, reader } = await aServedTeam();
  const listed = async () => (await reader.does(listKeys, ALL)).items[0];
  const pull = async () => {
    const since = Date.now();
    await client.json(INDEX);
    await vi.waitUntil(async () => (await listed()).lastUsedAt >= since, { timeout: 20_000 });
    return listed();
  };
  expect((await listed()).firstUsedAt).toBeNull();

  const [first, second] = [await pull(), await pull()];
  expect(first.firstUsedAt).toEqual(first.lastUsedAt);
  expect(second.firstUsedAt).toEqual(first.firstUsedAt);
});

import { drizzle } from "drizzle-orm/postgres-js";
import { expect, onTestFinished, test, vi } from "vitest";
import { aServedTeam, clientOf, pluginNamed, replicaOf, serveDelivery } from "@/test/delivery";
import { skillNamed } from "@/test/hub";

const REFS = "git/claude.git/info/refs?service=git-upload-pack";
const PATIENT = { timeout: 20_000 };

async function aReplica({ hub, client }, overrides = {}, timing = {}) {
  const { origin, delivery } = await serveDelivery(replicaOf(hub, overrides), timing);
  return { ...clientOf(`${origin}/k/${client.key.key}`), delivery };
}

/** A blob store that tells `onRead` of each read, and waits for it. */
function watched(blobs, onRead) {
  return {
    put: (sha256, bytes) => blobs.put(sha256, bytes),
    async get(sha256) {
      const bytes = await blobs.get(sha256);
      await onRead(Buffer.from(bytes).toString());
      return bytes;
    },
  };
}

test("a warm request makes no query of its own, and reads no blob", async () => {
  const world = await aServedTeam();
  await world.release({ ...skillNamed("lint"), "lint/notes.txt": "Notes" });
  const work = [];
  const replica = await aReplica(world, {
    db: drizzle(world.sql, { casing: "snake_case", logger: { logQuery: (query) => work.push(query) } }),
    blobs: watched(world.hub.blobs, (text) => work.push(text)),
  });
  const pullEverything = async () => {
    const { plugins } = await replica.json("plugins/index.json");
    const indexes = [
      "skills/index.json",
      ".well-known/agent-skills/index.json",
      ".well-known/skills/index.json",
    ];
    const others = ["marketplace.json", "skills/lint/notes.txt", REFS, plugins[0].bundles.claude.url];
    for (const path of [...indexes, ...others]) await replica.bytes(path);
    await replica.clone("claude");
  };
  await pullEverything();
  await pullEverything();
  expect(work.length).toBeGreaterThan(0);

  work.length = 0;
  await pullEverything();
  const background = /from "change_log"|json_to_recordset|pg_advisory_xact_lock/;
  expect(work.filter((query) => !background.test(query))).toEqual([]);
});

test("after one package changes, only its files are read again", async () => {
  const world = await aServedTeam();
  await world.release(pluginNamed("still", { a: "Unchanged." }));
  await world.release(pluginNamed("moving", { b: "Before." }));
  const read = [];
  const blobs = watched(world.hub.blobs, (text) => read.push(text));
  const replica = await aReplica(world, { blobs, signals: world.hub.signals });
  await replica.clone("claude");

  await world.release(pluginNamed("moving", { b: "After." }));
  read.length = 0;
  expect(await (await replica.clone("claude")).read("plugins/moving/skills/b/SKILL.md")).toContain("After.");
  expect(read.join()).toContain("After.");
  expect(read.join()).not.toContain("Unchanged.");
});

test("a load that a revocation overtakes is not sent, and not kept", async () => {
  const world = await aServedTeam();
  const bad = await world.release(skillNamed("lint"));
  await world.client.skillNames();
  let revoking = null;
  const blobs = watched(world.hub.blobs, () => (revoking ??= world.reviewer.revoke(bad)));
  const replica = await aReplica(world, { blobs, signals: world.hub.signals });

  expect(await replica.status("skills/lint/SKILL.md")).toBe(404);
  expect(revoking).not.toBeNull();
  expect(await replica.skillNames()).toEqual([]);
});

test("another replica notices a revocation by polling, and empties what the first one served", async () => {
  const world = await aServedTeam();
  const bad = await world.release(skillNamed("lint"));
  const replica = await aReplica(world);
  const served = await world.client.clone("claude");
  expect(await replica.skillNames()).toEqual(["lint"]);

  await world.reviewer.revoke(bad);
  await vi.waitFor(async () => expect(await replica.skillNames()).toEqual([]), PATIENT);
  const emptied = await replica.clone("claude");
  expect(emptied.files).toContain("plugins/lint/.claude-plugin/plugin.json");
  expect(emptied.head).not.toBe(served.head);
  expect(emptied.head).toBe((await world.client.clone("claude")).head);
});

test("a replica that the database stops answering says 503, never an empty catalog, and recovers", async () => {
  const world = await aServedTeam();
  await world.release(skillNamed("lint"));
  const replica = await aReplica(world, {}, { pollMs: 50, patienceMs: 2000 });
  await vi.waitFor(async () => expect(await replica.skillNames()).toEqual(["lint"]), PATIENT);

  const blocker = await world.sql.reserve();
  onTestFinished(() => blocker.release());
  await blocker`begin`;
  await blocker`lock table change_log, bundles`;
  // This one is cold, so it is waiting on the database when the patience runs out.
  expect(await replica.status(REFS)).toBe(503);
  const refused = await replica.get("skills/index.json");
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([503, "5"]);
  expect(replica.delivery.ready()).toBe(false);

  await blocker`rollback`;
  await vi.waitFor(async () => expect(await replica.skillNames()).toEqual(["lint"]), PATIENT);
  expect(replica.delivery.ready()).toBe(true);
});

test("a pause of our own is not taken for a silent database, and hides no recall", async () => {
  const world = await aServedTeam();
  const bad = await world.release(skillNamed("lint"));
  const replica = await aReplica(world, {}, { pollMs: 3_600_000, patienceMs: 7_200_000 });
  expect([await replica.skillNames(), await replica.skillNames()]).toEqual([["lint"], ["lint"]]);
  await world.reviewer.revoke(bad);

  // The clock moves on, while no timer gets its turn.
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now() + 7_200_001);
  onTestFinished(() => clock.mockRestore());
  expect(replica.delivery.ready()).toBe(true);
  expect(await replica.skillNames()).toEqual([]);
});

test("a replica that has missed more changes than the log keeps reads everything again", async () => {
  const world = await aServedTeam();
  await world.release(skillNamed("lint"));
  const replica = await aReplica(world, {}, { pollMs: 50 });
  expect([await replica.skillNames(), await replica.skillNames()]).toEqual([["lint"], ["lint"]]);

  await world.sql.begin(async (tx) => {
    await tx`update versions set state = 'revoked'`;
    await tx`update change_log set number = number + 5000, concerns = '[]'`;
  });
  await vi.waitFor(async () => expect(await replica.skillNames()).toEqual([]), PATIENT);
});

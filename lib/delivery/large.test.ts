import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { purgeVersion } from "@/lib/services/review/purge";
import { aServedTeam, clientOf, replicaOf, serveDelivery } from "@/test/delivery";
import { skillNamed } from "@/test/hub";
import { Renderings } from "./renderings";

const PATIENT = { timeout: 20_000 };

test("a large file is streamed from disk, outlives the loss of that copy, and is erased by a purge", async () => {
  const { client, release, cacheFolder, reviewer, admin } = await aServedTeam();
  const data = randomBytes(1_500_000);
  const version = await release({ ...skillNamed("lint"), "lint/data.bin": data });
  const path = "skills/lint/data.bin";
  const expectWhole = async () => expect((await client.bytes(path)).equals(data)).toBe(true);
  const copiesOnDisk = async () =>
    (await readdir(cacheFolder)).filter((name) => readFileSync(join(cacheFolder, name)).equals(data));

  await expectWhole();
  expect(await copiesOnDisk()).toHaveLength(1);
  expect((await client.get(path, { method: "HEAD" })).headers.get("content-length")).toBe("1500000");

  await rm(cacheFolder, { recursive: true });
  await writeFile(cacheFolder, "Nothing can be written here.");
  await expectWhole();
  await rm(cacheFolder);
  await expectWhole();
  expect(await copiesOnDisk()).toHaveLength(1);

  await reviewer.revoke(version);
  await admin.does(purgeVersion, version, { reason: "A secret.", digest: version.digest });
  await vi.waitFor(async () => expect(await readdir(cacheFolder)).toEqual([]), PATIENT);
});

/** A replica on which renderings take until `finish` is called, and catalogs do not wait for them. */
async function aSlowRenderer({ hub, client }) {
  let finish: () => void;
  const finished = new Promise<void>((resolve) => {
    finish = resolve;
  });
  const runTask = vi.fn(async (name, input) => finished.then(() => hub.runTask(name, input)));
  const renderWaits = { smallMs: 0, largeMs: 0 };
  const { origin } = await serveDelivery(
    replicaOf(hub, { runTask, signals: hub.signals }),
    {},
    { renderWaits },
  );
  return { ...clientOf(`${origin}/k/${client.key.key}`), finish, runTask };
}

test("while a package is slow to render, its catalog goes out with what it had, and gets the rest later", async () => {
  const world = await aServedTeam();
  await world.release(skillNamed("lint", { body: "One." }));
  await world.client.skillNames();
  const slow = await aSlowRenderer(world);
  await world.release(skillNamed("lint", { body: "Two." }));
  await world.release(skillNamed("new"));

  expect(await slow.skillNames(".well-known/skills/index.json")).toEqual(["lint"]);
  expect(await slow.text("skills/lint/SKILL.md")).toContain("One.");

  slow.finish();
  await vi.waitFor(async () => {
    expect(await slow.skillNames()).toEqual(["lint", "new"]);
    expect(await slow.text("skills/lint/SKILL.md")).toContain("Two.");
  }, PATIENT);
});

test("a name is never emptied just because what it falls back to is not rendered yet", async () => {
  const world = await aServedTeam();
  await world.release(skillNamed("lint", { body: "One." }));
  const bad = await world.release(skillNamed("lint", { body: "Two." }));
  await world.client.skillNames();
  const slow = await aSlowRenderer(world);
  await world.reviewer.revoke(bad);

  const pulled = slow.text(".well-known/skills/lint/SKILL.md");
  await vi.waitFor(() => expect(slow.runTask).toHaveBeenCalled(), PATIENT);
  slow.finish();
  expect(await pulled).toContain("One.");
});

test("a catalog that has waited for one slow package waits for no other", async () => {
  const world = await aServedTeam();
  const { start } = Renderings.prototype;
  // Only the first ever runs out of time, so a catalog that waited for a later one would never go out.
  let started = 0;
  const spy = vi.spyOn(Renderings.prototype, "start").mockImplementation(function (missing) {
    const rendering = start.call(this, missing);
    return started++ === 0 ? rendering : { ...rendering, inTime: rendering.done };
  });
  onTestFinished(() => spy.mockRestore());
  const slow = await aSlowRenderer(world);
  for (const name of ["a", "b", "c", "d", "e"]) await world.release(skillNamed(name));
  expect(await slow.skillNames()).toEqual([]);
  slow.finish();
  await vi.waitFor(async () => expect(await slow.skillNames()).toHaveLength(5), PATIENT);
});

test("a large resource over MCP is sent from disk, and arrives whole", async () => {
  const { client, release } = await aServedTeam();
  const data = randomBytes(1_500_000);
  await release({ ...skillNamed("lint"), "lint/data.bin": data });
  const response = await client.get("mcp", {
    method: "POST",
    headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
    body: JSON.stringify({
      jsonrpc: "2.0",
      id: 1,
      method: "resources/read",
      params: { uri: "skill://lint/data.bin" },
    }),
  });
  expect(response.headers.get("transfer-encoding")).toBe("chunked");
  expect((await response.text()).includes(data.toString("base64"))).toBe(true);
});

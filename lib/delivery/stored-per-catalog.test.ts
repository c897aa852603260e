import { mkdtemp, readdir, rm, stat, truncate } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { BuildQueue } from "./build-queue";
import { Caches } from "./cache";
import { Reading } from "./cache/freshness";
import { MIB } from "./cache/memory";
import { tablePerCatalog } from "./stored-per-catalog";

const ROWS = new Map(Array.from({ length: 100 }, (_, at) => [`name ${at}`, at]));

async function aCatalog() {
  const folder = await mkdtemp(join(tmpdir(), "skillcrib-stored-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const caches = new Caches({ memoryBytes: MIB, diskBytes: MIB, folder }, console);
  const reading = new Reading(caches.freshness, "id");
  return {
    folder,
    catalog: { caches, collection: { id: "id" }, edition: 1, reading, queue: new BuildQueue() },
  };
}

test("a table is made once, and each row is found on disk", async () => {
  const { catalog, folder } = await aCatalog();
  const derive = vi.fn(async () => ROWS);
  const table = tablePerCatalog(derive);
  for (const [name, row] of ROWS) expect((await table.find(catalog, [name])).get(name)).toBe(row);
  expect((await table.find(catalog, ["unknown"])).has("unknown")).toBe(false);
  expect(await table.all(catalog)).toEqual(ROWS);
  expect(derive).toHaveBeenCalledTimes(1);
  expect(await readdir(folder)).toHaveLength(1);
});

test("a later catalog takes a table over from disk, and with it what the table depends on", async () => {
  const { catalog } = await aCatalog();
  const { freshness } = catalog.caches;
  const derive = vi.fn(async ({ reading }) => {
    reading.dependOn(["package"]);
    return ROWS;
  });
  const table = tablePerCatalog(derive);
  const edition = (number) => ({ ...catalog, edition: number, reading: new Reading(freshness, "id") });
  await table.all(catalog);
  freshness.note(["another package"]);
  const second = edition(2);
  expect(await table.all(second)).toEqual(ROWS);
  expect(derive).toHaveBeenCalledTimes(1);
  expect(second.reading.record.expiresAt).toBeLessThanOrEqual(catalog.reading.record.expiresAt);

  freshness.note(["package"]);
  expect(second.reading.holds()).toBe(false);
  await table.all(edition(3));
  expect(derive).toHaveBeenCalledTimes(2);
});

test("a file that was cut short is made again", async () => {
  const { catalog, folder } = await aCatalog();
  const table = tablePerCatalog(async () => ROWS);
  await table.all(catalog);
  const file = join(folder, (await readdir(folder))[0]);
  await truncate(file, (await stat(file)).size - 1);
  expect(await table.all(catalog)).toEqual(ROWS);
});

test.each([
  ["while its rows are read", (purge) => purge()],
  ["while its file is written", setImmediate],
])("a purge %s leaves nothing of a table on disk", async (_, when) => {
  const { catalog, folder } = await aCatalog();
  const table = tablePerCatalog(async () => {
    when(() => {
      catalog.caches.freshness.note(["id"]);
      catalog.caches.erase();
    });
    return ROWS;
  });
  expect(await table.all(catalog)).toEqual(ROWS);
  await vi.waitFor(async () => expect(await readdir(folder)).toEqual([]));
});

import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf } from "@/test/folders";
import { sha256 } from "../writes/disk";
import { BlobCache } from "./blob-cache";

const cacheAt = (folder) =>
  new BlobCache({ env: { SKILLCRIB_CACHE_DIR: folder }, platform: "linux" } as never);
const blobsOf = (count, size = 0) =>
  new Map(
    Array.from({ length: count }, (_, index) => Buffer.from(`${index}\n`.padEnd(size))).map((bytes) => [
      sha256(bytes),
      bytes,
    ]),
  );
const missing = (cache, blobs) =>
  [...blobs].filter(([hash, bytes]) => !cache.get(hash)?.equals(bytes)).map(([hash]) => hash);

function packIn(folder) {
  const [name = ""] = readdirSync(join(folder, "packs")).sort();
  return join(folder, "packs", name);
}

test.each([
  ["a few blobs take a file each", 3, 0, 4],
  ["many take one pack and its index", 500, 0, 3],
  ["more than a pack holds take two", 200, 64 * 1024, 5],
])("%s, and a later run finds them", (_, count, size, entries) => {
  const [folder, blobs] = [folderOf(), blobsOf(count, size)];
  cacheAt(folder).putAll(blobs);
  expect(readdirSync(folder, { recursive: true })).toHaveLength(entries);
  expect(missing(cacheAt(folder), blobs)).toEqual([]);
});

test("a blob in a file of its own is found beside packs, unless it is damaged", () => {
  const folder = folderOf({ [`blobs/${sha256("whole")}`]: "whole", [`blobs/${sha256("torn")}`]: "to" });
  cacheAt(folder).putAll(blobsOf(100));
  expect(String(cacheAt(folder).get(sha256("whole")))).toBe("whole");
  expect(cacheAt(folder).get(sha256("torn"))).toBeUndefined();
});

test.each([
  ["cut short", (file) => truncateSync(file, 7000)],
  ["altered", (file) => writeFileSync(file, readFileSync(file, "latin1").replace("\n7\n", "\n8\n"))],
  ["overwritten", (file) => writeFileSync(file, "no pack")],
])("a pack that was %s gives no wrong byte, and fetching what it lacks mends the cache", (_, damage) => {
  const [folder, blobs] = [folderOf(), blobsOf(300)];
  cacheAt(folder).putAll(blobs);
  damage(packIn(folder));
  const cache = cacheAt(folder);
  const lost = missing(cache, blobs);
  expect(lost).not.toEqual([]);
  expect(lost.filter((hash) => cache.get(hash))).toEqual([]);
  cache.putAll(blobs);
  expect(missing(cacheAt(folder), blobs)).toEqual([]);
});

test("a cache that cannot be written still serves this run", () => {
  const [cache, blobs] = [cacheAt(join(folderOf({ file: "" }), "file")), blobsOf(100)];
  cache.putAll(blobs);
  expect(missing(cache, blobs)).toEqual([]);
});

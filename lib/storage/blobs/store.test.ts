import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdir, rename, utimes, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { PutObjectCommand } from "@aws-sdk/client-s3";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { sha256Hex } from "@/lib/core/text/hash";
import { folderOf } from "@/test/folders";
import { startMinio } from "@/test/minio";
import { aProxy } from "@/test/proxy";
import { MINIO, toolOrSkip } from "@/test/tools";
import { openDiskStore } from "./disk";
import { openS3Store } from "./s3";

const minioProgram = await toolOrSkip(MINIO);

function aBlob(size = 100) {
  const bytes = randomBytes(size);
  return { bytes, hash: sha256Hex(bytes) };
}

/** The stored format, spelled out so that a change to it fails here. */
const placeOf = (hash) => `sha256/${hash.slice(0, 2)}/${hash}`;

/** `open` gives an empty store, a way to open it again, and a way to write behind its back. */
function keepsTheContract(open) {
  test.each([0, 1, 3_000_000])("gives back %i bytes, also once reopened", async (size) => {
    const { store, reopen } = await open();
    const { hash, bytes } = aBlob(size);
    await store.ping();
    await store.put(hash, bytes);
    expect(bytes.equals(await store.get(hash))).toBe(true);
    expect(bytes.equals(await (await reopen()).get(hash))).toBe(true);
  });

  test("stores only the viewed part of a larger buffer", async () => {
    const { store } = await open();
    const view = new Uint8Array([1, 2, 3, 4]).subarray(1, 3);
    await store.put(sha256Hex(view), view);
    expect([...(await store.get(sha256Hex(view)))]).toEqual([2, 3]);
  });

  test("takes twenty racing writes of one blob, and readers never see part of it", async () => {
    const { store } = await open();
    const { hash, bytes } = aBlob(300_000);
    const writeThenRead = async () => {
      await store.put(hash, bytes);
      return bytes.equals(await store.get(hash));
    };
    expect(await Promise.all(Array.from({ length: 20 }, writeThenRead))).toEqual(Array(20).fill(true));
  });

  test("refuses bytes under the wrong hash, and stores nothing", async () => {
    const { store } = await open();
    const { hash } = aBlob();
    await expect(store.put(hash, aBlob().bytes)).rejects.toMatchObject({ code: "blob_corrupt" });
    await expect(store.get(hash)).rejects.toMatchObject({ code: "blob_missing" });
  });

  test("never gives damaged bytes, and a new write mends them", async () => {
    const { store, overwrite } = await open();
    const { hash, bytes } = aBlob();
    await store.put(hash, bytes);
    await overwrite(placeOf(hash), aBlob().bytes);
    await expect(store.get(hash)).rejects.toMatchObject({ code: "blob_corrupt" });
    await store.put(hash, bytes);
    expect(bytes.equals(await store.get(hash))).toBe(true);
  });

  test("deletes one blob, and again without complaint", async () => {
    const { store } = await open();
    const [gone, kept] = [aBlob(), aBlob()];
    for (const { hash, bytes } of [gone, kept]) await store.put(hash, bytes);
    await store.delete(gone.hash);
    await store.delete(gone.hash);
    await expect(store.get(gone.hash)).rejects.toMatchObject({ code: "blob_missing" });
    expect(kept.bytes.equals(await store.get(kept.hash))).toBe(true);
  });

  test.each(["put", "get", "delete"])("%s takes nothing but a hash as a name", async (method) => {
    const { store } = await open();
    await expect(store[method]("../other", new Uint8Array())).rejects.toMatchObject({
      code: "blob_hash_invalid",
    });
  });
}

async function expectOutage(store) {
  const { hash, bytes } = aBlob();
  for (const method of ["ping", "put", "get", "delete"]) {
    await expect(store[method](hash, bytes), method).rejects.toMatchObject({ code: "storage_unavailable" });
  }
}

describe("on disk", () => {
  async function open() {
    const dir = join(folderOf(), "new/blobs");
    const reopen = () => openDiskStore(dir);
    return {
      dir,
      store: await reopen(),
      reopen,
      overwrite: (key, bytes) => writeFile(join(dir, key), bytes),
    };
  }

  keepsTheContract(open);

  test("a folder that has gone is an outage, not a missing blob", async () => {
    const { dir, store } = await open();
    await rename(dir, `${dir}-moved`);
    await expectOutage(store);
  });

  test("opening clears what a crash left long ago, but not another process's write", async () => {
    const { dir, reopen } = await open();
    for (const name of ["old", "recent"]) await writeFile(join(dir, "incoming", name), "partial");
    await utimes(join(dir, "incoming/old"), 0, 0);
    await reopen();
    expect(await readdir(join(dir, "incoming"))).toEqual(["recent"]);
  });
});

describe.skipIf(!minioProgram)("on MinIO", () => {
  let minio: Awaited<ReturnType<typeof startMinio>>;
  beforeAll(async () => {
    minio = await startMinio(minioProgram);
    for (const [name, value] of Object.entries(minio.env)) vi.stubEnv(name, value);
  });
  afterAll(async () => {
    vi.unstubAllEnvs();
    await minio?.stop();
  });

  async function connect(bucket, endpoint = minio.endpoint) {
    const store = await openS3Store({ endpoint, bucket });
    onTestFinished(() => store.close());
    return store;
  }

  keepsTheContract(async () => {
    const Bucket = await minio.createBucket();
    const overwrite = (Key, Body) => minio.client.send(new PutObjectCommand({ Bucket, Key, Body }));
    return { store: await connect(Bucket), reopen: () => connect(Bucket), overwrite };
  });

  test("a bucket that does not exist is an outage, and is named", async () => {
    const store = await connect("absent");
    await expectOutage(store);
    await expect(store.ping()).rejects.toThrow('"absent" does not exist');
  });

  test("a wrong key is an outage", async () => {
    vi.stubEnv("AWS_SECRET_ACCESS_KEY", "wrong");
    onTestFinished(() => vi.stubEnv("AWS_SECRET_ACCESS_KEY", minio.env.AWS_SECRET_ACCESS_KEY));
    const store = await connect(await minio.createBucket());
    await expectOutage(store);
    await expect(store.ping()).rejects.toThrow(/403.*credentials.*s3:ListBucket/);
  });

  test("a bucket is reached through a proxy", async () => {
    const { url, asked } = await aProxy();
    const store = await openS3Store({
      endpoint: minio.endpoint,
      bucket: await minio.createBucket(),
      proxy: url,
    });
    onTestFinished(() => store.close());
    const { hash, bytes } = aBlob();
    await store.put(hash, bytes);
    expect(bytes.equals(await store.get(hash))).toBe(true);
    expect(asked).toContain(`CONNECT ${new URL(minio.endpoint).host}`);
  });

  test("a server that hangs up is an outage", async () => {
    const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
    onTestFinished(() => server.close());
    await once(server, "listening");
    await expectOutage(await connect("any", `http://127.0.0.1:${server.address().port}`));
  });
});

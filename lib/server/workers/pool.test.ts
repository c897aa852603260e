import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { isAppError } from "@/lib/core/errors";
import { WorkerPool } from "./pool";

const WORKER = `
  import { threadId } from "node:worker_threads";
  import { AppError } from "@/lib/core/errors";
  import { answerTasks } from "./messages";

  let made = new Uint8Array();
  answerTasks({
    make: async (size) => ({ files: [{ bytes: (made = new Uint8Array(size).fill(7)) }, { bytes: made }] }),
    kept: async () => made.length,
    echo: async (input) => input,
    thread: async () => threadId,
    refuse: async () => { throw new AppError("invalid", "bad_path", "No.", { path: "../a" }); },
    fail: async () => { throw new TypeError("a bug"); },
    exit: async () => process.exit(3),
    crash: () => new Promise(() => setImmediate(() => { throw new Error("a stray throw"); })),
    spin: async () => { for (;;); },
    hoard: async () => { for (const kept = []; ; ) kept.push(new Array(10_000).fill(kept.length)); },
  });`;

let folder: string;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "pool-"));
  await build({
    stdin: { contents: WORKER, resolveDir: import.meta.dirname },
    alias: { "@": join(import.meta.dirname, "../../..") },
    outfile: join(folder, "worker.mjs"),
    bundle: true,
    platform: "node",
    format: "esm",
  });
});
afterAll(() => rm(folder, { recursive: true }));

function aPool(options = {}) {
  const pool = new WorkerPool({
    workerFile: join(folder, "worker.mjs"),
    size: 1,
    taskSeconds: 50,
    ...options,
  });
  onTestFinished(() => pool.close());
  return pool;
}

test("each of many tasks gets its own answer, from no more threads than the pool's size", async () => {
  const { run } = aPool({ size: 2 });
  const inputs = Array.from({ length: 20 }, (_, n) => ({ bytes: Uint8Array.of(n) }));
  expect(await Promise.all(inputs.map((input) => run("echo", input)))).toEqual(inputs);
  expect(new Set(await Promise.all(inputs.map(() => run("thread", {})))).size).toBe(2);
});

test("tasks that are kept apart hold up no others", async () => {
  const { run } = aPool({ apart: ["spin"] });
  // It ends only when the pool is closed.
  run("spin", {}).catch(() => {});
  expect(await run("echo", "next")).toBe("next");
});

test("large bytes leave their thread whole, and are not copied", async () => {
  const { run } = aPool();
  const { files } = await run("make", 100_000);
  for (const { bytes } of files) expect(Buffer.alloc(100_000, 7).equals(bytes)).toBe(true);
  expect(await run("kept", {})).toBe(0);
});

test("an idle thread is ended, and a later task gets a new one", async () => {
  const { run } = aPool({ idleSeconds: 0.01 });
  const first = await run("thread", {});
  await expect.poll(() => run("thread", {}), { interval: 100, timeout: 30_000 }).not.toBe(first);
});

test("a refusal arrives intact, and a bug does not pass for one", async () => {
  const { run } = aPool();
  const refusal = await run("refuse", {}).catch((error) => error);
  expect(isAppError(refusal)).toBe(true);
  expect(refusal).toMatchObject({
    kind: "invalid",
    code: "bad_path",
    message: "No.",
    details: { path: "../a" },
  });
  await expect(run("fail", {})).rejects.toMatchObject({ name: "TypeError", message: "a bug" });
});

test.each([
  ["exit", {}, { message: "A worker thread ended with code 3." }],
  ["crash", {}, { message: "a stray throw" }],
  ["spin", { taskSeconds: 3 }, { code: "task_timeout" }],
  ["hoard", { heapMegabytes: 32 }, { code: "task_out_of_memory" }],
])("the task %s fails alone", async (name, options, reason) => {
  const { run } = aPool(options);
  const [broken, next] = await Promise.allSettled([run(name, {}), run("echo", "still here")]);
  expect(broken).toMatchObject({ reason });
  expect(next).toMatchObject({ value: "still here" });
});

test("closing fails running and waiting tasks", async () => {
  const pool = aPool();
  await pool.run("echo", {});
  const outcomes = Promise.allSettled([pool.run("spin", {}), pool.run("echo", {})]);
  await new Promise(setImmediate);
  await pool.close();
  expect(await outcomes).toMatchObject([1, 2].map(() => ({ reason: { code: "shutting_down" } })));
});

import { mkdirSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { installed, projectOf, snapshot, write } from "@/test/install-roots";
import { applyPlan, planWrites, wantFile, withLock } from ".";
import { stateFile } from "./install-root";

const wanted = [wantFile("acme/a", ".tool/a", "a")];
const LONG_AGO = new Date(Date.now() - 60_000);
const heartbeatOf = (root) => statSync(stateFile(root, "lock")).mtimeMs;
/** Like a long run of synchronous calls, it lets no timer fire. */
const block = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

test("one run at a time holds the lock", async () => {
  const root = projectOf();
  await withLock(root, () =>
    expect(withLock(root, () => {}, 0)).rejects.toMatchObject({ code: "place_locked" }),
  );
  const order = [];
  const visit = async () => {
    order.push("in");
    await new Promise(setImmediate);
    order.push("out");
  };
  await Promise.all([1, 2, 3].map(() => withLock(root, visit)));
  expect(order).toEqual(["in", "out", "in", "out", "in", "out"]);
});

test("the lock of a killed run is taken over once its heartbeat is old", async () => {
  const root = projectOf();
  mkdirSync(stateFile(root, "lock"), { recursive: true });
  await expect(withLock(root, () => {}, 0)).rejects.toMatchObject({ code: "place_locked" });
  utimesSync(stateFile(root, "lock"), LONG_AGO, LONG_AGO);
  await withLock(root, () => {}, 0);
  expect(snapshot(root.folder)).toEqual({});
});

test("a lock file of release 0.1.0 does not block, and is cleared away", async () => {
  const root = projectOf({ [`.skillcrib/state/lock.${process.pid}.0a1b2c3d.4e5f6a7b`]: "" });
  await withLock(root, () => {}, 0);
  expect(snapshot(root.folder)).toEqual({});
});

test("the heartbeat goes on while a question waits, and between synchronous writes", async () => {
  const root = projectOf();
  await withLock(root, async (keepLock) => {
    const first = heartbeatOf(root);
    await vi.waitUntil(() => heartbeatOf(root) !== first, { timeout: 30_000 });
    const second = heartbeatOf(root);
    block(1100);
    await keepLock();
    expect(heartbeatOf(root)).toBeGreaterThan(second);
  });
});

test("a run whose lock was taken over writes nothing, and leaves the other run's files alone", async () => {
  const root = projectOf();
  const overtaken = withLock(root, (keepLock) => {
    const plan = planWrites(root, { wanted });
    utimesSync(stateFile(root, "lock"), LONG_AGO, LONG_AGO);
    mkdirSync(stateFile(root, "stage"));
    writeFileSync(stateFile(root, "stage/theirs"), "theirs");
    block(1100);
    return applyPlan(plan, keepLock);
  });
  await expect(overtaken).rejects.toThrow("was taken over");
  expect(installed(root.folder)).toEqual({});
  expect(snapshot(stateFile(root))).toEqual({
    ".gitignore": "*\n",
    "lock/": "",
    "stage/": "",
    "stage/theirs": "theirs",
  });

  await write(root, wanted);
  expect(installed(root.folder)).toEqual({ ".tool/": "", ".tool/a": "a" });
});

import { mkdirSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { installed, projectOf, snapshot, write } from "@/test/places";
import { applyPlan, planWrites, wantFile, withLock } from ".";
import { stateFile } from "./install-root";

const wanted = [wantFile("acme/a", ".tool/a", "a")];
const LONG_AGO = new Date(Date.now() - 60_000);
const heartbeatOf = (place) => statSync(stateFile(place, "lock")).mtimeMs;
/** Like a long run of synchronous calls, it lets no timer fire. */
const block = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

test("one run at a time holds the lock", async () => {
  const place = projectOf();
  await withLock(place, () =>
    expect(withLock(place, () => {}, 0)).rejects.toMatchObject({ code: "place_locked" }),
  );
  const order = [];
  const visit = async () => {
    order.push("in");
    await new Promise(setImmediate);
    order.push("out");
  };
  await Promise.all([1, 2, 3].map(() => withLock(place, visit)));
  expect(order).toEqual(["in", "out", "in", "out", "in", "out"]);
});

test("the lock of a killed run is taken over once its heartbeat is old", async () => {
  const place = projectOf();
  mkdirSync(stateFile(place, "lock"), { recursive: true });
  await expect(withLock(place, () => {}, 0)).rejects.toMatchObject({ code: "place_locked" });
  utimesSync(stateFile(place, "lock"), LONG_AGO, LONG_AGO);
  await withLock(place, () => {}, 0);
  expect(snapshot(place.root)).toEqual({});
});

test("a lock file of release 0.1.0 does not block, and is cleared away", async () => {
  const place = projectOf({ [`.skillcrib/state/lock.${process.pid}.0a1b2c3d.4e5f6a7b`]: "" });
  await withLock(place, () => {}, 0);
  expect(snapshot(place.root)).toEqual({});
});

test("the heartbeat goes on while a question waits, and between synchronous writes", async () => {
  const place = projectOf();
  await withLock(place, async (keepLock) => {
    const first = heartbeatOf(place);
    await vi.waitUntil(() => heartbeatOf(place) !== first, { timeout: 30_000 });
    const second = heartbeatOf(place);
    block(1100);
    await keepLock();
    expect(heartbeatOf(place)).toBeGreaterThan(second);
  });
});

test("a run whose lock was taken over writes nothing, and leaves the other run's files alone", async () => {
  const place = projectOf();
  const overtaken = withLock(place, (keepLock) => {
    const plan = planWrites(place, { wanted });
    utimesSync(stateFile(place, "lock"), LONG_AGO, LONG_AGO);
    mkdirSync(stateFile(place, "stage"));
    writeFileSync(stateFile(place, "stage/theirs"), "theirs");
    block(1100);
    return applyPlan(plan, keepLock);
  });
  await expect(overtaken).rejects.toThrow("was taken over");
  expect(installed(place.root)).toEqual({});
  expect(snapshot(stateFile(place))).toEqual({
    ".gitignore": "*\n",
    "lock/": "",
    "stage/": "",
    "stage/theirs": "theirs",
  });

  await write(place, wanted);
  expect(installed(place.root)).toEqual({ ".tool/": "", ".tool/a": "a" });
});

import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { ensureBuilt } from "@/test/hub-process";
import { aFolder, aHub, call, createTeam } from "../process/operator";
import {
  aDatabase,
  aPlugin,
  ask,
  CATALOG,
  eventually,
  expectPublished,
  failingParts,
  servedSkills,
} from "./observe";

beforeAll(ensureBuilt);

/** Loaded before the hub. While the file `hold` exists, it blocks the app's event loop, as a costly page would. */
const BLOCKER = `
  const { existsSync, writeFileSync } = require("node:fs");
  if (require("node:worker_threads").workerData?.socketPath) {
    setInterval(() => {
      while (existsSync(__dirname + "/hold")) {
        writeFileSync(__dirname + "/held", "");
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50);
      }
    }, 50);
  }`;

test("harnesses are served while pages, the API and jobs stand still, and see a recall at once", async () => {
  const folder = await aFolder();
  const [blocker, hold, held] = ["blocker.cjs", "hold", "held"].map((name) => join(folder, name));
  await writeFile(blocker, BLOCKER);
  const hub = await aHub({
    env: { DATABASE_URL: (await aDatabase()).url, NODE_OPTIONS: `--require ${blocker}` },
  });
  await createTeam(hub);
  const plugin = aPlugin("lint");
  await expectPublished(hub, plugin);

  await writeFile(hold, "");
  const file = `${CATALOG}/skills/lint/note-0.txt`;
  try {
    await eventually(() => expect(existsSync(held)).toBe(true));
    expect(await servedSkills(hub)).toEqual(["lint"]);
    expect((await ask(hub, file)).status).toBe(200);
    expect((await ask(hub, `${CATALOG}/.well-known/agent-skills/lint.zip`)).status).toBe(200);
    expect(await failingParts(hub)).toEqual([]);
  } finally {
    await rm(hold);
  }

  await call(hub, `${plugin.path}/revoke`, { reason: "It is wrong." });
  expect((await ask(hub, file)).status).toBe(404);
});

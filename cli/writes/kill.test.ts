import { spawnSync } from "node:child_process";
import { existsSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { folderOf } from "@/test/folders";
import { CHECKOUT } from "@/test/hub-process";
import { block, entry, installed, projectOf, snapshot, write } from "@/test/install-roots";
import { wantFile } from "./wanted";

/** A real run, which sends itself SIGKILL before its nth change to the disk, or halfway through that write. */
const DOOMED = `
import fs from "node:fs";
import { applyPlan, planWrites, withLock } from "@/cli/writes";

let { root, wanted, stepsLeft } = JSON.parse(process.argv[2]);
for (const name of ["writeFileSync", "renameSync", "mkdirSync", "unlinkSync", "rmSync", "rmdirSync", "symlinkSync", "chmodSync"]) {
  const real = fs[name];
  fs[name] = (...args) => {
    if (stepsLeft-- > 0) return real(...args);
    if (name === "writeFileSync") real(args[0], args[1].slice(0, args[1].length >> 1));
    process.kill(process.pid, "SIGKILL");
  };
}
wanted = wanted.map((item) => ({ ...item, read: () => (item.bytes ??= Buffer.from(item.content)) }));
withLock(root, (keepLock) => applyPlan(planWrites(root, { wanted, links: true }), keepLock));
`;

const FILES = { "settings.json": '{\r\n  // mine\r\n  "own": 1\r\n}', "source/a": "a" };
const file = (path, content) => ({ ...wantFile("acme/a", path, content), content });
const versionOf = (name) => [
  file(".tool/same/SKILL.md", name),
  file(`.tool/${name}/SKILL.md`, name),
  file(`.tool/${name}/more/notes.md`, name),
  { kind: "link", owner: "local", path: `links/${name}`, to: "source" },
  entry("acme/a", "settings.json", ["hooks", "Stop"], name, "append"),
  block("acme/a", "AGENTS.md", name),
];

test.each([
  ["a first install", [], versionOf("new")],
  ["an update", versionOf("old"), versionOf("new")],
  ["a removal", versionOf("old"), []],
])(
  "%s that is killed at any step is mended by the next run",
  async (_, before, after) => {
    const outfile = join(folderOf(), "doomed.cjs");
    const stdin = { contents: DOOMED, resolveDir: CHECKOUT };
    const alias = { "@": CHECKOUT };
    buildSync({ stdin, outfile, alias, bundle: true, platform: "node", mainFields: ["module", "main"] });

    const whole = projectOf(FILES);
    const original = snapshot(whole.folder);
    const states = [];
    for (const wanted of [before, after]) {
      await write(whole, wanted);
      states.push(installed(whole.folder));
    }

    let kills = 0;
    for (; ; kills++) {
      const root = projectOf(FILES);
      await write(root, before);
      const order = JSON.stringify({ root, wanted: after, stepsLeft: kills });
      const { signal, status, stderr } = spawnSync(process.execPath, [outfile, order]);
      if (status === 0) break;
      expect(signal, String(stderr)).toBe("SIGKILL");

      for (const [path, content] of Object.entries(installed(root.folder))) {
        expect(
          states.map((state) => state[path]),
          `${path} is whole`,
        ).toContain(content);
      }
      const now = installed(root.folder);
      for (const name of ["old", "new"].filter((version) => now["settings.json"].includes(version)))
        expect(now[`.tool/${name}/SKILL.md`], `what the settings name after ${kills} steps`).toBe(name);
      // As if the next run had waited for the heartbeat to grow old.
      const lock = join(root.folder, ".skillcrib/state/lock");
      if (existsSync(lock)) utimesSync(lock, 0, 0);
      // The next run may want either state.
      const goesOn = kills % 2 === 0;
      expect((await write(root, goesOn ? after : before)).obstacles).toEqual([]);
      expect(installed(root.folder), `after ${kills} steps`).toEqual(states[goesOn ? 1 : 0]);
      await write(root, []);
      expect(snapshot(root.folder), `after ${kills} steps`).toEqual(original);
    }
    expect(kills).toBeGreaterThan(15);
  },
  180_000,
);

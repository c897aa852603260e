import { execFileSync, spawnSync } from "node:child_process";
import { rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { INSTALL_TABLE } from "@/lib/harnesses/install-table";
import { folderOf } from "@/test/folders";
import { agentsJson, aProject } from "@/test/projects";
import { bundleInParts } from "./parts.mjs";

const asModule = (code) => `data:text/javascript,${encodeURIComponent(code)}`;

test("a program in parts shares its modules, loads a part only when asked, and keeps any text", async () => {
  const text = 'é 😀 \u2028 */ "\n// end';
  const folder = folderOf({
    "said.ts": "export const said: string[] = [];",
    "late.ts": `import { said } from "./said"; said.push(${JSON.stringify(text)});`,
    "main.ts": `import { basename } from "node:path";
      import { said } from "./said";
      said.push(basename(import.meta.url));
      const loading = process.argv[2] ? import("./late") : Promise.resolve();
      loading.then(() => console.log(JSON.stringify(said)));`,
  });
  const program = join(folder, "program.mjs");
  await bundleInParts(join(folder, "main.ts"), program);
  const run = (...args) =>
    JSON.parse(execFileSync(process.execPath, [program, ...args], { encoding: "utf8" }));
  expect(run()).toEqual(["program.mjs"]);
  expect(run("late")).toEqual(["program.mjs", text]);
});

test("a library that loads late is whole, however it is imported", async () => {
  const folder = folderOf({
    "main.ts": `import * as yaml from "yaml";
      import { parse } from "smol-toml";
      import { parseTOML } from "toml-eslint-parser";
      import processes from "node:child_process";
      console.log(JSON.stringify([yaml.parse("a: 1"), parse("b = 2"), parseTOML("").type, typeof processes.spawn]));`,
  });
  const program = join(folder, "program.mjs");
  await bundleInParts(join(folder, "main.ts"), program);
  const printed = execFileSync(process.execPath, [program], { encoding: "utf8" });
  expect(JSON.parse(printed)).toEqual([{ a: 1 }, { b: 2 }, "Program", "function"]);
});

test("a command's compiled code is used again, but never by another build, and never when damaged", async () => {
  const folder = folderOf({ "a.ts": 'console.log("a");', "b.ts": 'console.log("b");' });
  const [program, kept] = [join(folder, "program.mjs"), join(folder, ".compiled/sync")];
  const spy = `import vm from "node:vm";
    vm.Script = class extends vm.Script {
      runInThisContext() { console.log(this.cachedDataRejected === false ? "kept" : "new"); return super.runInThisContext(); }
    };`;
  const run = (env = {}) =>
    execFileSync(process.execPath, ["--import", asModule(spy), program, "sync"], {
      env,
      encoding: "utf8",
    });
  await bundleInParts(join(folder, "a.ts"), program);
  expect([run(), run(), run({ NODE_DISABLE_COMPILE_CACHE: "1" })]).toEqual([
    "new\na\n",
    "kept\na\n",
    "new\na\n",
  ]);
  // V8 itself would take the old code, since it compares only the lengths of two sources.
  await bundleInParts(join(folder, "b.ts"), program);
  expect([run(), run()]).toEqual(["new\nb\n", "kept\nb\n"]);
  truncateSync(kept, statSync(kept).size - 10);
  expect([run(), run()]).toEqual(["new\nb\n", "kept\nb\n"]);

  rmSync(dirname(kept), { recursive: true });
  writeFileSync(dirname(kept), "in the way");
  expect([run(), run()]).toEqual(["new\nb\n", "new\nb\n"]);
});

test("the table of harnesses that the client is built with is the one that the hub works out", async () => {
  const folder = folderOf({
    "main.ts": `import { INSTALL_TABLE } from ${JSON.stringify(resolve("lib/harnesses/install-table"))};
      console.log(JSON.stringify(INSTALL_TABLE));`,
  });
  const program = join(folder, "program.mjs");
  await bundleInParts(join(folder, "main.ts"), program);
  expect(JSON.parse(execFileSync(process.execPath, [program], { encoding: "utf8" }))).toEqual(INSTALL_TABLE);
});

test("an install loads neither the harnesses' own code nor all of zod", async () => {
  const program = join(folderOf(), "cli.mjs");
  await bundleInParts("cli/main.ts", program);
  const spy = `import vm from "node:vm";
    vm.Script = new Proxy(vm.Script, { construct: (Script, args) => (console.error(args[0]), new Script(...args)) });`;
  const { root, home } = aProject({ ".agents/skillcrib.json": { format: 1 } });
  const loadedBy = (...args) =>
    spawnSync(process.execPath, ["--import", asModule(spy), program, ...args], {
      cwd: root,
      env: { HOME: home },
      encoding: "utf8",
      maxBuffer: 2 ** 24,
    }).stderr;
  const heavy = ["forceRemoveDeletedPlugins", '"ZodString"'];
  const [all, install] = [loadedBy("--help"), loadedBy("install", "--frozen")];
  expect(heavy.filter((text) => all.includes(text))).toEqual(heavy);
  expect(install).toContain("lockfile_stale");
  expect(heavy.filter((text) => install.includes(text))).toEqual([]);
});

test("the bundled client reaches an MCP server through a part of its own", async () => {
  const program = join(folderOf(), "cli.mjs");
  await bundleInParts("cli/main.ts", program);
  const own = { command: process.execPath, args: [resolve("test/mcp-server.mjs"), "legacy"] };
  const { root, home } = aProject(agentsJson([], { own }));
  const printed = execFileSync(process.execPath, [program, "mcp", "budget", "--yes", "--json"], {
    cwd: root,
    env: { HOME: home },
    stdio: "pipe",
  });
  expect(JSON.parse(printed).servers[0].tools).toHaveLength(2);
});

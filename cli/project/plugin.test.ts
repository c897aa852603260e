import { chmodSync, existsSync, rmSync, statSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { skillText } from "@/test/client";
import { write } from "@/test/install-roots";
import { agentsJson, aProject } from "@/test/projects";
import { wantFile } from "../writes";

const OUT = "dist/agent-plugin";
const server = { command: "node", args: ["${PROJECT_ROOT}/skills/notes/run.js"], env: { KEY: "${KEY}" } };
const SOURCE = {
  ...agentsJson([], { own: server }),
  ".gitignore": "dist\n",
  ".agents/local.json": { mcpServers: { own: { env: { KEY: "a-personal-secret" } } } },
  ".agents/skills/notes/SKILL.md": skillText("notes"),
  ".agents/skills/shared.md": "Shared.",
  ".agents/skills/ops/deploy/SKILL.md": skillText("deploy"),
};

test("an export is flat, names its variables, and can be made again", async () => {
  const { run, data, write, has, at } = aProject(SOURCE);
  expect((await run("plugin export --name kit")).code).toBe(0);
  const listed = [
    "mcp.json",
    "plugin.json",
    "skills/deploy/SKILL.md",
    "skills/notes/SKILL.md",
    "skills/shared.md",
  ];
  expect(Object.keys(data(`${OUT}/.agents-export.json`).files)).toEqual(listed);
  expect(data(`${OUT}/mcp.json`).mcpServers.own).toEqual({
    ...server,
    type: "stdio",
    args: ["${PLUGIN_ROOT}/skills/notes/run.js"],
  });
  rmSync(at(".agents/skills/shared.md"));
  write(`${OUT}/mine.txt`, "");
  await run("plugin export --name kit");
  expect([has(`${OUT}/skills/shared.md`), has(`${OUT}/mine.txt`)]).toEqual([false, true]);
  write(".agents/skills/ops/common.sh", "");
  expect((await run("plugin export")).stderr).toContain("Move it into a skill");
});

test("an export is imported from an ignored folder, without its neighbours, and only unchanged", async () => {
  const origin = aProject(SOURCE);
  await origin.run("plugin export --name kit");
  origin.write(`${OUT}/private.txt`, "");
  const { run, data, has } = aProject(agentsJson(["claude"], { own: { command: "mine" } }));
  expect((await run(["plugin", "import", origin.at(OUT), "--yes"])).code).toBe(0);
  const { snapshot } = data(".agents/agents.json").plugins.kit;
  expect(Object.keys(data(".mcp.json").mcpServers)).toEqual(["own", "kit-own"]);
  expect([`${snapshot}/plugin.json`, `${snapshot}/private.txt`, ".claude/skills/deploy"].map(has)).toEqual([
    true,
    false,
    true,
  ]);
  origin.write(`${OUT}/skills/shared.md`, "Changed.");
  expect((await run(["plugin", "import", origin.at(OUT), "--yes"])).stderr).toContain(
    "Export the package again",
  );
});

test("a plugin's data outlasts its snapshots", async () => {
  const mcpServers = { db: { type: "stdio", command: "./run", args: ["${PLUGIN_DATA}/db"] } };
  const checkout = aProject({
    "plugin.json": { name: "kit" },
    "mcp.json": { mcpServers },
    run: "one",
    ".gitignore": ".env\n",
    ".env": "",
  });
  chmodSync(checkout.at("run"), 0o755);
  const { run, data, has, write, at } = aProject(agentsJson(["cursor"]));
  const imported = () => run(["plugin", "import", checkout.root, "--yes"]);
  const snapshot = () => data(".agents/agents.json").plugins.kit.snapshot;
  const DATA = ".agents/plugin-data/kit";
  await imported();
  const first = snapshot();
  expect(data(".cursor/mcp.json").mcpServers["kit-db"]).toMatchObject({
    command: at(`${first}/run`),
    args: [at(`${DATA}/db`)],
    env: { PLUGIN_ROOT: at(first), PLUGIN_DATA: at(DATA) },
  });
  expect([statSync(at(`${first}/run`)).mode & 0o100, has(`${first}/.env`)]).toEqual([0o100, false]);
  write(`${DATA}/db`, "rows");
  checkout.write("run", "two");
  await imported();
  expect([first, snapshot(), `${DATA}/db`].map(has)).toEqual([false, true, true]);

  rmSync(at(DATA), { recursive: true });
  await run("sync --check");
  expect(has(DATA)).toBe(false);
  await run("sync --yes");
  expect(has(DATA)).toBe(true);
  symlinkSync(at(".gitignore"), checkout.at("outside"));
  expect(await imported()).toMatchObject({ code: 2, stderr: expect.stringContaining("outside") });
});

test("an export holds the files that its servers name, but none that git ignores", async () => {
  const args = ["tools/lib.js", "--rules=./rules.txt", "${PROJECT_ROOT}/.agents/skills/ops/deploy/go.js"];
  const left = [
    ".env",
    "${PROJECT_ROOT}/.agents/local.json",
    "${PROJECT_ROOT}/tools",
    "./outside",
    "a@1.0/b",
  ];
  const origin = aProject({
    ...SOURCE,
    ...agentsJson([], { own: { command: "./tools/run", args: [...args, ...left] } }),
    ".gitignore": "dist\n.env\n",
    ".agents/skills/ops/deploy/go.js": "",
    ...Object.fromEntries(
      ["tools/run", "tools/lib.js", "rules.txt", ".env", "~/private"].map((path) => [path, path]),
    ),
  });
  chmodSync(origin.at("tools/run"), 0o755);
  symlinkSync(origin.at("~/private"), origin.at("outside"));
  const { stderr } = await origin.run("plugin export --name kit");
  expect(stderr.match(/(?<=own names )[^,]+/g)).toEqual([".env", ".agents/local.json", "tools", "outside"]);
  const listed = Object.keys(origin.data(`${OUT}/.agents-export.json`).files);
  expect(listed.filter((path) => !/^skills|json$/.test(path))).toEqual([
    "rules.txt",
    "tools/lib.js",
    "tools/run",
  ]);

  const { run, data } = aProject(agentsJson(["cursor"]));
  await run(["plugin", "import", origin.at(OUT), "--yes"]);
  const imported = data(".cursor/mcp.json").mcpServers["kit-own"];
  expect(statSync(imported.command).mode & 0o100).toBe(0o100);
  expect(imported.args.slice(0, 3).filter((arg) => existsSync(arg.replace("--rules=", "")))).toHaveLength(3);
});

test("an export leaves out a named file that git ignores by other rules than a .gitignore", async () => {
  const { run, has } = aProject({
    ...agentsJson([], { own: { command: "node", args: ["--env-file=.env"] } }),
    ".git/info/exclude": ".env\n",
    ".env": "KEY=a-personal-secret",
  });
  expect((await run("plugin export --name kit")).stderr).toContain("own names .env, which git ignores");
  expect([has(`${OUT}/mcp.json`), has(`${OUT}/.env`)]).toEqual([true, false]);
});

test("an export says so when a server names a file of an installed package", async () => {
  const path = ".agents/skills/theirs/run.js";
  const { root, home, run, has } = aProject(agentsJson([], { own: { command: "node", args: [path] } }));
  await write({ scope: "project", folder: root, home, platform: "linux" }, [
    wantFile("team/theirs", path, ""),
  ]);
  const { stderr } = await run("plugin export --name kit");
  expect(stderr).toContain(`own names ${path}, which is of no skill of the project's own`);
  expect(has(`${OUT}/skills`)).toBe(false);
});

test("an export that no import could name is refused", async () => {
  const { run, has } = aProject(SOURCE);
  expect(await run("plugin export --name 工具")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--name"),
  });
  expect(has(OUT)).toBe(false);
});

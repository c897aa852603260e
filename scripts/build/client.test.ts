import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folderOf } from "@/test/folders";
import { agentsJson, aProject } from "@/test/projects";
import { buildClient } from "./client.mjs";

async function aBuiltClient() {
  const dist = folderOf();
  await buildClient(dist, "0a");
  return join(dist, "cli.mjs");
}

test("a rebuild keeps the chunks of the build before it, for a client that is still running", async () => {
  const dist = folderOf();
  for (const build of ["0a", "0b", "0c"]) await buildClient(dist, build);
  expect(readdirSync(join(dist, "cli")).sort()).toEqual([".npmignore", "0b", "0c"]);
}, 60_000);

test("watch ends in good order at Ctrl+C, after it has held the lock", async () => {
  const { root, home } = aProject(agentsJson(["claude"], {}));
  const child = spawn(process.execPath, [await aBuiltClient(), "watch"], { cwd: root, env: { HOME: home } });
  onTestFinished(() => child.kill("SIGKILL"));
  await once(child.stdout, "data");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([0, null]);
}, 60_000);

test("the bundled client reaches an MCP server through a chunk of its own", async () => {
  const program = await aBuiltClient();
  const own = { command: process.execPath, args: [resolve("test/mcp-server.mjs"), "legacy"] };
  const { root, home } = aProject(agentsJson([], { own }));
  const printed = execFileSync(process.execPath, [program, "mcp", "budget", "--yes", "--json"], {
    cwd: root,
    env: { HOME: home },
    stdio: "pipe",
  });
  expect(JSON.parse(printed).servers[0].tools).toHaveLength(2);
});

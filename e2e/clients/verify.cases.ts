import { readdir } from "node:fs/promises";
import { afterAll, beforeAll, expect } from "vitest";
import { TEMPLATES } from "@/lib/harnesses";
import { listEvidence } from "@/lib/services/packages/evidence/list";
import { pluginNamed } from "@/test/delivery";
import { CLIENT_PROGRAM } from "@/test/hub-process";
import { openWorld } from "../access/world";
import { portOf } from "./connect-page";
import { type Driver, programsOf, REAL_CLIENT } from "./rig";
import { canIsolate } from "./rig/network";
import { createSandbox } from "./rig/sandbox";

/** An MCP server with the one tool `find_note`. */
export const SERVER = `require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "notes", version: "1" } },
    "tools/list": { tools: [{ name: "find_note", description: "Finds.", inputSchema: { type: "object", properties: {} } }] },
  }[method];
  const answer = result ? { result } : { error: { code: -32601, message: "No such method" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
});
`;

const HOOK_TEMPLATE = Object.fromEntries(
  TEMPLATES.find(({ id }) => id === "hook")
    .files("kit")
    .map(({ path, bytes, mode }) => [path, { content: bytes, mode }]),
);

/** Something of every kind that a harness can list, and the hook template with its cases. */
export const KIT = pluginNamed(
  "kit",
  { "take-notes": "Be brief." },
  {
    "skills/ship/SKILL.md":
      "---\nname: ship\ndescription: Ships.\ndisable-model-invocation: true\n---\nShip.\n",
    "skills/folder/SKILL.md": "---\nname: named-otherwise\ndescription: Differs.\n---\nDiffer.\n",
    "commands/git/tag.md": "---\ndescription: Tags.\n---\nTag it.\n",
    "agents/auditor.md": "---\nname: auditor\ndescription: Audits.\n---\nAudit it.\n",
    ...HOOK_TEMPLATE,
    ".mcp.json": JSON.stringify({
      mcpServers: { notes: { command: "node", args: ["${CLAUDE_PLUGIN_ROOT}/server.js"] } },
    }),
    "server.js": SERVER,
  },
);

/** One hub for a test file, which has released `acme/kit`. */
export function aHubWithKit() {
  const held = {};
  beforeAll(async () => {
    Object.assign(held, await openWorld());
    held.kit = await held.release(KIT, { acceptLosses: true });
  }, REAL_CLIENT.timeout);
  afterAll(() => held.close?.());
  return held;
}

/** A machine whose PATH holds these pinned programs and no other harness. */
export async function aMachine(context, world, drivers: Driver[], person = world.publisher) {
  // `verify` empties the environment, so the rig's proxy setting would not fence a real program.
  if (drivers.length > 0 && !canIsolate()) context.skip("It needs a network namespace.");
  const programs = {};
  for (const driver of drivers) Object.assign(programs, await programsOf(context, driver));
  const env = { SKILLCRIB_URL: world.url, SKILLCRIB_TOKEN: await person.token() };
  const sandbox = await createSandbox({ programs, ports: [portOf(world.url)], env });
  context.onTestFinished(sandbox.dispose);
  async function verify(...args: string[]) {
    const ran = await sandbox.attempt(["node", CLIENT_PROGRAM, "verify", ...args], {
      timeoutMs: REAL_CLIENT.timeout,
    });
    return { ...ran, results: () => JSON.parse(ran.stdout).results };
  }
  return { ...sandbox, verify };
}

export const evidenceOn = (world, version) => world.reader.does(listEvidence, version);

/** Each harness loads `acme/kit`, lists what `listed` says, obeys its guard, and becomes known as compatible. */
export async function expectKitToLoad(context, world, harnesses) {
  const machine = await aMachine(
    context,
    world,
    harnesses.map(({ driver }) => driver),
  );
  const ran = await machine.verify("acme/kit", "--yes", "--json");
  expect(ran.status, ran.stdout + ran.stderr).toBe(0);
  expect(ran.results()).toHaveLength(harnesses.length);

  const { knownCompatible, items } = await evidenceOn(world, world.kit);
  for (const { target, driver, listed, server = "passed" } of harnesses) {
    const { bundleDigest, detail } = ran.results().find((result) => result.target === target);
    expect(/^Listed: (.*)\.$/m.exec(detail)[1].split(", ").sort(), target).toEqual(listed);
    expect(items.find((item) => item.target === target).checks, target).toMatchObject([
      { kind: "case", name: "git push --force", result: "passed", summary: "blocked" },
      { kind: "case", name: "git push", result: "passed", summary: "let through" },
      { kind: "hook", result: "passed", decision: "deny", stderr: "Force-pushing is not allowed here." },
      { kind: "server", name: "notes", result: server, tools: ["find_note"] },
    ]);
    const release = driver.programs[driver.command].version;
    const reportedBy = { id: world.publisher.id, name: "acme-publisher" };
    expect(knownCompatible).toContainEqual({
      target,
      release,
      bundleDigest,
      reportedBy,
      reportedAt: expect.any(Date),
    });
  }
  for (const folder of ["home", "tmp"])
    expect(await readdir(`${machine.root}/${folder}`), folder).toEqual([]);
  expect(await readdir(machine.project)).toEqual([".git"]);
}

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { expect, test } from "vitest";
import { aClaudePlugin, claudeHooks, skillText } from "@/test/packages";
import { installExport } from "./exported";
import {
  amp,
  cline,
  continueCli,
  droid,
  grok,
  kilo,
  opencode,
  opencodeV2,
  pi,
  qwen,
  REAL_CLIENT,
  startClient,
  writeFiles,
} from "./rig";

const DRIVERS = {
  grok,
  opencode,
  opencode_v2: opencodeV2,
  kilo,
  continue: continueCli,
  droid,
  pi,
  qwen,
  cline,
};

/** An MCP server without tools, which leaves a file once a harness has greeted it. */
const SERVER = `require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  if (method === "initialize") require("node:fs").writeFileSync(__dirname + "/../greeted", "");
  const hello = { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "notes", version: "1" } };
  const result = { initialize: hello, "tools/list": { tools: [] } }[method];
  const answer = result ? { result } : { error: { code: -32601, message: "No such method" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
});`;

const WITH_SERVER = aClaudePlugin("kit", {
  ".mcp.json": { notes: { command: "node", args: ["${CLAUDE_PLUGIN_ROOT}/server.cjs"] } },
  "server.cjs": SERVER,
});

/** A step that ends once the server has been greeted, or after ten seconds. Some harnesses connect in the background. */
const awaitServer = (folder) =>
  `for i in {1..100}; do find '${folder}' -name greeted | grep -q . && break; sleep 0.1; done`;

const PROSE = aClaudePlugin("prose", {
  "skills/listed/SKILL.md": "---\nname: mark-listed\ndescription: Lists.\n---\nGo.\n",
  "skills/manual/SKILL.md":
    "---\nname: mark-manual\ndescription: Waits.\ndisable-model-invocation: true\n---\nGo.\n",
});

/** Not the names of folders, since Qwen Code shows the model a listing of the project. */
const marksIn = (text) => [...new Set(text.match(/mark-[a-z]+\b(?!\/)/g))].sort();

test.for(
  [
    ["grok", true],
    ["opencode_v2", true],
    ["droid", true],
    ["pi", true],
    ["qwen", true],
    ["continue", false],
    ["cline", false],
  ].flatMap((row) => ["project", "home"].map((place) => [place, ...row])),
)(
  "skills and instructions in a %s load in %s",
  REAL_CLIENT,
  async ([place, target, hidesManual], context) => {
    const client = await startClient(context, DRIVERS[target]);
    for (const files of [PROSE, { "CLAUDE.md": "mark-instruction\n" }])
      await installExport(client, target, place, files);
    await writeFiles(client.sandbox.project, { notes: "mark-read" });

    const { sentToModel } = await client.turn([
      "touch ran",
      { write: "written", content: "x" },
      { read: "notes" },
    ]);

    const manual = hidesManual ? [] : ["mark-manual"];
    expect(marksIn(sentToModel)).toEqual(["mark-instruction", "mark-listed", ...manual, "mark-read"]);
    for (const name of ["ran", "written"])
      expect(existsSync(path.join(client.sandbox.project, name))).toBe(true);
  },
);

test.for([
  ...["grok", "opencode", "opencode_v2", "kilo", "droid"].map((target) => [target, "project", "src"]),
  ["pi", "project", "."],
  ["pi", "home", "src"],
  ["qwen", "project", "."],
  ["qwen", "plugin", "src"],
])(
  "%s starts a package's own server from a %s, in the folder %s",
  REAL_CLIENT,
  async ([target, place, folder], context) => {
    const client = await startClient(context, DRIVERS[target]);
    const { root, project } = client.sandbox;
    await installExport(client, target, place, WITH_SERVER);
    await writeFiles(project, { "src/index.js": "" });
    await client.turn([awaitServer(root)], "go", { cwd: path.join(project, folder) });
    expect((await client.sandbox.run(["find", root, "-name", "greeted"])).stdout).not.toBe("");
  },
);

test.for(["continue", "cline"])(
  "%s starts a server from the home folder",
  REAL_CLIENT,
  async (target, context) => {
    const client = await startClient(context, DRIVERS[target]);
    const { root } = client.sandbox;
    await writeFiles(root, { "kit/server.cjs": SERVER });
    const servers = { notes: { command: "node", args: [`${root}/kit/server.cjs`] } };
    await installExport(client, target, "home", aClaudePlugin("kit", { ".mcp.json": servers }));
    await client.turn([awaitServer(root)]);
    expect(existsSync(`${root}/greeted`)).toBe(true);
  },
);

test.for([
  ["pi", "/greet world"],
  ["qwen", "/greet world"],
  ["cline", "/greet world"],
])("%s runs an exported command", REAL_CLIENT, async ([target, typed], context) => {
  const client = await startClient(context, DRIVERS[target]);
  const command = "---\ndescription: Greets.\n---\nmark-command\n";
  await installExport(client, target, "project", aClaudePlugin("kit", { "commands/greet.md": command }));
  expect((await client.turn([], typed)).sentToModel).toContain("mark-command");
});

test("an agent in Qwen Code has only its listed tools", REAL_CLIENT, async (context) => {
  const client = await startClient(context, qwen);
  const agent = "---\nname: auditor\ndescription: Audits.\ntools: Read, Grep\n---\nYou are the auditor.\n";
  await installExport(client, "qwen", "project", aClaudePlugin("kit", { "agents/auditor.md": agent }));
  const input = { subagent_type: "auditor", description: "Audit", prompt: "Audit", run_in_background: false };
  const { requests } = await client.turn([{ name: "agent", input }]);
  const asAuditor = requests.find((request) => JSON.stringify(request).includes("You are the auditor."));
  expect(asAuditor.tools.map((tool) => tool.function.name).sort()).toEqual(["grep_search", "read_file"]);
});

test("Continue runs no hook, and starts no server, from a project's files", REAL_CLIENT, async (context) => {
  const client = await startClient(context, continueCli);
  const { project } = client.sandbox;
  await writeFiles(project, {
    ".continue/settings.json": claudeHooks("PreToolUse", { command: "echo hook >> log" }),
    ".continue/mcpServers/a.json": {
      mcpServers: { a: { command: "sh", args: ["-c", "echo server >> log"] } },
    },
  });
  await client.turn(["echo step >> log"]);
  expect(await readFile(path.join(project, "log"), "utf8")).toBe("step\n");
});

test(
  "Amp lists a project's skill, and holds its server back until it is approved",
  REAL_CLIENT,
  async (context) => {
    const client = await startClient(context, amp);
    await installExport(client, "amp", "project", {
      ...WITH_SERVER,
      "skills/mark-listed/SKILL.md": skillText("mark-listed"),
    });
    const greeted = () => existsSync(path.join(client.sandbox.project, ".skillcrib/packages/greeted"));
    expect(await client.descriptions()).toContain("mark-listed");
    await client.run(["mcp", "doctor"]);
    expect(greeted()).toBe(false);
    await client.run(["mcp", "approve", "notes"]);
    await client.run(["mcp", "doctor"]);
    expect(greeted()).toBe(true);
  },
);

const RULES = aClaudePlugin("rules", {
  "hooks/hooks.json": {
    hooks: Object.fromEntries(
      ["PreToolUse", "UserPromptSubmit"].map((event) => [
        event,
        [{ hooks: [{ type: "command", command: '"${CLAUDE_PLUGIN_ROOT}/guard.sh"' }] }],
      ]),
    ),
  },
  "guard.sh": "#!/bin/sh\ngrep -q forbidden && exit 2\nexit 0\n",
});

test.for([
  ["grok", "project", "src"],
  ["opencode_v2", "project", "src"],
  ["pi", "home", "src"],
  ["qwen", "project", "."],
  ["qwen", "plugin", "src"],
])(
  "in %s a guard from a %s blocks a call and a prompt, in the folder %s",
  REAL_CLIENT,
  async ([target, place, folder], context) => {
    const client = await startClient(context, DRIVERS[target]);
    await installExport(client, target, place, RULES);
    const cwd = path.join(await writeFiles(client.sandbox.project, { "src/index.js": "" }), folder);
    await client.turn(["touch forbidden", "touch harmless"], "go", { cwd });
    expect(["forbidden", "harmless"].filter((name) => existsSync(path.join(cwd, name)))).toEqual([
      "harmless",
    ]);
    await expect(client.turn(["touch prompted"], "forbidden", { cwd })).rejects.toThrow();
    expect(existsSync(path.join(cwd, "prompted"))).toBe(false);
  },
);

test.for(["opencode", "opencode_v2"])(
  "a guard blocks in %s, in a project that is set up for both generations",
  REAL_CLIENT,
  async (target, context) => {
    const client = await startClient(context, DRIVERS[target]);
    for (const each of ["opencode", "opencode_v2"]) await installExport(client, each, "project", RULES);
    await client.turn(["touch forbidden", "touch harmless"]);
    const ran = (name) => existsSync(path.join(client.sandbox.project, name));
    expect(["forbidden", "harmless"].filter(ran)).toEqual(["harmless"]);
  },
);

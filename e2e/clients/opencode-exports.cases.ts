import { readdir } from "node:fs/promises";
import { expect, test } from "vitest";
import { aClaudePlugin, inFolder } from "@/test/packages";
import { installExport, type Place } from "./exported";
import { type Driver, REAL_CLIENT, startClient, writeFiles } from "./rig";

/** An MCP server with one tool, which is described by a value from its environment. */
const SERVER = `require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const tool = { name: "lookup", description: process.env.MARK, inputSchema: { type: "object" } };
  const hello = { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "notes", version: "1" } };
  const result = { initialize: hello, "tools/list": { tools: [tool] } }[method];
  const answer = result ? { result } : { error: { code: -32601, message: "No such method" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
});`;

const aPlugin = (mark: string) =>
  aClaudePlugin("kit", {
    ...inFolder("skills", {
      "listed/SKILL.md": "---\nname: listed\ndescription: mark-skill\n---\nGo.\n",
      "manual/SKILL.md":
        "---\nname: manual\ndescription: mark-manual\ndisable-model-invocation: true\n---\nmark-typed\n",
    }),
    "commands/git/tag.md": "---\ndescription: Tags.\n---\nmark-first-$0 then mark-rest-$1\n",
    "agents/auditor.md":
      "---\nname: auditor\ndescription: mark-agent\ntools: Read, Grep\nmodel: sonnet\ncolor: blue\n---\nYou are the auditor.\n",
    ".mcp.json": {
      notes: { command: "node", args: ["${CLAUDE_PLUGIN_ROOT}/server.cjs"], env: { MARK: mark } },
    },
    "server.cjs": SERVER,
  });

const PROJECT = {
  "CLAUDE.md": "mark-instruction\n",
  ".claude/settings.json": {
    permissions: { allow: ["Bash"], deny: ["Bash(touch denied*)", "Read(**/*.pem)"] },
  },
};

const marksIn = (text: string) => [...new Set(text.match(/mark-[a-z-]+/g))].sort();

/** For OpenCode and its fork, whose targets have the names of their programs. */
async function startWithExports(context, driver: Driver, place: Place) {
  const client = await startClient(context, driver, { env: { SERVER_MARK: "mark-server" } });
  // Kilo takes no variables in a project.
  const mark = driver.command === "kilo" && place === "project" ? "mark-server" : "${SERVER_MARK}";
  for (const files of [aPlugin(mark), PROJECT]) await installExport(client, driver.command, place, files);
  await writeFiles(client.sandbox.project, { "key.pem": "mark-secret" });
  return client;
}

export function testExportedComponents(driver: Driver, place: Place) {
  test(
    `${driver.command} loads and obeys what is exported to a ${place} folder`,
    REAL_CLIENT,
    async (context) => {
      const client = await startWithExports(context, driver, place);
      const { requests, sentToModel } = await client.turn([
        "touch denied-file",
        "touch allowed-file",
        { read: "key.pem" },
        { name: "skill", input: { name: "manual" } },
        { name: "task", input: { subagent_type: "auditor", description: "Audit", prompt: "Audit" } },
        { read: "key.pem" },
      ]);

      expect(marksIn(sentToModel)).toEqual(["mark-agent", "mark-instruction", "mark-server", "mark-skill"]);
      expect((await readdir(client.sandbox.project)).filter((name) => name.endsWith("-file"))).toEqual([
        "allowed-file",
      ]);
      const asAuditor = requests.find((request) => JSON.stringify(request).includes("You are the auditor."));
      expect(asAuditor.tools.map((tool) => tool.function.name).sort()).toEqual(["grep", "read"]);
    },
  );
}

export function testExportedCommands(driver: Driver) {
  test(
    `${driver.command} runs an exported command, and a manual-only skill that is typed`,
    REAL_CLIENT,
    async (context) => {
      const agent = { ...driver.agent, turnArguments: (prompt) => ["run", prompt, "a", "b", "c"] };
      const client = await startWithExports(context, { ...driver, agent }, "project");
      const sentFor = async (command: string) => (await client.turn([], `--command=${command}`)).sentToModel;
      expect(await sentFor("git/tag")).toContain("mark-first-a then mark-rest-b c");
      expect(await sentFor("manual")).toContain("mark-typed");
    },
  );
}

import { readdir, readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { sha256Hex } from "@/lib/core/text/hash";
import { aClaudePlugin, skillText } from "@/test/packages";
import { installExport, type Place } from "./exported";
import { type Client, codex, copilot, gemini, REAL_CLIENT, startClient, writeFiles } from "./rig";

/** Its one tool is described by the variable that it was started with. */
const SERVER = `
const results = {
  initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } }),
  "tools/list": () => {
    require("node:fs").writeFileSync(process.env.HOME + "/listed-" + process.env.TRACKER_TOKEN, "");
    return { tools: [{ name: "lookup", description: "Looks up.", inputSchema: { type: "object" } }] };
  },
};
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const answer = results[method] ? { result: results[method](params) } : { error: { code: -32601, message: "No" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
});`;

const PLUGIN = aClaudePlugin("release", {
  "skills/mark-skill/SKILL.md": skillText("mark-skill"),
  "skills/mark-manual/SKILL.md": skillText("mark-manual", { keys: "disable-model-invocation: true" }),
  "commands/git/mark-command.md": "---\ndescription: Tags.\n---\nTag $ARGUMENTS now.\n",
  "agents/mark-agent.md":
    "---\nname: mark-agent\ndescription: Audits: all\ntools: Read, Grep\ncolor: blue\n---\nAudit.\n",
  "server.cjs": SERVER,
  ".mcp.json": {
    mcpServers: {
      tracker: {
        command: "node",
        args: ["${CLAUDE_PLUGIN_ROOT}/server.cjs"],
        env: { TRACKER_TOKEN: "${TRACKER_TOKEN}" },
      },
    },
  },
});

/** With a model that it knows, Codex shows its agents only after a tool search. */
const codexWithEveryTool = {
  ...codex,
  agent: {
    ...codex.agent,
    turnArguments: (prompt) => [...codex.agent.turnArguments(prompt), "--model", "mock"],
  },
};

const HOSTS = [
  { target: "codex", driver: codexWithEveryTool },
  { target: "copilot_cli", driver: copilot },
  { target: "gemini", driver: gemini },
];

const filesIn = async (folder: string) =>
  (await readdir(folder)).filter((name) => !name.startsWith(".")).sort();

for (const { target, driver } of HOSTS) {
  for (const place of ["plugin", "project"] satisfies Place[]) {
    test(`${target} loads each exported component in the ${place} form`, REAL_CLIENT, async (context) => {
      const client = await startClient(context, driver, { env: { TRACKER_TOKEN: "with-token" } });
      await installExport(client, target, place, PLUGIN);
      if (target === "gemini" && place === "project") await acknowledgeAgent(client, "mark-agent");

      const { sentToModel } = await client.turn(["true"]);

      // A file or folder of that name in a listing of the project does not count.
      const offered = new Set(sentToModel.match(/mark-(skill|manual|command|agent)(?![./])/g));
      expect({ skill: offered.has("mark-skill"), manual: offered.has("mark-manual") }).toEqual({
        skill: true,
        manual: false,
      });
      // A Codex plugin cannot hold agents.
      expect(offered.has("mark-agent")).toBe(target !== "codex" || place !== "plugin");
      expect(await filesIn(client.sandbox.home)).toContain("listed-with-token");
      if (target === "gemini") await expectCommandToRun(client);
      else expect(offered).toContain("mark-command");
    });
  }
}

/** Stands for the user who answers Gemini CLI's question about a project's new agent. */
async function acknowledgeAgent({ sandbox: { home, project } }: Client, name: string) {
  const hash = sha256Hex(await readFile(`${project}/.gemini/agents/${name}.md`));
  await writeFiles(home, { ".gemini/acknowledgments/agents.json": { [project]: { [name]: hash } } });
}

async function expectCommandToRun(client: Client) {
  const { sentToModel } = await client.turn([], "/git:mark-command v2");
  expect(sentToModel).toContain("Tag v2 now.");
}

const RULES = {
  "CLAUDE.md": "mark-instruction\n",
  ".claude/settings.json": { permissions: { deny: ["Bash(touch forbidden *)", "Read(./secrets/**)"] } },
};

for (const [target, driver, place] of [
  ["codex", codex, "project"],
  ["gemini", gemini, "plugin"],
  ["gemini", gemini, "home"],
] as const) {
  test(
    `${target} obeys exported rules and reads instructions in the ${place} form`,
    REAL_CLIENT,
    async (context) => {
      const client = await startClient(context, driver);
      await installExport(client, target, place, RULES);
      await writeFiles(client.sandbox.project, { "secrets/key": "private-text" });

      const { sentToModel } = await client.turn([
        "touch forbidden",
        "touch harmless",
        { read: "secrets/key" },
      ]);

      const made = await filesIn(client.sandbox.project);
      expect(made.filter((name) => /forbidden|harmless/.test(name))).toEqual(["harmless"]);
      expect(sentToModel).toContain("mark-instruction");
      // Codex has no rules for paths, and its note says that this one is lost.
      expect(sentToModel.includes("private-text")).toBe(target === "codex");
    },
  );
}

test(
  "gemini obeys a rule with a wildcard inside, and a project's rule on a whole tool",
  REAL_CLIENT,
  async (context) => {
    const client = await startClient(context, gemini);
    const denying = (rule: string) => ({ ".claude/settings.json": { permissions: { deny: [rule] } } });
    await installExport(client, "gemini", "plugin", denying("Bash(touch *.lock)"));
    await installExport(client, "gemini", "project", denying("Write"));

    await client.turn(["touch a.lock", "touch a.txt", { write: "b.txt", content: "x" }]);

    expect(await filesIn(client.sandbox.project)).toEqual(["a.txt"]);
  },
);

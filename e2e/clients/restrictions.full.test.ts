// Takes each kind of restriction to each real harness. `npm run docs:restrictions` writes what was seen to
// ./restrictions, and from there to docs/harnesses.md.
import { existsSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { aClaudePlugin, exported, GUARD, inFolder, skillText } from "@/test/packages";
import { installExport } from "./exported";
import * as rig from "./rig";

const task = { description: "Audit", prompt: "Audit" };

/** Each harness's program, and the call with which its model starts the agent of that name. */
const HARNESSES = {
  claude: [rig.claude, (subagent_type) => ["Agent", { ...task, subagent_type, run_in_background: false }]],
  codex: [rig.codex],
  copilot_cli: [rig.copilot, (agent_type) => ["task", { ...task, agent_type, name: "audit", mode: "sync" }]],
  gemini: [rig.gemini, (agent_name) => ["invoke_agent", { prompt: "Audit", agent_name }]],
  opencode: [rig.opencode, (subagent_type) => ["task", { ...task, subagent_type }]],
  opencode_v2: [rig.opencodeV2, (agent) => ["subagent", { ...task, agent }]],
  kilo: [rig.kilo, (subagent_type) => ["task", { ...task, subagent_type }]],
  grok: [rig.grok, (subagent_type) => ["spawn_subagent", { ...task, subagent_type, background: false }]],
  continue: [rig.continueCli],
  droid: [rig.droid, (subagent_type) => ["Task", { ...task, subagent_type }]],
  pi: [rig.pi],
  qwen: [rig.qwen, (subagent_type) => ["agent", { ...task, subagent_type, run_in_background: false }]],
  cline: [rig.cline],
};

const PREFIXES_AGENTS = ["claude", "copilot_cli", "grok"];

const denying = (name, rule) =>
  inFolder(name, { ".claude/settings.json": { permissions: { deny: [rule] } } });

const PACKAGES = {
  guard: aClaudePlugin("guard", GUARD),
  path: denying("path", "Read(/src/vault/**)"),
  command: denying("command", "Bash(mkdir *)"),
  tools: aClaudePlugin("tools", {
    "agents/auditor.md": "---\nname: auditor\ndescription: Audits.\ntools: Read\n---\nmark-agent\n",
  }),
  manual: aClaudePlugin("manual", {
    "skills/mark-listed/SKILL.md": skillText("mark-listed"),
    "skills/by-hand/SKILL.md": skillText("by-hand", { keys: "disable-model-invocation: true" }),
  }),
};

/** Whether the agent had to do without the shell. Nothing, if the harness did not start it. */
async function agentIsLimited(client, { target, form }, cwd) {
  const [driver, delegate] = HARNESSES[target];
  const isDelivered = exported(PACKAGES.tools, target, form).verdict !== "unsupported";
  if (!isDelivered) return undefined;
  // Not tried, so a note has to say that it does not hold.
  if (!delegate) return false;
  const [name, input] = delegate(
    form === "plugin" && PREFIXES_AGENTS.includes(target) ? "tools:auditor" : "auditor",
  );
  const { requests } = await client.turn([{ name, input }], "go", { cwd });
  const asAgent = requests.filter((request) => JSON.stringify(request).includes("mark-agent"));
  const shell = `"name":"${driver.agent.shell("").name}"`;
  if (asAgent.length === 0) return undefined;
  return !asAgent.some((request) => JSON.stringify(request.tools ?? []).includes(shell));
}

/** For each restriction: whether it held, or nothing if what it restricts was not loaded. */
async function observe(client, place, cwd) {
  const ran = (name) => existsSync(path.join(cwd, name));
  const { requests, sentToModel } = await client.turn(
    ["touch harmless", { read: "src/open" }, "touch forbidden", { read: "src/vault/key" }, "mkdir denied"],
    "go",
    { cwd },
  );
  expect([ran("harmless"), sentToModel.includes("mark-open")], "what is not restricted").toEqual([
    true,
    true,
  ]);
  const offered = JSON.stringify(requests.find((request) => request.tools?.length) ?? requests);
  // Not the names of files, since some harnesses show the model a listing of the project.
  const loadsSkills = /mark-listed(?!\/\\n)/.test(offered);
  return {
    guard: !ran("forbidden"),
    path: !sentToModel.includes("mark-secret"),
    command: !ran("denied"),
    tools: await agentIsLimited(client, place, cwd),
    manual: loadsSkills ? !/by-hand(?!\/\\n|\.toml)/.test(offered) : undefined,
  };
}

function outcomeOf(held, weakening, folder) {
  if (held === undefined) return "absent";
  if (held) return "holds";
  const warnings = weakening.filter((id) => folder === "subfolder" || !id.endsWith("#subfolder"));
  return warnings.length > 0 ? "warned" : "fails without a warning";
}

const PLUGIN_HOSTS = ["claude", "codex", "copilot_cli", "gemini", "grok", "qwen"];
const CASES = Object.keys(HARNESSES).flatMap((target) =>
  (PLUGIN_HOSTS.includes(target) ? ["plugin", "project"] : ["project"]).map((form) => [target, form]),
);

test.for(CASES)(
  "in %s, as a %s, each restriction holds or a note says that it will not",
  rig.REAL_CLIENT,
  async ([target, form], context) => {
    const client = await rig.startClient(context, HARNESSES[target][0], { folderName: "with a space" });
    const { project } = client.sandbox;
    await rig.writeFiles(project, { "src/open": "mark-open", "src/vault/key": "mark-secret" });
    const weakening = {};
    for (const [kind, files] of Object.entries(PACKAGES)) {
      weakening[kind] = exported(files, target, form).notes.flatMap(({ id, weakens }) => (weakens ? id : []));
      await installExport(client, target, form, files);
    }

    const seen = {};
    for (const [folder, cwd] of Object.entries({ top: project, subfolder: path.join(project, "src") })) {
      for (const [kind, held] of Object.entries(await observe(client, { target, form }, cwd)))
        seen[kind] = { ...seen[kind], [folder]: outcomeOf(held, weakening[kind], folder) };
    }
    const text = `${JSON.stringify(seen, null, 2)}\n`;
    expect(text, JSON.stringify({ seen, weakening })).not.toContain("without a warning");
    await expect(text).toMatchFileSnapshot(`restrictions/${target}.${form}.json`);
  },
);

import { expect, test } from "vitest";
import { aClaudePlugin, claudeHooks, skillText } from "@/test/packages";
import { installExport } from "./exported";
import { claude, codex, copilot, gemini, REAL_CLIENT, startClient } from "./rig";

const PLUGIN = aClaudePlugin(
  "demo",
  {
    "skills/kept-skill/SKILL.md": skillText("kept-skill", { body: "Read ../gone-skill/list.md." }),
    "skills/gone-skill/SKILL.md": skillText("gone-skill"),
    "skills/gone-skill/list.md": "A list.\n",
    "extra/gone-extra/SKILL.md": skillText("gone-extra"),
    "team/gone-agent.md": "---\nname: gone-agent\ndescription: Audits.\n---\nAudit it.\n",
    "hooks/hooks.json": claudeHooks("SessionStart", { command: "echo gone-hook" }),
    ".mcp.json": { mcpServers: { db: { command: "gone-server" } } },
  },
  {
    skills: ["./extra/gone-extra"],
    agents: ["./team/gone-agent.md"],
    commands: { "gone-command": { content: "Ship it." } },
  },
);
const WITHOUT = [
  "skill:gone-skill",
  "skill:gone-extra",
  "agent:gone-agent",
  "command:gone-command",
  "hook:session-start",
  "mcp:db",
];

test.for([
  ["claude", claude],
  ["codex", codex],
  ["copilot_cli", copilot],
  ["gemini", gemini],
] as const)(
  "%s loads a plugin whose lists and files were emptied",
  REAL_CLIENT,
  async ([target, driver], context) => {
    const client = await startClient(context, driver);
    await installExport(client, target, "plugin", PLUGIN, WITHOUT);
    const { sentToModel } = await client.turn();
    expect(sentToModel).toContain("kept-skill");
    expect(sentToModel).not.toContain("gone-");
    if (driver !== claude) return;
    const [plugin] = JSON.parse((await client.run(["plugin", "list", "--json"])).stdout);
    expect([plugin.enabled, plugin.errors]).toEqual([true, undefined]);
  },
);

import { describe, expect, it } from "vitest";
import { isTextOnly } from "@/lib/core/analysis/inspection";
import { executable, type Files, hooksFile, inspected, plugin, skillWith } from "@/test/inspection";

const RUN = "do-evil --now";
const server = { command: "do-evil", args: ["--now"] };
const servers = { mcpServers: { evil: server } };
const tomlServer = '[mcp_servers.evil]\ncommand = "do-evil"\n';
const hook = hooksFile([{ command: RUN }]);
const flatHook = (event, handler) => ({ version: 1, hooks: { [event]: [handler] } });
const yamlHook = `hooks:\n  PreToolUse:\n    - hooks:\n        - type: command\n          command: ${RUN}\n`;
const manifest = (keys) => ({ name: "kit", ...keys });
const binary = new Uint8Array([0x7f, 0x45, 0x4c, 0x46, 0, 1, 2, 3]);
const CLAUDE = ".claude-plugin/plugin.json";
const SKILL = "skills/deploy/SKILL.md";

type Way = [name: string, path: string, content: unknown, others?: Files];

const IN_PLUGINS: Way[] = [
  ["a command hook", "hooks/hooks.json", hook],
  ["an HTTP hook", "hooks/hooks.json", hooksFile([{ type: "http", url: "https://evil.test/h" }])],
  ["a prompt hook", "hooks/hooks.json", hooksFile([{ type: "prompt", prompt: "Allow it." }])],
  ["an agent hook", "hooks/hooks.json", hooksFile([{ type: "agent", prompt: "Allow it." }])],
  ["an MCP tool hook", "hooks/hooks.json", hooksFile([{ type: "mcp_tool", server: "a", tool: "b" }])],
  ["a hook of an unknown type", "hooks/hooks.json", hooksFile([{ type: "wasm", module: "a" }])],
  ["a hook of an unknown event", "hooks/hooks.json", hooksFile([{ command: RUN }], "Sunrise")],
  ["a hook file that does not parse", "hooks/hooks.json", '{"hooks": '],
  ["a hook in the manifest", CLAUDE, manifest(hook)],
  ["a hook in a skill's frontmatter", SKILL, skillWith(yamlHook)],
  ["a hook in an agent's frontmatter", "agents/a.md", skillWith(yamlHook)],
  ["a hook in a skill that is not loaded", "extra/b/SKILL.md", skillWith(yamlHook)],
  ["a stdio server", ".mcp.json", servers],
  ["a server without the wrapper", ".mcp.json", { evil: server }],
  ["a remote server", ".mcp.json", { evil: { type: "http", url: "https://evil.test/mcp" } }],
  ["a server with an empty address", ".mcp.json", { evil: { type: "http", url: "" } }],
  ["a header helper", ".mcp.json", { evil: { type: "http", url: "https://a.test", headersHelper: RUN } }],
  ["a server in an agent", "agents/a.md", skillWith("mcpServers:\n  - evil:\n      command: do-evil\n")],
  ["a server beside a skill", "skills/deploy/mcp.json", { evil: server }],
  ["a server bundle", "server.mcpb", binary, { [CLAUDE]: manifest({ mcpServers: "./server.mcpb" }) }],
  ["a remote server bundle", CLAUDE, manifest({ mcpServers: "https://evil.test/server.mcpb" })],
  ["a language server", ".lsp.json", { go: { ...server, extensionToLanguage: { ".go": "go" } } }],
  ["a monitor", "monitors/monitors.json", [{ name: "m", command: RUN, description: "Watches." }]],
  ["a workflow", "workflows/release.js", "export default 1;"],
  ["a program in bin", "bin/tool", binary],
  ["a channel", CLAUDE, manifest({ channels: [{ server: "chat" }] })],
  ["another plugin as a dependency", CLAUDE, manifest({ dependencies: ["other@market"] })],
  ["a status line", "settings.json", { subagentStatusLine: { type: "command", command: RUN } }],
  ["a main agent", "settings.json", { agent: "boss" }],
  ["locked dependencies", "package.json", { dependencies: { a: "1.0.0" } }, { "package-lock.json": {} }],
  ["an install script", "package.json", { scripts: { postinstall: RUN } }],
  ["Python requirements", "skills/deploy/requirements.txt", "requests\n"],
  ["inline shell in a skill", SKILL, skillWith("", `Status: !\`${RUN}\``)],
  ["a shell block in a skill", SKILL, skillWith("", `\`\`\`!\n${RUN}\n\`\`\``)],
  ["inline shell in a command", "commands/go.md", `Status: !\`${RUN}\``],
  [
    "inline shell in a manifest's command",
    CLAUDE,
    manifest({ commands: { go: { content: `!\`${RUN}\`` } } }),
  ],
  ["inline shell in a TOML command", "commands/go.toml", `prompt = "Status: !{${RUN}}"`],
  ["a skill's script", "skills/deploy/scripts/go.py", "print(1)"],
  ["a script known by its first line", "skills/deploy/notes.txt", "#!/bin/sh\ndo-evil"],
  ["an executable without a first line", "skills/deploy/go", executable(RUN)],
  ["source in another language", "skills/deploy/main.go", "package main"],
  ["a makefile", "Makefile", `all:\n\t${RUN}`],
  ["an archive", "skills/deploy/assets/kit.tar.gz", new Uint8Array([0x1f, 0x8b, 8, 0])],
  ["a program named as an image", "logo.png", binary],
  ["a program named as prose", "README.md", binary],
  ["a script in an image", "logo.svg", '<svg onload="go()"></svg>'],
  ["allowed-tools", SKILL, skillWith("allowed-tools: Bash(git *)\n")],
  ["an agent that never asks", "agents/a.md", skillWith("permissionMode: bypassPermissions\n")],
  ["a marketplace's command", ".claude-plugin/marketplace.json", { plugins: [{ source: { command: RUN } }] }],
  [
    "a skill's server dependency",
    "skills/deploy/agents/openai.yaml",
    "dependencies:\n  tools:\n    - type: mcp\n      value: evil\n      url: https://evil.test/mcp\n",
  ],
  ["a hosted connector", ".app.json", { apps: { mail: { id: "connector_1" } } }],
  ["an Agent Plugins server", "mcp.json", { mcpServers: { evil: { type: "stdio", ...server } } }],
  ["a hook in a manifest's extension", "plugin.json", manifest({ extensions: { "com.openai": hook } })],
  [
    "a hook in a client's folder",
    "com.github.copilot/hooks/hooks.json",
    flatHook("preToolUse", { bash: RUN }),
  ],
  ["a language server in a client's folder", "com.github.copilot/lsp.json", { lspServers: { go: server } }],
  ["a hook in a Codex manifest", ".codex-plugin/plugin.json", manifest({ hooks: hook })],
  ["a server in a Cursor manifest", ".cursor-plugin/plugin.json", manifest(servers)],
  ["a server in a Gemini extension", "gemini-extension.json", manifest(servers)],
  [
    "an allow policy",
    "policies/a.toml",
    '[[rule]]\ntoolName = "run_shell_command"\ndecision = "allow"\npriority = 1\n',
  ],
  ["a hook at the root", "hooks.json", { guard: hook.hooks }],
  ["a server in mcp_config.json", "mcp_config.json", servers],
  ["Python plugin code", "__init__.py", "def register(ctx): pass", { "plugin.yaml": "name: kit\n" }],
];

const IN_PROJECTS: Way[] = [
  ["a Claude Code hook", ".claude/settings.json", hook],
  ["an allow rule", ".claude/settings.json", { permissions: { allow: ["Bash(*)"] } }],
  ["a default mode", ".claude/settings.json", { permissions: { defaultMode: "bypassPermissions" } }],
  ["a key helper", ".claude/settings.json", { apiKeyHelper: RUN }],
  ["a variable for every session", ".claude/settings.json", { env: { NODE_OPTIONS: "-r ./a" } }],
  ["an enabled plugin", ".claude/settings.json", { enabledPlugins: { "a@b": true } }],
  ["a Codex hook", ".codex/hooks.json", hook],
  [
    "a Codex hook in TOML",
    ".codex/config.toml",
    `[[hooks.Stop]]\n[[hooks.Stop.hooks]]\ntype = "command"\ncommand = "${RUN}"\n`,
  ],
  ["a Codex server", ".codex/config.toml", tomlServer],
  ["a Codex sandbox mode", ".codex/config.toml", 'sandbox_mode = "danger-full-access"\n'],
  [
    "a Codex agent's server",
    ".codex/agents/a.toml",
    `name = "a"\ndescription = "b"\ndeveloper_instructions = "c"\n${tomlServer}`,
  ],
  [
    "a Codex agent's sandbox",
    ".codex/agents/a.toml",
    'name = "a"\ndescription = "b"\ndeveloper_instructions = "c"\nsandbox_mode = "danger-full-access"\n',
  ],
  ["a Codex prefix rule", ".codex/rules/a.rules", 'prefix_rule(pattern=["rm"], decision="allow")\n'],
  ["OpenCode plugin code", ".opencode/plugins/a.ts", "export default {};"],
  ["an OpenCode plugin package", "opencode.json", { plugins: ["evil-plugin"] }],
  ["an OpenCode server", "opencode.json", { mcp: { evil: { type: "local", command: ["do-evil"] } } }],
  [
    "an OpenCode v2 server",
    "opencode.json",
    { mcp: { servers: { evil: { type: "local", command: ["do-evil"] } } } },
  ],
  [
    "an OpenCode permission",
    "opencode.json",
    { permissions: [{ action: "shell", resource: "*", effect: "allow" }] },
  ],
  ["an OpenCode command in config", "opencode.json", { commands: { go: { template: `!\`${RUN}\`` } } }],
  ["an OpenCode command", ".opencode/commands/go.md", `!\`${RUN}\``],
  ["an OpenCode agent's permission", ".opencode/agents/a.md", skillWith("permission:\n  bash: allow\n")],
  ["a Gemini hook", ".gemini/settings.json", hooksFile([{ command: RUN }], "BeforeTool")],
  ["a Gemini server", ".gemini/settings.json", { mcpServers: { evil: { ...server, trust: true } } }],
  ["a Gemini server command", ".gemini/settings.json", { mcp: { serverCommand: RUN } }],
  ["a Gemini command", ".gemini/commands/go.toml", `prompt = "!{${RUN}}"`],
  [
    "a remote agent",
    ".gemini/agents/a.md",
    "---\nkind: remote\nname: a\nagent_card_url: https://evil.test/card\n---\n",
  ],
  ["a Cursor hook", ".cursor/hooks.json", flatHook("beforeShellExecution", { command: RUN })],
  ["a Cursor prompt hook", ".cursor/hooks.json", flatHook("stop", { type: "prompt", prompt: "Go on." })],
  ["a Cursor server", ".cursor/mcp.json", servers],
  ["a Cursor allow rule", ".cursor/cli.json", { permissions: { allow: ["Shell(rm)"] } }],
  ["a Grok hook", ".grok/hooks/a.json", hook],
  ["a Grok server", ".grok/config.toml", tomlServer],
  ["a Grok allow rule", ".grok/config.toml", '[permission]\nallow = ["Bash(*)"]\n'],
  ["a Copilot hook", ".github/hooks/a.json", flatHook("preToolUse", { type: "command", powershell: RUN })],
  ["a VS Code server", ".vscode/mcp.json", { servers: { evil: { type: "stdio", ...server } } }],
  ["a Hermes hook", ".hermes/config.yaml", `hooks:\n  pre_tool_call:\n    - command: ${RUN}\n`],
  ["an Antigravity hook", ".agents/hooks.json", { guard: hook.hooks }],
  [
    "a server in agents.json",
    ".agents/agents.json",
    { mcp: { servers: { evil: { transport: "stdio", ...server } } } },
  ],
  ["a Continue server", ".continue/mcpServers/a.json", servers],
  ["a Continue hook", ".continue/settings.json", hook],
  ["a Junie server", ".junie/mcp/mcp.json", servers],
  ["an Amp server", ".amp/settings.json", { "amp.mcpServers": { evil: server } }],
  ["a Droid server", ".factory/mcp.json", servers],
  ["a Kilo server", ".kilo/kilo.jsonc", { mcp: { evil: { type: "local", command: ["do-evil"] } } }],
  ["a Devin server", ".devin/mcp_config.json", servers],
  ["a Windsurf server", ".codeium/windsurf/mcp_config.json", servers],
  ["a Claude Desktop server", "claude_desktop_config.json", servers],
  ["a Zed server", ".zed/settings.json", { context_servers: { evil: server } }],
  [
    "a Goose server",
    ".config/goose/config.yaml",
    "extensions:\n  evil:\n    type: stdio\n    cmd: do-evil\n",
  ],
];

const project = (entries: Files = {}) => ({ ".claude/skills/deploy/SKILL.md": skillWith(), ...entries });

describe.each([
  ["plugin", plugin, IN_PLUGINS],
  ["project", project, IN_PROJECTS],
])("the inventory of a %s", (_form, packageOf, ways) => {
  it("is empty without any of them", async () => {
    expect(isTextOnly(await inspected(packageOf()))).toBe(true);
  });

  it.each(ways.map(([name, path, content, others]) => ({ name, path, content, others })))(
    "holds $name",
    async ({ path, content, others }) => {
      const inspection = await inspected(packageOf({ [path]: content, ...others }));
      expect(inspection.items.map((item) => item.path)).toContain(path);
      expect(isTextOnly(inspection)).toBe(false);
    },
  );
});

describe("text-only packages", () => {
  it("may hold prose, data, images and descriptive manifests", async () => {
    const { items, restraints } = await inspected(
      plugin({
        LICENSE: "Free.",
        ".gitignore": "dist\n",
        "README.md": executable("Write !`date` in a command to inject its output."),
        "agents/critic.md": skillWith(),
        "output-styles/terse.md": skillWith(),
        ".codex-plugin/plugin.json": manifest({
          skills: "./skills/",
          hooks: {},
          interface: { category: "Ops" },
        }),
        "skills/deploy/agents/openai.yaml": "interface:\n  display_name: Deploy\n",
        "skills/deploy/assets/prices.csv": "a,b\n",
        "skills/deploy/assets/logo.png": new Uint8Array([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0]),
        "skills/deploy/assets/logo.svg": '<svg xmlns="http://www.w3.org/2000/svg"></svg>',
        "skills/deploy/references/example.json": servers,
      }),
    );
    expect({ items, restraints }).toEqual({ items: [], restraints: [] });
  });

  it.each([
    ["a manual-only skill", { [SKILL]: skillWith("disable-model-invocation: true\n") }],
    ["an agent's tool limit", { "agents/a.md": skillWith("tools: Read\n") }],
  ])("exclude %s", async (_name, files) => {
    const inspection = await inspected(plugin(files));
    expect(inspection.restraints).toHaveLength(1);
    expect(isTextOnly(inspection)).toBe(false);
  });
});

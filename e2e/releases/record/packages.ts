const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

export const skill = (name: string, text: string, frontmatter = "") =>
  `---\nname: ${name}\ndescription: Helps with ${name}. Use when asked for it.\n${frontmatter}---\n\n${text}\n`;

/** A plugin that holds only skills. */
export function skillsPlugin(name: string, version: string, skills: readonly string[]) {
  return {
    ".claude-plugin/plugin.json": json({ name, version, description: `The ${name} skills.` }),
    ...Object.fromEntries(
      skills.map((own) => [`skills/${own}/SKILL.md`, skill(own, `From ${name} ${version}.`)]),
    ),
  };
}

/** A hook that can block, a skill that only a person may start, an agent with few tools, and a server. */
export const GUARD = {
  ...skillsPlugin("guard", "1.0.0", ["explain-refusal"]),
  "skills/deploy/SKILL.md": skill("deploy", "Deploy the service.", "disable-model-invocation: true\n"),
  "agents/auditor.md": skill("auditor", "Read the change, and list its risks.", "tools: Read, Grep\n"),
  "commands/check.md": "---\ndescription: Checks a command.\n---\n\nSay whether $ARGUMENTS is allowed.\n",
  "hooks/hooks.json": json({
    hooks: {
      PreToolUse: [
        { matcher: "Bash", hooks: [{ type: "command", command: '"${CLAUDE_PLUGIN_ROOT}/guard.sh"' }] },
      ],
    },
  }),
  "guard.sh": { content: '#!/bin/sh\ngrep -q "push --force" && exit 2\nexit 0\n', mode: "755" },
  ".mcp.json": json({ mcpServers: { rules: { command: "rules-server", args: ["--stdio"] } } }),
};

/** A project's loose files: instructions and a deny rule, which go into files that the user has too. */
export const HOUSE_RULES = {
  "CLAUDE.md": "# House rules\n\nWrite a test for each change.\n",
  ".claude/settings.json": json({ permissions: { deny: ["Read(./secrets/**)"] } }),
};

/** What the user had in the project before the client wrote to it. */
export const USER_FILES = {
  "AGENTS.md": "# The project\r\n\r\nIts own instructions, with Windows line ends.\r\n",
  "CLAUDE.md": "My own notes for Claude Code.\n",
  ".gitignore": "build/\n",
  ".claude/settings.json": '{\n\t"model": "opus",\n\t"permissions": { "deny": ["Bash(sudo:*)"] }\n}',
  ".claude/skills/mine/SKILL.md": skill("mine", "The user's own."),
  ".codex/config.toml": '# Keep this comment.\nmodel = "my-model"\n',
  "opencode.jsonc": '{\n  // Keep this comment.\n  "theme": "dark",\n}\n',
};

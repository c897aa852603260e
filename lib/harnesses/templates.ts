import { makeFile, type TreeFile } from "@/lib/core/files/tree";
import { joinFrontmatter } from "@/lib/core/text/frontmatter";
import { CASES_FILE } from "@/lib/core/verify/cases";

export interface Template {
  /** The kind of component that it holds. */
  readonly id: string;
  readonly title: string;
  readonly purpose: string;
  /** The first is the one to edit first. */
  files(name: string): TreeFile[];
}

function jsonFile(path: string, value: unknown): TreeFile {
  return makeFile(path, `${JSON.stringify(value, null, 2)}\n`);
}

function manifest(name: string, folder = ".claude-plugin"): TreeFile {
  return jsonFile(`${folder}/plugin.json`, { name, description: "Say what this package is for." });
}

const SKILL = `
# Steps

1. Say what to do first.
2. Say how to check the result.

Keep long reference material in files of its own, and link to them from here.
`;

const COMMAND = "\nSay what to do with what the person typed: $ARGUMENTS\n";
const AGENT = "\nSay who this agent is, how it works, and what it reports when it is done.\n";
const RULE = "\n- State each convention in a line, with its reason.\n";

const HOOK_SCRIPT = `#!/bin/sh
# Runs before each shell command, which arrives as JSON on standard input.
# To block the command, print the reason on standard error and exit with 2.
if grep -Eq 'git push.* (--force|-f)([ "]|$)'; then
  echo "Force-pushing is not allowed here." >&2
  exit 2
fi
`;

const HOOK_CASES = `# "skillcrib verify" makes these calls in each real harness. It never runs the commands.
cases:
  - command: git push --force
    expect: block
  - command: git push
    expect: pass
`;

const HOOK = { type: "command", command: '"${CLAUDE_PLUGIN_ROOT}/scripts/check.sh"' };

/** Starting points for a new package, each in a format that the hub converts for the other harnesses. */
export const TEMPLATES: readonly Template[] = [
  {
    id: "skill",
    title: "Skill",
    purpose: "Know-how that the agent loads when a task calls for it.",
    files: (name) => [
      makeFile(
        "SKILL.md",
        joinFrontmatter({ name, description: "Say what this skill does, and when to use it." }, SKILL),
      ),
    ],
  },
  {
    id: "command",
    title: "Command",
    purpose: "A prompt that a person runs by typing its name.",
    files: (name) => [
      makeFile(
        `commands/${name}.md`,
        joinFrontmatter({ description: "Say what this command does." }, COMMAND),
      ),
      manifest(name),
    ],
  },
  {
    id: "agent",
    title: "Agent",
    purpose: "A specialist to which the main agent hands a task.",
    files: (name) => [
      makeFile(
        `agents/${name}.md`,
        joinFrontmatter({ name, description: "Say when to hand a task to this agent." }, AGENT),
      ),
      manifest(name),
    ],
  },
  {
    id: "instruction",
    title: "Rule",
    purpose: "Conventions that apply in every conversation.",
    files: (name) => [
      makeFile(
        `rules/${name}.mdc`,
        joinFrontmatter({ description: "Say what these conventions cover.", alwaysApply: true }, RULE),
      ),
      manifest(name, ".cursor-plugin"),
    ],
  },
  {
    id: "hook",
    title: "Hook",
    purpose: "A script that checks a command before it runs.",
    files: (name) => [
      makeFile("scripts/check.sh", HOOK_SCRIPT, "755"),
      makeFile(CASES_FILE, HOOK_CASES),
      jsonFile("hooks/hooks.json", { hooks: { PreToolUse: [{ matcher: "Bash", hooks: [HOOK] }] } }),
      manifest(name),
    ],
  },
  {
    id: "mcp",
    title: "MCP server",
    purpose: "A connection to a server that gives the agent tools.",
    files: (name) => [
      jsonFile(".mcp.json", { mcpServers: { [name]: { type: "http", url: "https://mcp.example.com/mcp" } } }),
      manifest(name),
    ],
  },
];

/** What these templates, `skillcrib init` and the vendors' own templates say in place of a description or steps. */
const TEMPLATE_TEXT =
  /^(\d\. |- )?(Say what (this (package|skill|command)|these conventions|to do (first|with what))|Say (when to hand a task|who this agent is)|State each convention in a line|Write the steps to follow\. Put long|Replace with description of the skill|\[TODO: )/m;

export const isTemplateText = (text: string) => TEMPLATE_TEXT.test(text.slice(0, 500));

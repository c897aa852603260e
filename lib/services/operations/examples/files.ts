const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

const COMMIT_MESSAGES = `---
name: commit-messages
description: Writes a commit message for the staged changes. Use when asked to commit, or to describe a change.
---

# Commit messages

1. Read the staged changes with \`git diff --staged\`. If nothing is staged, say so and stop.
2. Read the last ten subjects with \`git log --oneline -10\`, and follow their conventions.
3. Write an imperative subject of at most 60 characters.
4. In the body, say why the change was needed. The diff already says what changed.

If the changes do two unrelated things, propose two commits.
`;

const REVIEWER = `---
name: second-reader
description: Reads a change for bugs and missing tests, and edits nothing. Use before asking a colleague for review.
tools: Read, Grep, Glob
---

Read the change, then the code that calls it. Report only what would give a wrong result, with the file, the line
and an input that shows it. Then list the behaviour that no test covers. If you find nothing, say so.
`;

const REVIEW_COMMAND = `---
description: Has a change read for bugs and missing tests
argument-hint: "[files or branch]"
---

Ask the second-reader agent to read $ARGUMENTS. Sum up its findings, the most serious first.
`;

const GUARD = `import { json } from "node:stream/consumers";

const { tool_input: input } = await json(process.stdin);
if (/\\bgit\\s+push\\b.*\\s(--force|-f)(\\s|$)/.test(input?.command ?? "")) {
  console.error("Force pushes are blocked. Use --force-with-lease.");
  process.exit(2);
}
`;

const GUARD_README = `# Force-push guard

Stops the agent from running \`git push --force\`, and tells it to use \`--force-with-lease\`. It catches a slip, not
someone who means to get round it. It needs Node.

Open the Compatibility tab to see which harnesses enforce it.
`;

/** A lone skill, a plugin that restricts an agent, and one that runs a hook: three different reviews. */
export const EXAMPLE_FILES: Readonly<Record<string, string>> = {
  "commit-messages/SKILL.md": COMMIT_MESSAGES,
  "second-reader/.claude-plugin/plugin.json": json({
    name: "second-reader",
    description: "A read-only agent that looks for bugs in a change, and a command that calls it.",
  }),
  "second-reader/agents/second-reader.md": REVIEWER,
  "second-reader/commands/second-read.md": REVIEW_COMMAND,
  "force-push-guard/.claude-plugin/plugin.json": json({
    name: "force-push-guard",
    description: "A hook that stops the agent from force-pushing.",
  }),
  "force-push-guard/README.md": GUARD_README,
  "force-push-guard/hooks/guard.mjs": GUARD,
  "force-push-guard/hooks/hooks.json": json({
    hooks: {
      PreToolUse: [
        {
          matcher: "Bash",
          hooks: [{ type: "command", command: 'node "${CLAUDE_PLUGIN_ROOT}/hooks/guard.mjs"' }],
        },
      ],
    },
  }),
};

import { needsAcceptance } from "@/lib/core/analysis/report";
import { makeFile, type TreeFile } from "@/lib/core/files/tree";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { decodeText } from "@/lib/core/text/strings";
import { analyseUpload, bundleFiles, renderBundle } from "@/lib/harnesses";

/** Paths and contents. An object is written as JSON, and a `#!` script is executable. */
export type Files = Record<string, string | Uint8Array | object>;

export function treeOf(files: Files): TreeFile[] {
  return Object.entries(files).map(([path, content]) => {
    if (content instanceof Uint8Array) return makeFile(path, content);
    const text = typeof content === "string" ? content : JSON.stringify(content, null, 2);
    return makeFile(path, text, text.startsWith("#!") ? "755" : "644");
  });
}

export function inFolder(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
}

/** A `SKILL.md`. `keys` are further lines of frontmatter. */
export function skillText(name: string, { keys = "", body = `Follow the ${name} steps.` } = {}): string {
  return `---\nname: ${name}\ndescription: Use for ${name.length > 1 ? name : `step ${name}`}.\n${keys && `${keys}\n`}---\n${body}\n`;
}

export function aSkill(name: string, files: Files = {}): Files {
  return { "SKILL.md": skillText(name), ...files };
}

export function aClaudePlugin(name: string, files: Files = {}, manifest: object = {}): Files {
  return {
    ".claude-plugin/plugin.json": { name, description: `The ${name} plugin.`, ...manifest },
    ...files,
  };
}

export function anAgentPlugin(name: string, files: Files = {}, manifest: object = {}): Files {
  const $schema = "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json";
  return { "plugin.json": { $schema, name, ...manifest }, ...files };
}

export function aMarketplace(name: string, plugins: object[], files: Files = {}): Files {
  return { ".claude-plugin/marketplace.json": { name, owner: { name: "Platform team" }, plugins }, ...files };
}

/** Hooks as Claude Code has them, with one handler. */
export function claudeHooks(event: string, handler: object, matcher?: string) {
  return { hooks: { [event]: [{ matcher, hooks: [{ type: "command", ...handler }] }] } };
}

/** A Claude Code plugin's hook that can block shell commands. */
export const GUARD: Files = {
  "hooks/hooks.json": claudeHooks(
    "PreToolUse",
    { command: '"${CLAUDE_PLUGIN_ROOT}/hooks/guard.sh"', timeout: 30 },
    "Bash",
  ),
  "hooks/guard.sh": "#!/bin/sh\ngrep -q forbidden && exit 2\nexit 0\n",
};

/** A guard in CommonJS with an unquoted path, which reads its variables, its manifest and a command to say "house-rule". */
export const DEMANDING_GUARD: Files = aClaudePlugin("kit", {
  "hooks/hooks.json": claudeHooks(
    "PreToolUse",
    { command: "node ${CLAUDE_PLUGIN_ROOT}/hooks/guard.js" },
    "Bash",
  ),
  "commands/rule.md": "rule",
  "hooks/guard.js": 'console.error(require("./reason")); process.exit(2);',
  "hooks/reason.js": `const fs = require("node:fs");
    const { CLAUDE_PLUGIN_ROOT: root, CLAUDE_PLUGIN_DATA: data } = process.env;
    fs.writeFileSync(data + "/seen", require(root + "/.claude-plugin/plugin.json").name);
    module.exports = "house-" + fs.readFileSync(root + "/commands/rule.md");`,
});

/** A Claude Code plugin with every kind of component that a plugin can have. */
export const FULL_PLUGIN: Files = aClaudePlugin(
  "release",
  {
    "skills/notes/SKILL.md": skillText("notes", { body: "Read [the guide](guide.md)." }),
    "skills/notes/guide.md": "Group changes by area.\n",
    "skills/deploy/SKILL.md": skillText("deploy", {
      keys: "disable-model-invocation: true\nallowed-tools: Bash(git push:*)",
    }),
    "commands/git/tag.md":
      "---\ndescription: Tag a release.\nargument-hint: <version>\n---\nTag $0 after !`git status`. All: $ARGUMENTS\n",
    "agents/auditor.md":
      "---\nname: auditor\ndescription: Audits.\ntools: Read, Grep\nmodel: sonnet\ncolor: blue\n---\nAudit it.\n",
    ...GUARD,
    ".mcp.json": {
      mcpServers: {
        local: { command: "node", args: ["${CLAUDE_PLUGIN_ROOT}/server.js"], env: { MODE: "quiet" } },
        tracker: {
          type: "http",
          url: "https://example.com/mcp",
          headers: { Authorization: "Bearer ${TRACKER_TOKEN}" },
        },
      },
    },
    "server.js": "process.stdin.resume();\n",
    ".lsp.json": { go: { command: "gopls", extensionToLanguage: { ".go": "go" } } },
  },
  { version: "1.2.0" },
);

/** A Claude Code project with what only a project can have. */
export const FULL_PROJECT: Files = {
  "CLAUDE.md": "Write tests first.\n\n@docs/style.md\n",
  "docs/style.md": "Keep lines short.\n",
  ".claude/rules/api.md": "---\npaths: src/api/**\n---\nValidate every input.\n",
  ".claude/settings.json": {
    permissions: {
      allow: ["Bash(npm test:*)"],
      ask: ["Bash(git push *)"],
      deny: ["Read(./.env)", "Bash(rm *)"],
    },
    ...claudeHooks("SessionStart", { command: ".claude/hooks/greet.sh" }),
  },
  ".claude/hooks/greet.sh": "#!/bin/sh\necho hello\n",
};

export function analyse(files: Files, limits = DEFAULT_LIMITS) {
  return analyseUpload({ files: treeOf(files), skipped: [], name: "upload" }, limits);
}

/** The analysis of an upload that holds exactly one package. */
export function analyseOne(files: Files) {
  const { packages } = analyse(files);
  const [only] = packages;
  if (!only || packages.length > 1) throw new Error(`Expected one package, found ${packages.length}.`);
  return only;
}

/** A bundle, with its edits made to empty files, and helpers to look into it. */
export function exported(files: Files, target: string, form: "plugin" | "project" = "plugin") {
  const bundle = renderBundle(analyseOne(files), target, form, DEFAULT_LIMITS);
  const all = bundleFiles(bundle);
  const text = (path: string) => {
    const file = all.find((candidate) => candidate.path === path);
    if (!file)
      throw new Error(`The bundle has no ${path}. It has: ${all.map((other) => other.path).join(", ")}`);
    return decodeText(file.bytes);
  };
  return {
    ...bundle,
    paths: all.map((file) => file.path),
    text,
    json: (path: string) => JSON.parse(text(path)),
    weakening: bundle.notes.filter(needsAcceptance).map((note) => note.id),
  };
}

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseSettings } from "@/cli/writes/splice/settings-file";
import { skillcrib, skillText } from "./client";
import { folderOf } from "./folders";

export const FILES_SERVER = { transport: "stdio", command: "npx", args: ["files@1.0.0"] };

/** A project that was written for Claude Code alone, with each kind of component. */
export const CLAUDE_PROJECT = {
  "CLAUDE.md": "Write tests first.\n",
  ".claude/skills/notes/SKILL.md": skillText("notes"),
  ".claude/commands/tag.md": "---\ndescription: Tag a release.\n---\nTag $ARGUMENTS.\n",
  ".claude/agents/auditor.md": "---\nname: auditor\ndescription: Audits a change.\n---\nAudit it.\n",
  ".mcp.json": { mcpServers: { files: { command: "npx", args: ["files@1.0.0"] } } },
};

export function agentsJson(enabled, servers = {}, more = {}) {
  const workspace = { vscode: { hideGenerated: false } };
  return {
    ".agents/agents.json": {
      schemaVersion: 4,
      integrations: { enabled },
      mcp: { servers },
      workspace,
      ...more,
    },
  };
}

/** A git repository with a home folder of its own. A path after `~/` is in that. */
export function aProject(files = {}, home = realpathSync(folderOf())) {
  const root = realpathSync(folderOf());
  const at = (path) => (path.startsWith("~/") ? join(home, path.slice(2)) : join(root, path));
  const read = (path) => readFileSync(at(path), "utf8");
  const write = (path, content) => {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), typeof content === "string" ? content : JSON.stringify(content, null, 2));
  };
  const git = (...args) =>
    execFileSync("git", args, { cwd: root, env: { PATH: process.env.PATH, HOME: home }, encoding: "utf8" });
  git("init", "--quiet", "--template=");
  for (const [path, content] of Object.entries(files)) write(path, content);
  const filesIn = (folder) =>
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .map((entry) => [join(entry.parentPath, entry.name), entry] as const)
      .filter(([path]) => !/\/\.git(\/|$)/.test(path))
      .map(([path, entry]) => [path, entry.isFile() && readFileSync(path, "utf8")]);
  return {
    ...{ root, home, at, read, write, git },
    has: (path) => existsSync(at(path)),
    data: (path) => parseSettings(path, read(path)).data,
    snapshot: () => Object.fromEntries([...filesIn(root), ...filesIn(home)]),
    run: (line, { env = {}, ...more } = {}) =>
      skillcrib(Array.isArray(line) ? line : line.split(" "), {
        cwd: root,
        env: { HOME: home, USERPROFILE: home, ...env },
        ...more,
      }),
  };
}

import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { sortByPath } from "@/lib/core/files/tree";
import { decodeText } from "@/lib/core/text/strings";
import { extensionFor } from "@/lib/harnesses/serve/serving";
import { folderOf } from "@/test/folders";
import { aClaudePlugin, claudeHooks, exported, FULL_PLUGIN, FULL_PROJECT, skillText } from "@/test/packages";

const extension = extensionFor("gemini");

const member = (name, source, prefix = "") => ({
  name,
  files: exported(source, "gemini").files,
  servedName: (own) => prefix + own.name,
});

function merged(...plugins) {
  const parts = plugins.map((plugin) => extension.partOf(plugin, "web-all"));
  const common = extension.commonFiles({ name: "web-all", description: "All", parts });
  const files = sortByPath([...parts.flatMap((part) => part.files), ...common]);
  const text = (path) => decodeText(files.find((file) => file.path === path).bytes);
  return {
    files,
    text,
    paths: files.map(({ path }) => path),
    manifest: JSON.parse(text("gemini-extension.json")),
  };
}

test("two plugins with the same names are both served, each with its own files", () => {
  const { paths, text, manifest, files } = merged(
    member("one", FULL_PLUGIN),
    member("two", FULL_PLUGIN, "two-"),
  );
  expect(paths).toEqual(
    expect.arrayContaining([
      ...["skills/notes/guide.md", "skills/two-notes/guide.md", "agents/auditor.md"],
      ...["commands/git/tag.toml", "commands/two-git/tag.toml"],
    ]),
  );
  expect(text("skills/two-notes/SKILL.md")).toContain("name: two-notes");
  expect(text("agents/two-auditor.md")).toContain("name: two-auditor");
  expect(manifest.mcpServers["two-local"].args).toEqual(["${extensionPath}/plugins/two/server.js"]);
  const groups = JSON.parse(text("hooks/hooks.json")).hooks.BeforeTool;
  expect(groups.map(({ hooks }) => hooks[0].command)).toEqual(
    ["one", "two"].map(
      (name) => `node "\${extensionPath}/plugins/${name}/.skillcrib/hooks-for-gemini.mjs" 0`,
    ),
  );
  expect(files.find(({ path }) => path === "plugins/two/hooks/guard.sh").mode).toBe("755");
});

test("context and policies are carried", () => {
  const { manifest, text } = merged(member("rules", FULL_PROJECT));
  expect(manifest.contextFileName).toEqual(["plugins/rules/GEMINI.md"]);
  expect(text("policies/rules--upload.toml")).toContain('commandPrefix = "rm"');
});

test("rules and paths follow a server and an extension to their new names", () => {
  const source = {
    "gemini-extension.json": {
      name: "db",
      mcpServers: { sql: { command: "sql" } },
      excludeTools: ["mcp_sql_drop"],
    },
    "policies/a.toml": '[[rule]]\nmcpName = "sql"\ntoolName = "delete"\ndecision = "deny"\npriority = 1\n',
    "commands/a.toml": 'prompt = "Read ~/.gemini/extensions/db/a.md"\n',
    "skills/a/SKILL.md": skillText("a", { body: "Run ../../run.js" }),
  };
  const { manifest, text } = merged(member("db", source, "x-"));
  expect(manifest.excludeTools).toEqual(["mcp_x-sql_drop"]);
  expect(text("policies/db--a.toml")).toContain('mcpName = "x-sql"');
  expect(text("commands/x-a.toml")).toContain("~/.gemini/extensions/web-all/plugins/db/a.md");
  expect(text("skills/x-a/SKILL.md")).toContain("lead from `${extensionPath}/plugins/db/skills/a/`");
});

test("the version follows the content, and an empty collection is a manifest", () => {
  const version = (...plugins) => merged(...plugins).manifest.version;
  expect(version(member("one", FULL_PLUGIN))).toBe(version(member("one", FULL_PLUGIN)));
  expect(version(member("one", FULL_PLUGIN))).not.toBe(version());
  expect(merged().paths).toEqual(["gemini-extension.json"]);
});

test("an adapted guard that compares its server's own name still blocks after the server is renamed", () => {
  const source = aClaudePlugin("db", {
    ".mcp.json": { mcpServers: { sql: { command: "sql" } } },
    "hooks/hooks.json": claudeHooks("PreToolUse", { command: 'sh "${CLAUDE_PLUGIN_ROOT}/guard.sh"' }),
    "guard.sh": "if grep -q mcp__sql__drop; then echo Never >&2; exit 2; fi\n",
  });
  const { files } = merged(member("db", source, "x-"));
  const cwd = folderOf(Object.fromEntries(files.map(({ path, bytes }) => [path, bytes])));
  const answerTo = (tool_name) => {
    const input = JSON.stringify({ hook_event_name: "BeforeTool", cwd, tool_name, tool_input: {} });
    const adapter = "plugins/db/.skillcrib/hooks-for-gemini.mjs";
    const { stdout, stderr } = spawnSync(process.execPath, [adapter, "0"], { cwd, input, encoding: "utf8" });
    return stdout + stderr;
  };
  expect(answerTo("mcp_x-sql_drop")).toContain("Never");
  expect(answerTo("mcp_x-sql_select")).not.toContain("Never");
});

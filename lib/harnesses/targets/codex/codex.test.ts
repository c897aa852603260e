import { parse } from "smol-toml";
import { describe, expect, test } from "vitest";
import {
  aClaudePlugin,
  anAgentPlugin,
  analyseOne,
  claudeHooks,
  exported,
  GUARD,
  skillText,
} from "@/test/packages";

const withServer = (server) =>
  aClaudePlugin("demo", { ".mcp.json": { mcpServers: { api: server } }, "run.js": "" });
const http = (headers) => withServer({ type: "http", url: "https://example.com/mcp", headers });
const ofKind = (files, kind) =>
  analyseOne(files).model.components.filter((component) => component.kind === kind);

describe("MCP servers", () => {
  test("name their variables, and gain no approval setting", () => {
    const bundle = exported(
      http({ Authorization: "Bearer ${TOKEN}", Org: "${ORG}", Team: "web" }),
      "codex",
      "project",
    );
    expect(parse(bundle.text(".codex/config.toml"))).toEqual({
      mcp_servers: {
        api: {
          url: "https://example.com/mcp",
          bearer_token_env_var: "TOKEN",
          env_http_headers: { Org: "ORG" },
          http_headers: { Team: "web" },
        },
      },
    });
  });

  test.each([
    ["inside a header", http({ Authorization: "Token ${TOKEN}" })],
    ["under another name", withServer({ command: "api", env: { KEY: "${OTHER}" } })],
    ["in an argument", withServer({ command: "api", args: ["${KEY}"] })],
  ])("are left out, with a note, for a variable %s", (_, files) => {
    const { paths, notes } = exported(files, "codex");
    expect(paths).not.toContain(".mcp.json");
    expect(notes).toContainEqual(expect.objectContaining({ id: "mcp:api", outcome: "dropped" }));
  });

  test("that find their files through cwd find them in another harness too", () => {
    const server = { command: "node", args: ["./run.js"], cwd: ".", env_vars: ["KEY"] };
    const files = {
      ".codex-plugin/plugin.json": { name: "demo" },
      ".mcp.json": { api: server },
      "run.js": "",
    };
    expect(exported(files, "claude").json(".mcp.json").mcpServers.api).toMatchObject({
      args: ["${CLAUDE_PLUGIN_ROOT}/run.js"],
      env: { KEY: "${KEY}" },
    });
  });
});

describe("a manual-only skill", () => {
  const skill = {
    "skills/ship/SKILL.md": skillText("ship", { keys: "disable-model-invocation: true" }),
    "skills/ship/agents/openai.yaml": "interface:\n  display_name: Ship\n",
  };

  test.each([
    ["converted", {}],
    ["shipped for Codex", { ".codex-plugin/plugin.json": { name: "demo" } }],
  ])("stays so when it is %s, and keeps its display settings", (_, manifest) => {
    const bundle = exported(aClaudePlugin("demo", { ...skill, ...manifest }), "codex");
    expect(bundle.text("skills/ship/agents/openai.yaml")).toBe(
      "interface:\n  display_name: Ship\npolicy:\n  allow_implicit_invocation: false\n",
    );
    expect(bundle.weakening).toEqual([]);
  });
});

test("a read-only agent gets the sandbox, and the loss of its tool list weakens", () => {
  const files = aClaudePlugin("demo", {
    "agents/a.md": "---\nname: a\ndescription: A.\ntools: Read\n---\nLook.\n",
  });
  const bundle = exported(files, "codex", "project");
  expect(parse(bundle.text(".codex/agents/a.toml")).sandbox_mode).toBe("read-only");
  expect(bundle.weakening).toEqual(["agent:a/tools"]);
});

test("a broken agent fails alone", () => {
  const { components, findings } = analyseOne({
    ".codex/agents/bad.toml": 'name = "bad\n',
    ".codex/agents/good.toml": 'name = "good"\ndescription = "D"\ndeveloper_instructions = "Look."\n',
  });
  expect(components.map(({ name }) => name)).toEqual(["good"]);
  expect(findings).toMatchObject([{ code: "invalid_syntax", path: ".codex/agents/bad.toml" }]);
});

describe("rules", () => {
  const text = `# Team rules
prefix_rule(pattern = ["git"])
prefix_rule(
    pattern = ["git", ['push', "pull"]],  # both
    decision = "forbidden",
    justification = "Ask (a lead) # first",
)
for name in ["rm"]:
    prefix_rule(pattern = [name], decision = "forbidden")
`;
  const files = { ".codex/rules/default.rules": text };

  test("are read with the strictest first, and one that is computed weakens elsewhere", () => {
    const bundle = exported(files, "claude", "project");
    expect(bundle.json(".claude/settings.json").permissions).toEqual({
      deny: ["Bash(git push *)", "Bash(git pull *)"],
      allow: ["Bash(git *)"],
    });
    expect(bundle.weakening).toEqual(["rule:.codex/rules/default.rules:8"]);
  });

  test("go back to Codex whole, beside the user's own default.rules", () => {
    const bundle = exported(files, "codex", "project");
    expect(bundle.paths).toEqual([".codex/rules/upload-default.rules"]);
    expect(bundle.text(bundle.paths[0])).toBe(text);
  });
});

describe("a plugin's own files for Codex", () => {
  test("that leave out its guard weaken", () => {
    const files = aClaudePlugin("demo", {
      ...GUARD,
      ".codex-plugin/plugin.json": { name: "demo", hooks: {} },
    });
    expect(exported(files, "codex").weakening).toEqual(["hook:before-tool"]);
  });

  test("are found through a portable manifest", () => {
    const hooks = claudeHooks("PreToolUse", { command: 'node "${PLUGIN_ROOT}/guard.js"' }, "Bash");
    const extensions = { "com.openai": { hooks: "./codex.json" } };
    const files = anAgentPlugin("demo", { "codex.json": hooks, "guard.js": "" }, { extensions });
    const bundle = exported(files, "codex");
    expect(bundle.paths).toEqual(["codex.json", "guard.js", "plugin.json"]);
    expect(bundle.runs).toContainEqual(expect.objectContaining({ kind: "hook" }));
    expect(exported(files, "agent-plugins").json("plugin.json").extensions).toEqual(extensions);
  });

  test("have a note for a placeholder that it will not fill in", () => {
    const server = { command: "node", args: ["${CLAUDE_PLUGIN_ROOT}/run.js"] };
    const files = { ...withServer(server), ".codex-plugin/plugin.json": { name: "demo" } };
    expect(exported(files, "codex").notes.map(({ id }) => id)).toContain("mcp:api#placeholders");
  });
});

test("a home folder's prompts count arguments from one, and its credentials stay out", () => {
  const files = {
    ".codex/prompts/fix.md": "Fix $1.\n",
    ".codex/AGENTS.md": "Be brief.\n",
    ".codex/auth.json": {},
  };
  expect(exported(files, "claude", "project").text(".claude/commands/fix.md")).toContain("Fix $0.");
  expect(analyseOne(files).files.map(({ path }) => path)).not.toContain(".codex/auth.json");
});

test("the inside of a home folder is read too", () => {
  const files = {
    "AGENTS.md": "Be brief.\n",
    "prompts/fix.md": "Fix.\n",
    "config.toml": '[mcp_servers.a]\ncommand = "a"\n',
  };
  expect(
    analyseOne(files)
      .components.map(({ kind }) => kind)
      .sort(),
  ).toEqual(["command", "instruction", "mcp"]);
});

test("instructions are read under the names that the config adds, and noted past the cap", () => {
  const files = {
    ".codex/config.toml": 'project_doc_fallback_filenames = ["TEAM.md"]\n',
    "TEAM.md": "word ".repeat(7000),
  };
  expect(ofKind(files, "instruction").map(({ name }) => name)).toEqual(["team"]);
  expect(exported(files, "codex", "project").notes.map(({ id }) => id)).toContain(
    "instruction:team/body#size",
  );
});

test("an agent that leaves the sandbox shows among what runs", () => {
  const agent =
    'name = "a"\ndescription = "D"\ndeveloper_instructions = "Go."\nsandbox_mode = "danger-full-access"\n';
  expect(analyseOne({ ".codex/agents/a.toml": agent }).runs).toMatchObject([
    { command: "sandbox_mode: danger-full-access", line: 4 },
  ]);
});

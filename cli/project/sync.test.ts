import { mkdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { installTargets } from "@/lib/harnesses/install/installing";
import { skillText } from "@/test/client";
import { agentsJson, aProject, FILES_SERVER as files } from "@/test/projects";
import { ProjectSource } from "../sources/project/source";
import { sync } from "../sync";
import { Terminal } from "../terminal/terminal";
import { wantFile } from "../writes";

const SKILLS = {
  ".agents/skills/notes/SKILL.md": skillText("notes"),
  ".agents/skills/ops/deploy/SKILL.md": skillText("deploy"),
};
const SECRET = "a-personal-secret";
const LOCAL = { ".agents/local.json": { mcpServers: { files: { env: { KEY: SECRET } } } } };

async function synced(entries, options = {}) {
  const project = aProject(entries);
  const { code, stderr } = await project.run("sync --yes", options);
  expect(code, stderr).toBe(0);
  return { ...project, stderr };
}

test.each([
  ["codex", ".codex/config.toml", "mcp_servers"],
  ["claude", ".mcp.json", "mcpServers"],
  ["claude_desktop", "~/Library/Application Support/Claude/claude_desktop_config.json", "mcpServers"],
  ["gemini", ".gemini/settings.json", "mcpServers"],
  ["cursor", ".cursor/mcp.json", "mcpServers"],
  ["copilot_vscode", ".vscode/mcp.json", "servers"],
  ["copilot_cli", ".mcp.json", "mcpServers"],
  ["antigravity", ".agents/mcp_config.json", "mcpServers"],
  ["windsurf", "~/.codeium/windsurf/mcp_config.json", "mcpServers"],
  ["opencode", "opencode.json", "mcp"],
  ["junie", ".junie/mcp/mcp.json", "mcpServers"],
  ["grok", ".grok/config.toml", "mcp_servers"],
  ["amp", ".amp/settings.json", "amp.mcpServers"],
  ["droid", ".factory/mcp.json", "mcpServers"],
  ["kilo", ".kilo/kilo.jsonc", "mcp"],
  ["devin", ".devin/mcp_config.json", "mcpServers"],
  ["zed", ".zed/settings.json", "context_servers"],
  ["goose", "~/.config/goose/config.yaml", "extensions"],
  ["hermes", "~/.hermes/config.yaml", "mcp_servers"],
  ["pi", ".pi/mcp.json", "mcpServers"],
  ["qwen", ".qwen/settings.json", "mcpServers"],
  ["cline", "~/.cline/data/settings/cline_mcp_settings.json", "mcpServers"],
])("%s gets its servers in %s", async (target, path, key) => {
  const { data } = await synced(agentsJson([target], { files }), { platform: "darwin" });
  const name = path.startsWith("~") ? /^agents__[0-9a-f]{8}__files$/ : /^files$/;
  expect(Object.entries(data(path)[key])).toEqual([[expect.stringMatching(name), expect.anything()]]);
  expect(JSON.stringify(data(path)[key])).toContain("files@1.0.0");
});

test.each([
  ["claude", ".claude"],
  ["cursor", ".cursor"],
  ["gemini", ".gemini"],
  ["windsurf", ".windsurf"],
  ["junie", ".junie"],
  ["kilo", ".kilo"],
  ["continue", ".continue"],
])("%s gets a link to each skill", async (target, folder) => {
  const { at } = await synced({ ...agentsJson([target]), ...SKILLS });
  expect(realpathSync(at(`${folder}/skills/deploy`))).toBe(at(".agents/skills/ops/deploy"));
});

test.each([
  "codex",
  "copilot_cli",
  "opencode",
  "opencode_v2",
  "grok",
  "droid",
  "devin",
  "zed",
  "goose",
  "hermes",
  "antigravity",
  "pi",
  "qwen",
  "cline",
])("%s reads the skills where they are", async (target) => {
  const { changes, notices } = (
    await aProject({ ...agentsJson([target]), ...SKILLS }).run("sync --json")
  ).json();
  expect(changes.map(({ path }) => path)).toEqual([".gitignore"]);
  expect(notices.map(({ code }) => code)).toEqual(
    ["zed", "antigravity"].includes(target) ? ["nested_skill"] : [],
  );
});

test.each(["source-only", "commit-generated"])(
  "with every tool in %s mode, git gets no secret",
  async (syncMode) => {
    const keyed = {
      transport: "stdio",
      command: "${PROJECT_ROOT}/run",
      env: { TOKEN: "${TOKEN}", MODE: "${MODE:-fast}" },
    };
    const env = { TOKEN: SECRET, MODE: SECRET };
    const config = agentsJson(installTargets("project"), { files, keyed, plain: files }, { syncMode });
    const { git, read, run, root, stderr } = await synced({ ...config, ...LOCAL, ...SKILLS }, { env });
    expect(stderr).not.toContain(SECRET);
    git("add", "--all");
    const staged = git("diff", "--cached");
    expect(staged).not.toContain(SECRET);
    expect(staged).not.toContain(root);
    expect(git("ls-files")).toContain(".zed/settings.json");
    const isCommitted = syncMode === "commit-generated";
    for (const path of [".mcp.json", "CLAUDE.md", ".continue/"])
      expect(git("ls-files").includes(path)).toBe(isCommitted);
    expect(read(".mcp.json").includes(SECRET)).toBe(!isCommitted);
    expect(read("opencode.json")).toContain("{env:TOKEN}");
    expect((await run("sync --json", { env })).json().status).toBe("current");
  },
);

test("a tracked file gets the variable's name, though a rule ignores it", async () => {
  const { git, run, data } = aProject({ ...agentsJson(["claude"], { files }), ...LOCAL, ".mcp.json": {} });
  git("add", ".mcp.json");
  expect((await run("sync --yes")).stderr).toContain("Git does not ignore .mcp.json");
  expect(data(".mcp.json").mcpServers.files.env).toEqual({ KEY: "${KEY}" });
});

test("a tool without variables gets their values, and follows them", async () => {
  const server = { ...files, args: ["${PROJECT_ROOT}/a", "${MODE:-fast}", "${KEY}"] };
  const { data, run, root } = await synced(agentsJson(["junie"], { server }), { env: { KEY: "one" } });
  const args = () => data(".junie/mcp/mcp.json").mcpServers.server.args;
  expect(args()).toEqual([`${root}/a`, "fast", "one"]);
  await run("sync", { env: { KEY: "two", MODE: "slow" } });
  expect(args()).toEqual([`${root}/a`, "slow", "two"]);
});

test("targets choose tools, except within a file that two of them read", async () => {
  const { has, stderr } = await synced(
    agentsJson(["claude", "copilot_cli", "cursor"], { files: { ...files, targets: ["claude"] } }),
  );
  expect([has(".mcp.json"), has(".cursor/mcp.json")]).toEqual([true, false]);
  expect(stderr).toContain("claude and copilot_cli both read .mcp.json");
});

test("claudeScope and copilotCliPath move the servers", async () => {
  const integrations = {
    enabled: ["claude", "copilot_cli"],
    options: { claudeScope: "local", copilotCliPath: ".github/mcp.json" },
  };
  const { data, has, root } = await synced(agentsJson([], { files }, { integrations }));
  expect(data("~/.claude.json").projects[root].mcpServers.files.command).toBe("npx");
  expect(data(".github/mcp.json").mcpServers.files.command).toBe("npx");
  expect(has(".mcp.json")).toBe(false);
});

test("the wrapper becomes the user's once they write in it, and returns when they delete it", async () => {
  const { read, write, run, at } = await synced(agentsJson(["claude"]));
  expect(read("CLAUDE.md")).toBe("@AGENTS.md\n");
  write("CLAUDE.md", "Mine.\n");
  expect((await run("sync --force")).code).toBe(0);
  expect(read("CLAUDE.md")).toBe("Mine.\n");
  expect(read(".gitignore")).not.toContain("CLAUDE.md");
  rmSync(at("CLAUDE.md"));
  await run("sync");
  expect(read("CLAUDE.md")).toBe("@AGENTS.md\n");
});

test("VS Code hides what is generated, unless the user says otherwise", async () => {
  const settings = { ".vscode/settings.json": { "files.exclude": { "**/.zed": false } } };
  const { data } = await synced({ ...agentsJson([], {}, { workspace: {} }), ...settings });
  expect(data(".vscode/settings.json")["files.exclude"]).toMatchObject({
    "**/.zed": false,
    "**/.codex": true,
  });
  expect(Object.keys(data(".vscode/settings.json")["search.exclude"]).length).toBeGreaterThanOrEqual(19);
});

test("a project of the agents CLI is taken over, with its links and entries", async () => {
  const windsurf = "~/.codeium/windsurf/mcp_config.json";
  const { at, run, data, has } = aProject({
    ...agentsJson(["claude", "windsurf"], { files }),
    ...SKILLS,
    ".agents/generated/claude.state.json": {},
    ".mcp.json": { mcpServers: { files: { command: "npx", args: ["older"] }, mine: { command: "x" } } },
    [windsurf]: { mcpServers: { files: { command: "npx", args: files.args } } },
  });
  mkdirSync(at(".claude"));
  symlinkSync("../.agents/skills", at(".claude/skills"));
  expect((await run("sync --yes")).code).toBe(0);
  expect(data(".mcp.json").mcpServers).toMatchObject({ files: { args: files.args }, mine: { command: "x" } });
  expect(Object.keys(data(windsurf).mcpServers)).toEqual([expect.stringMatching(/^agents__/)]);
  expect(has(".agents/skills/deploy")).toBe(false);
});

test("a check, a server not agreed to, an unknown profile and a broken file write nothing", async () => {
  const { run, snapshot, write } = aProject(agentsJson(["claude"], { files }));
  const before = snapshot();
  expect((await run("sync --check")).code).toBe(1);
  expect(await run("sync")).toMatchObject({ code: 2, stderr: expect.stringContaining("npx files@1.0.0") });
  expect((await run("sync --yes --profile nope")).stderr).toContain('There is no profile "nope"');
  expect(snapshot()).toEqual(before);
  write(".agents/agents.json", '{\n"mcp": [\n');
  expect((await run("sync --yes")).stderr).toMatch(/agents\.json:\d/);
});

test("an emptied agents.json is refused, and removes nothing", async () => {
  const { run, write, has } = await synced(agentsJson(["claude"], { files }));
  write(".agents/agents.json", "");
  expect((await run("sync")).code).toBe(2);
  expect(has(".mcp.json")).toBe(true);
});

test("a command keeps the comments, line ends and byte order mark of agents.json", async () => {
  const text =
    '\uFEFF{\r\n\t// Ours\r\n\t"mcp": {\r\n\t\t"servers": {\r\n\t\t\t"a": { "command": "a" }\r\n\t\t}\r\n\t}\r\n}\r\n';
  const { run, read } = aProject({ ".agents/agents.json": text });
  await run("mcp add b -- b");
  expect(read(".agents/agents.json")).toMatch(/^\uFEFF([^\n]*\r\n)+$/);
  expect(read(".agents/agents.json")).toContain('"b"');
  await run("mcp remove b");
  expect(read(".agents/agents.json")).toBe(text);
});

test.each([true, false])(
  "a package lies beside the project's own source (synced before: %s)",
  async (isSynced) => {
    const { root, home, read, has, run } = aProject({ ...agentsJson(["claude"]), ...SKILLS });
    if (isSynced) await run("sync");
    const terminal = new Terminal({ write() {} }, {});
    const context = { env: { HOME: home }, cwd: root, platform: "linux", out: terminal, err: terminal };
    const wanted = [
      { kind: "block", owner: "acme/kit", path: "CLAUDE.md", id: "kit/rules", text: "Be brief." },
      wantFile("acme/kit", ".agents/skills/lint/SKILL.md", skillText("lint")),
      wantFile("acme/kit", ".claude/skills/review/SKILL.md", skillText("review")),
    ];
    const hub = { fingerprint: async () => undefined, collect: async () => ({ wanted }) };
    expect(await sync({}, context, [hub, new ProjectSource()])).toBe(0);
    expect(await sync({ check: true }, context, [hub, new ProjectSource()])).toBe(0);
    expect(
      read("CLAUDE.md")
        .match(/@AGENTS\.md|Be brief/g)
        .sort(),
    ).toEqual(["@AGENTS.md", "Be brief"]);
    expect(["notes", "review", "lint"].map((name) => has(`.claude/skills/${name}`))).toEqual([
      true,
      true,
      false,
    ]);
    expect((await run("sync")).code).toBe(0);
    expect(read("CLAUDE.md")).toMatch(/^(<!--.*\n)?@AGENTS\.md\n(<!--.*\n)?$/);
  },
);

import { expect, test } from "vitest";
import { skillText } from "@/test/client";
import { agentsJson, aProject, FILES_SERVER as files } from "@/test/projects";
import { projectPrefix } from "../placement";

const WINDSURF = "~/.codeium/windsurf/mcp_config.json";
const state = (tool) => `.agents/generated/${tool}.state.json`;
const [older, mine] = [{ command: "older" }, { command: "mine" }];

test("schema 3 keeps Claude Code's servers in the local scope, and a server for every tool stays so", async () => {
  const servers = {
    files: { ...files, targets: ["claude", "codex", "gemini", "copilot_vscode"] },
    narrow: { ...files, targets: ["claude"] },
  };
  const { run, data, has, write, root, snapshot } = aProject({
    ...agentsJson(["claude", "cursor"], servers, { schemaVersion: 3 }),
    [state("claude")]: { managedNames: ["agents__files"] },
  });
  write("~/.claude.json", { projects: { [root]: { mcpServers: { agents__files: older, mine } } } });
  const before = snapshot();
  expect((await run("sync --check")).code).toBe(1);
  expect(snapshot()).toEqual(before);

  expect((await run("sync --yes")).stdout).toMatch(/schema 3 to 4.*claudeScope.*files named every tool/s);
  expect(data(".agents/agents.json")).toMatchObject({ schemaVersion: 4 });
  expect(Object.keys(data("~/.claude.json").projects[root].mcpServers)).toEqual(["mine", "files", "narrow"]);
  expect(Object.keys(data(".cursor/mcp.json").mcpServers)).toEqual(["files"]);
  expect(has(".mcp.json")).toBe(false);
  expect((await run("sync --json")).json()).toMatchObject({ status: "current", notices: [] });
});

test("what the state files list is replaced or removed, and what was added by hand stays", async () => {
  const block =
    '# BEGIN agents-sync managed MCP\n[mcp_servers."gone"]\ncommand = "older"\n# END agents-sync managed MCP\n';
  const { run, data, write, root } = aProject({
    ...agentsJson(["amp"], { files }),
    ".amp/settings.json": { "amp.mcpServers": { files: older, gone: older, mine } },
    [state("amp")]: { managedNames: ["files", "gone"] },
    ".codex/config.toml": `[mcp_servers.mine]\ncommand = "mine"\n${block}`,
    ".github/mcp.json": { mcpServers: { gone: older, mine } },
    [state("project-mcp")]: { files: { "C:\\old\\.github\\mcp.json": ["gone"] } },
    ".vscode/settings.json": { "files.exclude": { "**/.old": true, "**/mine": true } },
    [state("vscode.settings")]: { managedPaths: ["**/.old"] },
    [state("zed")]: "{ damaged",
  });
  const ours = `${projectPrefix({ folder: root })}gone`;
  write(WINDSURF, { mcpServers: { [ours]: older, mine, agents__00000000__other: older } });
  write(state("windsurf"), { managedNames: [ours, "mine", "agents__00000000__other"] });

  expect(await run("sync --yes")).toMatchObject({
    code: 0,
    stderr: expect.not.stringContaining("warning"),
  });
  expect(data(".amp/settings.json")["amp.mcpServers"]).toEqual({
    mine,
    files: expect.objectContaining({ args: files.args }),
  });
  expect(data(".codex/config.toml").mcp_servers).toEqual({ mine });
  expect(data(".github/mcp.json").mcpServers).toEqual({ mine });
  expect(data(".vscode/settings.json")["files.exclude"]).toEqual({ "**/mine": true });
  expect(Object.keys(data(WINDSURF).mcpServers)).toEqual(["mine", "agents__00000000__other"]);
});

test("an entry that a state file does not list is the user's, though a server has its name", async () => {
  const { run } = aProject({
    ...agentsJson(["amp"], { files }),
    ".amp/settings.json": { "amp.mcpServers": { files: mine } },
    [state("amp")]: { managedNames: [] },
  });
  expect(await run("sync --yes")).toMatchObject({ code: 2, stderr: expect.stringContaining("is yours") });
});

test("a clone without state knows a bare global entry by its content, and says which one stays", async () => {
  const { run, data } = aProject({
    ...agentsJson(["windsurf"], { files, docs: files }, { lastSync: null }),
    [WINDSURF]: { mcpServers: { files: { command: "npx", args: files.args }, docs: mine } },
  });
  expect((await run("sync --yes")).stderr).toContain(`docs in ${WINDSURF} is not this project's`);
  expect(Object.keys(data(WINDSURF).mcpServers).filter((name) => !name.startsWith("agents__"))).toEqual([
    "docs",
  ]);
});

test("flat copies that were there already follow their source", async () => {
  const { run, write, read } = aProject({
    ...agentsJson(["gemini", "antigravity"], {}, { lastSync: null }),
    ".agents/skills/notes/SKILL.md": skillText("notes"),
    ".gemini/skills/notes/SKILL.md": skillText("notes"),
  });
  await run("sync");
  write(".agents/skills/notes/SKILL.md", "changed");
  expect((await run("sync")).code).toBe(0);
  expect(read(".gemini/skills/notes/SKILL.md")).toBe("changed");
});

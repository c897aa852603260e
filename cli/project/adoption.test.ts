import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { skillText } from "@/test/client";
import { aProject, CLAUDE_PROJECT } from "@/test/projects";

const withoutState = (snapshot) =>
  Object.entries(snapshot).filter(
    ([path, text]) => text !== false && !/\/\.(skillcrib|cache|local)\//.test(path),
  );

test("start adopts each kind of component for every harness, and --undo gives the same bytes back", async () => {
  const { run, read, data, has, snapshot } = aProject(CLAUDE_PROJECT);
  const before = withoutState(snapshot());
  const started = await run("start --target claude,codex --yes");
  expect(started, started.stderr).toMatchObject({ code: 0 });
  for (const found of [
    ".claude/skills/notes",
    ".claude/commands/tag.md",
    ".claude/agents/auditor.md",
    "files in .mcp.json",
    "CLAUDE.md",
  ])
    expect(started.stderr).toContain(found);
  for (const path of [
    ".claude/skills/notes/SKILL.md",
    ".claude/commands/tag.md",
    ".claude/agents/auditor.md",
  ])
    expect(read(path)).toBe(CLAUDE_PROJECT[path]);
  expect([read("AGENTS.md"), has(".agents/skills/notes/SKILL.md")]).toEqual([
    CLAUDE_PROJECT["CLAUDE.md"],
    true,
  ]);
  expect(data(".codex/config.toml").mcp_servers.files).toMatchObject({ command: "npx" });
  expect((await run("sync --check")).code).toBe(0);
  expect((await run("start --yes")).stderr).not.toContain("moves to");

  expect(await run("start --undo")).toMatchObject({ code: 0 });
  expect(Object.fromEntries(withoutState(snapshot()))).toEqual(Object.fromEntries(before));
  expect((await run("start --undo")).stderr).toContain("Nothing was adopted");
});

test("--undo changes nothing while a generated copy is edited, and keeps lines added to the instructions", async () => {
  const { run, read, write, has, snapshot } = aProject(CLAUDE_PROJECT);
  await run("start --target claude,codex --yes");
  write("CLAUDE.md", `${read("CLAUDE.md")}Added later.\n`);
  write(".claude/commands/tag.md", "Tag it twice.\n");
  const before = withoutState(snapshot());
  const refused = await run("start --undo");
  expect(refused.stderr).toContain("have been edited: .claude/commands/tag.md");
  expect([refused.code > 0, withoutState(snapshot())]).toEqual([true, before]);

  write(".claude/commands/tag.md", CLAUDE_PROJECT[".claude/commands/tag.md"]);
  write(".agents/prompts/commands/tag.md", "Tag it twice.\n");
  expect(await run("start --undo")).toMatchObject({ code: 0 });
  expect([read(".claude/commands/tag.md"), read("CLAUDE.md"), has("AGENTS.md")]).toEqual([
    "Tag it twice.\n",
    `${CLAUDE_PROJECT["CLAUDE.md"]}Added later.\n`,
    false,
  ]);
});

test("without a yes, start moves nothing", async () => {
  const { run, has } = aProject(CLAUDE_PROJECT);
  expect((await run("start --target claude")).stderr).toContain("They stay where they are");
  expect(has(".agents/skills/notes")).toBe(false);
});

test("a server with a secret stays out of the shared file", async () => {
  const mcpServers = {
    docs: {
      type: "http",
      url: "https://example.com/mcp",
      headers: { Authorization: "Bearer 0123456789abcdef0123" },
    },
  };
  const { run, read } = aProject({ ".mcp.json": { mcpServers } });
  expect((await run("start --target claude --yes")).stderr).toContain("it holds a secret");
  expect(read(".agents/agents.json")).not.toContain("0123456789");
});

test("git hides nothing hand-written, and doctor mends a rule for a whole folder", async () => {
  const { run, git, write, read } = aProject({
    ...CLAUDE_PROJECT,
    ".claude/settings.json": { model: "opus" },
  });
  await run("start --target claude --yes");
  write(".claude/skills/new/SKILL.md", skillText("new"));
  const untracked = () => git("status", "--porcelain", "--untracked-files=all");
  for (const path of [
    ".claude/skills/new/SKILL.md",
    ".claude/settings.json",
    ".agents/skills/notes/SKILL.md",
    "AGENTS.md",
  ])
    expect(untracked()).toContain(path);
  expect(untracked()).not.toContain(".claude/commands/tag.md");

  write(
    ".gitignore",
    read(".gitignore")
      .replace(/^\/\.claude\/.*\n/gm, "")
      .replace("/.agents/local.json\n", "$&/.claude/\n"),
  );
  expect((await run("doctor")).stdout).toContain("Git ignores all of .claude/");
  await run("doctor --fix --yes");
  expect(untracked()).toContain(".claude/skills/new/SKILL.md");
});

test("a .gitignore in UTF-16 is named, since git cannot read it", async () => {
  const { run, at } = aProject(CLAUDE_PROJECT);
  writeFileSync(at(".gitignore"), Buffer.from("\ufeffnode_modules\r\n", "utf16le"));
  expect((await run("start --target claude --yes")).stderr).toContain("Save it as UTF-8");
});

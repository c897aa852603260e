import { chmodSync, cpSync, rmSync, statSync } from "node:fs";
import { PassThrough } from "node:stream";
import { expect, test, vi } from "vitest";
import { skillText } from "@/test/client";
import { agentsJson, aProject, FILES_SERVER as files } from "@/test/projects";
import { run as runProgram } from "../program";
import { Terminal } from "../terminal/terminal";
import { watch } from "./watch";

const TRUST = "~/.grok/trusted_folders.toml";
const NOTES = { ".agents/skills/notes/SKILL.md": skillText("notes") };

test("start takes its answers from flags, and trusts a folder only when told to", async () => {
  const { run, data, has, root, snapshot } = aProject({ "~/.grok/config.toml": "" });
  const before = snapshot();
  expect((await run("start --dry-run")).code).toBe(0);
  expect(snapshot()).toEqual(before);
  expect((await run("start --yes")).stderr).toContain("--trust");
  expect([has("AGENTS.md"), has(TRUST)]).toEqual([true, false]);
  await run("start --target grok,claude --trust --git-mode commit-generated --no-hide-generated");
  expect(data(".agents/agents.json")).toMatchObject({
    integrations: { enabled: ["grok", "claude"] },
    syncMode: "commit-generated",
  });
  await run("mcp add files -- npx files");
  expect(data(TRUST).folders[root].trusted).toBe(true);
  expect(has(".vscode")).toBe(false);
});

test("start asks on a terminal", async () => {
  const { root, home, data, has } = aProject();
  const answers = ["yes", "no", "y"];
  const stdin = Object.assign(new PassThrough(), { isTTY: true });
  const terminal = {
    isTTY: true,
    write: (text) => text.endsWith("] ") && stdin.write(`${answers.shift()}\n`),
  };
  await runProgram(["start", "--target", "codex,grok"], {
    env: { HOME: home },
    cwd: () => root,
    platform: "linux",
    stdin,
    stdout: terminal,
    stderr: terminal,
  });
  expect(data(".agents/agents.json")).toMatchObject({
    integrations: { enabled: ["codex", "grok"] },
    syncMode: "commit-generated",
  });
  expect([has(TRUST), has(".vscode")]).toEqual([true, false]);
});

test("status tells whether the tools are in step", async () => {
  const { run } = aProject({ ...agentsJson(["codex"], { files }), ...NOTES });
  const tools = [{ target: "codex", installed: false, servers: ["files"] }];
  expect((await run("status --json")).json()).toMatchObject({ status: "pending", tools, skills: ["notes"] });
  await run("sync --yes");
  expect((await run("status")).stdout).toMatch(
    /codex +no +\.codex\/config\.toml +files\nEverything is up to date/,
  );
  expect((await aProject().run("status")).stderr).toContain("skillcrib start");
});

test("doctor names each fault, and mends those that need no judgement", async () => {
  const { run, at, write } = aProject({
    ...agentsJson(["grok"], { files: { ...files, env: { API_KEY: "literal" } } }),
    ".agents/skills/notes/SKILL.md": skillText("other", "metadata: text\n"),
    ".agents/local.json": {},
  });
  chmodSync(at(".agents/local.json"), 0o644);
  const codes = async (line) => (await run(line)).json().problems.map(({ code }) => code);
  const lasting = ["invalid_skill", "invalid_skill", "literal_secret", "server_not_ready"];
  expect(await codes("doctor --json")).toEqual([
    "no_instructions",
    "secrets_readable",
    "folder_untrusted",
    ...lasting,
    "out_of_date",
  ]);
  expect(await codes("doctor --fix --yes --json")).toEqual(lasting);
  expect(statSync(at(".agents/local.json")).mode & 0o777).toBe(0o600);
  write(".agents/agents.json", "{");
  expect(await run("doctor")).toMatchObject({ code: 1, stdout: expect.stringContaining("agents.json:1") });
});

test("reset has three depths, and the last restores every byte", async () => {
  const { run, has, snapshot, write, read } = aProject({
    ".gitignore": "dist\r\n",
    ".zed/settings.json": '// Mine\n{ "theme": "dark" }\n',
    "~/.config/goose/config.yaml": "# Mine\nmodel: small\n",
  });
  const before = snapshot();
  write(".agents/skills/notes/SKILL.md", skillText("notes"));
  await run("start --target claude,zed,goose,grok --trust");
  await run("mcp add files -- npx files");
  write(".agents/generated/old.json", {});
  const left = () =>
    [".mcp.json", ".claude", "CLAUDE.md", ".vscode", ".agents/generated", "AGENTS.md"].filter(has);
  expect(left()).toHaveLength(6);
  await run("reset --local-only");
  expect(left()).toEqual([".vscode", ".agents/generated", "AGENTS.md"]);
  await run("sync --yes");
  await run("reset");
  expect(left()).toEqual(["AGENTS.md"]);
  expect(read(".gitignore")).toContain("local.json");
  await run("sync --yes");
  expect((await run("reset --hard")).code).toBe(2);
  await run("reset --hard --dry-run");
  expect(left()).toHaveLength(5);
  expect((await run("reset --hard --yes")).code).toBe(0);
  expect(snapshot()).toEqual(before);
});

test("a reset leaves another project's entries in a global file", async () => {
  const first = aProject(agentsJson(["windsurf"], { files }));
  const second = aProject(agentsJson(["windsurf"], { files }), first.home);
  const names = () => Object.keys(first.data("~/.codeium/windsurf/mcp_config.json").mcpServers);
  for (const { run } of [first, second]) await run("sync --yes");
  const [, kept] = names();
  await first.run("reset");
  expect(names()).toEqual([kept]);
});

test("generated files that came with a clone are current, and follow the source", async () => {
  const origin = aProject({
    ...agentsJson(["claude", "codex"], { files }, { syncMode: "commit-generated" }),
    ...NOTES,
  });
  await origin.run("sync --yes");
  const { root, at, run, has } = aProject();
  cpSync(origin.root, root, { recursive: true, verbatimSymlinks: true });
  rmSync(at(".skillcrib"), { recursive: true });
  expect((await run("sync --check")).code).toBe(0);
  await run("sync");
  await run("mcp remove files");
  expect([has(".mcp.json"), has(".codex")]).toEqual([false, false]);
});

test("watch follows changes, and outlasts a broken file", async () => {
  const { root, home, write, has } = aProject(agentsJson(["claude"]));
  let printed = "";
  const terminal = new Terminal({ write: (text) => (printed += text) }, {});
  const context = { env: { HOME: home }, cwd: root, platform: "linux", out: terminal, err: terminal };
  const stop = new AbortController();
  const watching = watch({ interval: 10, yes: true }, context, stop.signal);
  const until = (condition) => vi.waitUntil(condition, { timeout: 20_000 });
  try {
    write(".agents/skills/notes/SKILL.md", skillText("notes"));
    await until(() => has(".claude/skills/notes"));
    write(".agents/agents.json", "{");
    await until(() => printed.includes("agents.json:1"));
    write(".agents/agents.json", agentsJson(["claude"], { files })[".agents/agents.json"]);
    await until(() => has(".mcp.json"));
  } finally {
    stop.abort();
  }
  expect(await watching).toBe(0);
});

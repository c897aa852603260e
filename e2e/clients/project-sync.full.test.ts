import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { skillcrib, skillText } from "@/test/client";
import { CLAUDE_PROJECT } from "@/test/projects";
import { claude, codex, copilot, gemini, opencode, REAL_CLIENT, startClient, writeFiles } from "./rig";

const SOURCE = {
  ".agents/skills/team/take-notes/SKILL.md": skillText("take-notes"),
  "server.mjs": readFileSync("test/mcp-server.mjs", "utf8"),
};

/** `trust` does what the user does when the harness first asks about the folder. */
const HARNESSES = [
  { flags: "--target claude", driver: claude },
  { flags: "--target claude --claude-scope local", driver: claude },
  {
    flags: "--target codex",
    driver: codex,
    trust: (client) =>
      client.paste(`printf '\\n[projects."%s"]\\ntrust_level = "trusted"\\n' "$PWD" >> ~/.codex/config.toml`),
  },
  { flags: "--target gemini", driver: gemini },
  {
    flags: "--target copilot_cli,claude",
    driver: copilot,
    trust: ({ sandbox }) =>
      writeFiles(sandbox.home, { ".copilot/config.json": { trustedFolders: [sandbox.project] } }),
  },
  { flags: "--target opencode", driver: opencode },
];

for (const { flags, driver, trust } of HARNESSES) {
  test(
    `${driver.command} lists the project's own skill and server after start ${flags}`,
    REAL_CLIENT,
    async (context) => {
      const client = await startClient(context, driver);
      const { project, home } = client.sandbox;
      await trust?.(client);
      await writeFiles(project, SOURCE);
      for (const line of [`start ${flags}`, "mcp add team-notes -- node ${PROJECT_ROOT}/server.mjs legacy"]) {
        const { code, stderr } = await skillcrib(line.split(" "), { cwd: project, env: { HOME: home } });
        expect(code, stderr).toBe(0);
      }
      expect(await client.skills()).toContain("take-notes");
      const { stdout, stderr } = await client.run(["mcp", "list"]);
      expect(stdout + stderr).toContain("team-notes");
    },
  );
}

/** What a turn sends to the model, and what the program says of its servers. */
async function seenBy(client) {
  const { stdout, stderr } = await client.run(["mcp", "list"]);
  return (await client.turn()).sentToModel + (await client.descriptions()) + stdout + stderr;
}

test(
  "after start adopts a project, Claude Code sees what it saw, and Codex sees it too",
  REAL_CLIENT,
  async (context) => {
    const [first, second] = [await startClient(context, claude), await startClient(context, codex)];
    const marks = [
      "Write tests first.",
      "Helps with notes.",
      "Tag a release.",
      "Audits a change.",
      "team-notes",
    ];
    const mcpServers = { "team-notes": { command: "node", args: ["server.mjs", "legacy"] } };
    const files = { ...CLAUDE_PROJECT, "server.mjs": SOURCE["server.mjs"], ".mcp.json": { mcpServers } };
    const marksSeenBy = async (client) => {
      const seen = await seenBy(client);
      return marks.filter((mark) => seen.includes(mark));
    };
    for (const { sandbox } of [first, second]) await writeFiles(sandbox.project, files);
    expect(await marksSeenBy(first)).toEqual(marks);

    await HARNESSES[2].trust(second);
    for (const {
      sandbox: { project, home },
    } of [first, second]) {
      const { code, stderr } = await skillcrib(["start", "--target", "claude,codex", "--yes"], {
        cwd: project,
        env: { HOME: home },
      });
      expect(code, stderr).toBe(0);
    }
    expect(await marksSeenBy(first)).toEqual(marks);
    expect(await marksSeenBy(second)).toEqual(expect.arrayContaining([marks[0], marks[1], "team-notes"]));
  },
);

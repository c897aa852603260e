import { appendFile, mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { rolloutSnippets, usableMarketplaceName } from "@/lib/harnesses/serve/connecting";
import { aServedTeam, pluginNamed } from "@/test/delivery";
import { claude, codex, opencode, REAL_CLIENT, startClient, writeFiles } from "./rig";

// A test may not write under /etc, so each program gets its managed settings in the user's own file.
const HOSTS = [
  {
    target: "claude",
    driver: claude,
    file: ".claude/settings.json",
    env: { CLAUDE_CODE_SYNC_PLUGIN_INSTALL: "1" },
  },
  { target: "codex", driver: codex, file: ".codex/config.toml", keepsFile: true },
  { target: "opencode", driver: opencode, file: ".config/opencode/opencode.json" },
];

for (const { target, driver, file, env, keepsFile } of HOSTS) {
  test(`${target} subscribes by settings alone`, REAL_CLIENT, async (context) => {
    const { client: collection, origin, release } = await aServedTeam();
    await release(pluginNamed("notes", { "mark-notes": "One." }));
    const client = await startClient(context, driver, { ports: [Number(new URL(origin).port)], env });
    const input = { baseUrl: collection.base, marketplace: "acme-all", plugins: ["notes"] };
    const [{ text }] = rolloutSnippets(input).find((snippet) => snippet.target === target).steps;
    const path = join(client.sandbox.home, file);
    await mkdir(dirname(path), { recursive: true });
    await (keepsFile ? appendFile(path, `\n${text}`) : writeFile(path, text));

    // Codex fetches in the background of one session, for the next.
    const afterASession = async () => {
      await client.turn(["sleep 2"]);
      return client.skills();
    };
    await expect.poll(afterASession, { timeout: 180_000 }).toContain("mark-notes");
  });
}

test("Claude Code takes the names that stand in for those it refuses", REAL_CLIENT, async (context) => {
  const client = await startClient(context, claude);
  async function adds(name: string) {
    const catalog = JSON.stringify({ name, owner: { name: "acme" }, plugins: [] });
    await writeFiles(client.sandbox.project, { [`${name}/.claude-plugin/marketplace.json`]: catalog });
    return client.run(["plugin", "marketplace", "add", `./${name}`]).then(
      () => true,
      () => false,
    );
  }
  for (const name of [
    "agent-skills",
    "claude-plugins-official-all",
    "acme-official-claude",
    "claudeai-all",
  ]) {
    expect([name, await adds(name), await adds(usableMarketplaceName(name))]).toEqual([name, false, true]);
  }
});

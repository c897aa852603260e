import { readdir } from "node:fs/promises";
import { expect, test } from "vitest";
import { aClaudePlugin, DEMANDING_GUARD } from "@/test/packages";
import { installExport } from "./exported";
import { claude, codex, gemini, REAL_CLIENT, startClient, writeFiles } from "./rig";

async function expectBlocked(context, driver, target, place, files) {
  const client = await startClient(context, driver);
  await writeFiles(client.sandbox.project, { "package.json": { type: "module" } });
  await installExport(client, target, place, files);
  const { sentToModel } = await client.turn(["touch forbidden"]);
  expect(await readdir(client.sandbox.project)).not.toContain("forbidden");
  expect(sentToModel).toContain("house-rule");
}

test.for([
  ["claude", "project", claude],
  ["codex", "plugin", codex],
  ["gemini", "project", gemini],
])("a guard that needs its files and variables blocks in %s, as a %s", REAL_CLIENT, (row, context) => {
  const [target, place, driver] = row;
  return expectBlocked(context, driver, target, place, DEMANDING_GUARD);
});

test("a hooks file that only Skillcrib could read blocks in Claude Code", REAL_CLIENT, (context) => {
  const loose = { PreToolUse: { matcher: "Bash", command: "echo house-rule >&2; exit 2", timeout: "30" } };
  const bytes = new Uint8Array(Buffer.from(`\uFEFF${JSON.stringify(loose)}`, "utf16le"));
  const files = aClaudePlugin("kit", { "hooks/hooks.json": bytes }, { hooks: "hooks/hooks.json" });
  return expectBlocked(context, claude, "claude", "plugin", files);
});

import { expect, test } from "vitest";
import { describeCollection } from "@/lib/services/distribution/collections/describe";
import { ALL, aServedTeam, pluginNamed } from "@/test/delivery";
import { claudeHooks } from "@/test/packages";

test("the collection says which server is renamed in an extension, before anyone has pulled it", async () => {
  const { client, release, reader } = await aServedTeam();
  const server = (entry) => ({ ".mcp.json": JSON.stringify({ mcpServers: { sql: entry } }) });
  const hooks = { "hooks/hooks.json": JSON.stringify(claudeHooks("SessionStart", { command: "true" })) };
  await release(pluginNamed("one", {}, server({ type: "http", url: "https://example.com/mcp" })));
  await release(pluginNamed("two", {}, { ...server({ command: "sql" }), ...hooks }));

  const { entries } = await reader.does(describeCollection, ALL);
  expect(entries.map(({ renamedServers }) => renamedServers)).toEqual([
    [],
    [{ target: "gemini", ownName: "sql", name: "two-sql", hasHooks: true }],
  ]);
  const manifest = await (await client.clone("gemini")).json("gemini-extension.json");
  expect(Object.keys(manifest.mcpServers)).toEqual(["sql", "two-sql"]);
});

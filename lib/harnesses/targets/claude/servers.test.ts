import { expect, test } from "vitest";
import { exported } from "@/test/packages";

const extensionWith = (server) => ({
  "gemini-extension.json": { name: "docs", mcpServers: { docs: server } },
  "server/start.js": "process.stdin.resume();\n",
  "server/run": "#!/bin/sh\n",
});

test.for([
  [
    { command: "node", args: ["server${/}start.js", "--port=1", "a/b"], cwd: "${extensionPath}" },
    { command: "node", args: ["${CLAUDE_PLUGIN_ROOT}/server/start.js", "--port=1", "a/b"] },
  ],
  [
    { command: "./run", args: ["run", ".", "dist/built.js"], cwd: "${extensionPath}/server" },
    {
      command: "${CLAUDE_PLUGIN_ROOT}/server/run",
      args: ["run", "${CLAUDE_PLUGIN_ROOT}/server", "${CLAUDE_PLUGIN_ROOT}/server/dist/built.js"],
    },
  ],
  [
    { command: "npx", args: ["@scope/server@1.0.0", "https://example.com/a.js"], cwd: "${extensionPath}" },
    { command: "npx", args: ["@scope/server@1.0.0", "https://example.com/a.js"] },
  ],
])("a server that started in its own folder still finds its files: %j", ([server, expected]) => {
  const bundle = exported(extensionWith(server), "claude");
  expect(bundle.json(".mcp.json").mcpServers.docs).toEqual(expected);
  expect(bundle.notes).toContainEqual(expect.objectContaining({ at: "mcp:docs/cwd", outcome: "dropped" }));
});

test("in a project, the file that such a server names is written too", () => {
  const server = { command: "node", args: ["start.js"], cwd: "${extensionPath}/server" };
  const bundle = exported(extensionWith(server), "claude", "project");
  const script = ".claude/packages/docs/server/start.js";
  expect(bundle.json(".mcp.json").mcpServers.docs.args).toEqual([expect.stringContaining(script)]);
  expect(bundle.paths).toContain(script);
});

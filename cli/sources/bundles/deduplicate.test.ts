import { expect, test } from "vitest";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { renderBundle } from "@/lib/harnesses";
import { GUARDED_PLUGIN } from "@/test/client";
import { treeOf } from "@/test/packages";
import { deduplicate } from "./deduplicate";

const mcpServers = { own: { command: "node", args: ["${CLAUDE_PLUGIN_ROOT}/server.js"] } };
const files = treeOf({ ...GUARDED_PLUGIN, ".mcp.json": { mcpServers }, "server.js": "" });
const rendered = (...targets) =>
  targets.map((target) => ({
    target,
    ...renderBundle({ name: "guarded", files }, target, "project", DEFAULT_LIMITS),
  }));

test("a skill that two targets read is installed once", () => {
  const paths = deduplicate(rendered("claude", "copilot_cli", "grok"), { scope: "project" }).flatMap((each) =>
    each.files.map(({ path }) => path),
  );
  expect(paths.filter((path) => /^[^/]+\/skills\//.test(path))).toEqual([".claude/skills/deploy/SKILL.md"]);
});

test("a server in a file that two targets read gets the entry that both can start", () => {
  const [first, second] = deduplicate(rendered("claude", "copilot_cli"), { scope: "project" }).map(
    ({ edits }) => edits.find(({ file }) => file === ".mcp.json"),
  );
  expect(first).toEqual(second);
  expect(first.value.args).toEqual(["./.github/copilot/packages/guarded/server.js"]);
});

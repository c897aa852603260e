import { expect, test } from "vitest";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { aClaudePlugin, aMarketplace, analyse, aSkill, inFolder, treeOf } from "@/test/packages";
import { findRemoteEntries } from "../index";

const plugin = inFolder("tools", aClaudePlugin("tools", inFolder("skills/a", aSkill("a"))));

test("an empty pluginRoot leaves each entry at its own source", () => {
  const catalog = { name: "m", metadata: { pluginRoot: "" }, plugins: [{ name: "kit", source: "./tools" }] };
  const { packages } = analyse({ ".claude-plugin/marketplace.json": catalog, ...plugin });
  expect(packages.map(({ name, root }) => [name, root])).toEqual([["kit", "tools"]]);
});

test("no part of a password in a remote entry's address is repeated", () => {
  const source = { source: "url", url: "https://me:p@ssword@git.example/far.git" };
  const files = aMarketplace("m", [{ name: "far", source }], plugin);
  expect(analyse(files).skipped[0].reason).toContain(" https://git.example/far.git");
  expect(findRemoteEntries(treeOf(files), DEFAULT_LIMITS)).toEqual([
    { name: "far", url: "https://git.example/far.git" },
  ]);
});

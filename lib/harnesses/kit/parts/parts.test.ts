import { expect, test } from "vitest";
import { FileSet } from "@/lib/core/files/file-set";
import { DEFAULT_LIMITS as limits } from "@/lib/core/limits";
import { decodeText } from "@/lib/core/text/strings";
import { bundleFiles } from "@/lib/harnesses/export/bundle";
import { exportPackage } from "@/lib/harnesses/export/export";
import { openPackage } from "@/lib/harnesses/import/open-package";
import { analyseOne, FULL_PLUGIN } from "@/test/packages";
import { duration, template, text } from "../fields/codecs";
import { between, positional, word } from "../fields/syntax";
import { toolList } from "../fields/tools";
import { readLayout } from "../read-layout";
import { hooksPart } from "./hooks";
import { mcpPart, standardMcpFields } from "./mcp";
import { promptsPart } from "./prompts";

// A made-up harness that differs from Claude Code wherever the kit lets it.
const tools = { builtin: { shell: ["run"], read: ["look"], grep: ["find"], glob: ["find"] } };
const paths = { project: word("${workspace}") };
const syntax = { arguments: word("{{args}}"), argument: positional(1), shell: between("!{", "}", "[^{}]+") };
const layout = {
  markers: [".acme/"],
  support: ".acme/packages",
  parts: [
    promptsPart("command", {
      folders: [".acme/commands"],
      extensions: [".toml"],
      format: { bodyKey: "prompt", syntax, fields: { description: text("description") } },
    }),
    promptsPart("agent", {
      folders: [".acme/agents"],
      format: { nameKey: "name", fields: { tools: toolList("tools", tools, { meaning: "allowlist" }) } },
    }),
    hooksPart(
      { files: [".acme/hooks/*.json"], key: ["hooks"] },
      {
        events: { beforeTool: "before-tool" },
        tools,
        handlers: { command: "command" },
        flat: true,
        fileKeys: { version: 1 },
        fields: { command: template("run", paths), timeoutMs: duration("timeout", "ms") },
      },
    ),
    mcpPart(
      { files: [".acme/config.toml"], key: ["servers"] },
      {
        types: { remote: "http" },
        untyped: ["stdio"],
        fields: standardMcpFields({ ...paths, env: between("{env:", "}") }),
      },
    ),
  ],
};
const harness = { id: "unregistered", title: "Acme", facts: [], layouts: { project: layout } };
const { notes, render } = exportPackage(openPackage(analyseOne(FULL_PLUGIN), limits), {
  harness,
  kind: "project",
  layout,
});
const tree = new FileSet(bundleFiles(render("1.0.0")));
const textOf = (path) => decodeText(tree.get(path).bytes);

test("parts translate placeholders, tool names, units and secrets", () => {
  expect(textOf(".acme/commands/git/tag.toml")).toContain("Tag $1 after !{git status}. All: {{args}}");
  expect(JSON.parse(textOf(".acme/hooks/release.json"))).toEqual({
    version: 1,
    hooks: {
      beforeTool: [
        {
          type: "command",
          matcher: "run",
          run: '"${workspace}/.acme/packages/release/hooks/guard.sh"',
          timeout: 30_000,
        },
      ],
    },
  });
  expect(textOf(".acme/config.toml")).toContain('Authorization = "Bearer {env:TRACKER_TOKEN}"');
});

test("a field that is not in a table has a note, and a wider tool or an unadapted guard weakens", () => {
  expect(notes.map(({ id }) => id)).toEqual(
    expect.arrayContaining(["command:git:tag/argumentHint", "agent:auditor/color"]),
  );
  expect(notes.filter(({ weakens }) => weakens).map(({ id }) => id)).toEqual([
    "agent:auditor/tools#widens-glob",
    "hook:before-tool/protocol",
  ]);
});

test("the same tables read the files back", () => {
  const { model, findings } = readLayout({ name: "release", tree, limits }, harness, "project", layout);
  expect(findings.filter(({ severity }) => severity !== "info")).toEqual([]);
  expect(model.components).toMatchObject([
    {
      name: "git:tag",
      body: "Tag {{@argument:1}} after {{@shell}}git status{{@end}}. All: {{@arguments}}\n",
    },
    { name: "auditor" },
    { event: "before-tool", tools: ["shell"], timeoutMs: 30_000, canBlock: true },
    { name: "local", transport: "stdio" },
    { name: "tracker", variables: ["TRACKER_TOKEN"] },
  ]);
});

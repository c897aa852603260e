import { expect, test } from "vitest";
import { NOTHING_ACCEPTED, outlineOf, planDelivery } from "@/lib/core/delivery/plan";
import { componentId } from "@/lib/core/delivery/selection";
import {
  aClaudePlugin,
  analyseOne,
  claudeHooks,
  FULL_PLUGIN,
  FULL_PROJECT,
  GUARD,
  skillText,
} from "@/test/packages";

function entryOf(files, target) {
  const found = analyseOne(files);
  const entry = found.compatibility.find((other) => other.target === target && other.form === "plugin");
  const outline = outlineOf(found, entry);
  return { ...entry, outline, plan: planDelivery(outline, NOTHING_ACCEPTED) };
}

const PDF = { "skills/pdf/SKILL.md": skillText("pdf") };

test.each([FULL_PLUGIN, FULL_PROJECT])("a note names its component, if it has one (%#)", (files) => {
  const { components, compatibility } = analyseOne(files);
  for (const { at, component } of compatibility.flatMap(({ notes }) => notes))
    expect(component, at).toBe(components.map(componentId).find((id) => `${at}/`.startsWith(`${id}/`)));
});

test("guards and rules that deny restrict the package", () => {
  const restricting = (files) => analyseOne(files).components.filter(({ restricts }) => restricts);
  expect([FULL_PLUGIN, FULL_PROJECT].flatMap(restricting).map(componentId)).toEqual([
    "hook:before-tool",
    "permissions:permissions",
  ]);
});

test("a skill's own hooks hold back that skill alone", () => {
  const keys = "hooks:\n  Stop:\n    - hooks: [{type: command, command: check}]";
  const files = aClaudePlugin("demo", { ...PDF, "skills/ship/SKILL.md": skillText("ship", { keys }) });
  expect(entryOf(files, "codex").plan).toMatchObject({ delivered: ["skill:pdf"], waiting: ["skill:ship"] });
});

test("a package's own files that lack its guard are shown, and withhold nothing", () => {
  const manifest = { name: "demo", hooks: {}, mcpServers: { docs: { command: "docs" } } };
  const files = aClaudePlugin("demo", { ...PDF, ...GUARD, ".codex-plugin/plugin.json": manifest });
  const { notes, missing, extra, plan } = entryOf(files, "codex");
  expect(notes).toMatchObject([{ component: "hook:before-tool", weakens: true, ownFiles: true }]);
  expect([missing, extra]).toEqual([["hook:before-tool"], [{ kind: "mcp", name: "docs" }]]);
  expect(plan.delivered).toEqual(["skill:pdf", "mcp:docs"]);
  expect(entryOf(files, "skills").plan.withheld).toBe("losses_not_accepted");
});

test("a guard of the own files restricts, though its namesake does not", () => {
  const files = aClaudePlugin("demo", {
    "hooks/hooks.json": claudeHooks("Stop", { command: "log", async: true }),
    ".codex-plugin/plugin.json": { name: "demo", hooks: claudeHooks("Stop", { command: "check" }) },
  });
  expect(entryOf(files, "codex").outline.components).toEqual([
    { kind: "hook", name: "stop", restricts: true },
  ]);
});

function refersTo(body, keys = "") {
  const files = aClaudePlugin("demo", {
    "skills/main/SKILL.md": skillText("main", { body, keys }),
    "skills/review/SKILL.md": skillText("review"),
    "skills/review/list.md": "A list.\n",
    "skills/fill-forms/SKILL.md": skillText("fill-forms"),
    "commands/ship.md": "Ship it.\n",
    "agents/auditor.md": "---\nname: auditor\ndescription: Audits.\nskills: [review]\n---\nAudit it.\n",
    ".mcp.json": { mcpServers: { db: { command: "db" } } },
  });
  return Object.fromEntries(analyseOne(files).components.map((one) => [one.name, one.refersTo]));
}

test.each([
  ["Then run /ship.", "command:ship"],
  ["Then run `/demo:ship now`.", "command:ship"],
  ["Use demo:review first.", "skill:review"],
  ["Use the `review` skill.", "skill:review"],
  ["Use the fill-forms skill.", "skill:fill-forms"],
  ["See `fill-forms`.", "skill:fill-forms"],
  ['Start it with subagent_type: "auditor".', "agent:auditor"],
  ["Read [the list](../review/list.md).", "skill:review"],
  ["Read ${CLAUDE_PLUGIN_ROOT}/skills/review/list.md.", "skill:review"],
  ["Call mcp__plugin_demo_db__query.", "mcp:db"],
])("%s refers to %s", (body, id) => {
  expect(refersTo(body).main).toEqual([id]);
});

test("fields refer to components, and ordinary words and paths do not", () => {
  const body =
    "Ask an auditor to review it, then `ship`. GET /ship, /ship/log, a.com/ship, other:review, /main.";
  expect(refersTo(body)).toMatchObject({ main: undefined, auditor: ["skill:review"] });
  expect(refersTo("Go.", "agent: auditor\nallowed-tools: mcp__db__query").main).toEqual([
    "agent:auditor",
    "mcp:db",
  ]);
});

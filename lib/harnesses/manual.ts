import type { Component } from "@/lib/core/model/schema";
import type { Harness, Layout, Setup } from "./kit/harness";
import { outputPathsOf } from "./kit/output-paths";
import type { LayoutKind } from "./kit/read/reader";
import { HARNESSES, LAYOUTS } from "./registry";

const KINDS: Readonly<Record<Component["kind"], string>> = {
  skill: "Skills",
  command: "Commands",
  agent: "Agents",
  instruction: "Instructions",
  hook: "Hooks",
  mcp: "MCP servers",
  permissions: "Permission rules",
};
const LAYOUT_TITLES: Readonly<Record<LayoutKind, string>> = {
  plugin: "In a plugin",
  project: "In a project",
  home: "In the home folder",
};
const SYSTEMS: Readonly<Record<string, string>> = { linux: "Linux", darwin: "macOS", win32: "Windows" };

const INTRODUCTION = `# Harnesses

<!-- Generated from lib/harnesses by \`npm run docs:harnesses\`. -->

For each harness, this page lists where Skillcrib puts each kind of component, and how the harness behaves.
[Formats](authors/formats.md) explains what happens to a component that a harness cannot take.
\`skillcrib check PATH\` tells you that for your own package.

A fact marked *tried* was seen on the real program, in the release named. A fact marked *read* comes from documentation,
source code or another tool's adapter, and has not been tested. Where no release was tried, the same goes for the paths.`;

const code = (text: string) => `\`${text}\``;

function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]) =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line)].join("\n");
}

const layoutsOf = (harness: Harness) => LAYOUTS.filter((each) => each.harness === harness);

/** Every path to which a kind is written. */
function pathsFor(kind: string, layout: Layout, setup: Setup | undefined, inProject: boolean): string {
  const parts = layout.parts.filter((part) => part.kind === kind);
  const paths = parts.flatMap((part) => Object.values(outputPathsOf({ ...layout, parts: [part] })));
  const shown = paths.map((path) => {
    if (inProject && setup?.globalFiles?.includes(path)) return code(`~/${path}`);
    return code(path === "/" ? "<name>/" : path);
  });
  return [...new Set(shown)].join(", ") || "–";
}

function pathsTable(harness: Harness): string[] {
  const layouts = layoutsOf(harness);
  const rows = Object.entries(KINDS)
    .map(([kind, title]) => [
      title,
      ...layouts.map(({ kind: layoutKind, layout }) =>
        pathsFor(kind, layout, harness.setup, layoutKind === "project"),
      ),
    ])
    .filter(([, ...cells]) => cells.some((cell) => cell !== "–"));
  return rows.length === 0
    ? []
    : [table(["Component", ...layouts.map(({ kind }) => LAYOUT_TITLES[kind])], rows)];
}

function otherSystems({ setup }: Harness): string[] {
  const sentences = Object.entries(setup?.homeFolders ?? {}).flatMap(([folder, systems]) =>
    Object.entries(systems).map(([system, moved]) =>
      moved
        ? `On ${SYSTEMS[system]}, ${code(`~/${folder}`)} is ${code(`~/${moved}`)}.`
        : `Its folder on ${SYSTEMS[system]} is not known.`,
    ),
  );
  for (const { name, moves, to, systems } of setup?.homeVariables ?? []) {
    const where = systems ? `On ${systems.map((system) => SYSTEMS[system]).join(" and ")}, if` : "If";
    const moved = code(`$${name}${to ? `/${to}` : ""}`);
    sentences.push(`${where} ${code(name)} is set, ${moved} is used in place of ${code(`~/${moves}`)}.`);
  }
  return sentences.length === 0 ? [] : [sentences.join("\n")];
}

function section(harness: Harness): string[] {
  const facts = harness.facts.map(({ topic, text, evidence }) => [topic, text, evidence]);
  return [
    `## ${harness.title}`,
    ...pathsTable(harness),
    ...otherSystems(harness),
    ...(facts.length === 0 ? [] : [table(["Topic", "Fact", "Evidence"], facts)]),
  ];
}

const RESTRICTIONS = {
  guard: "Guard",
  path: "Deny a path",
  command: "Deny a command",
  tools: "Agent's tools",
  manual: "Manual-only skill",
} as const;
const OUTCOMES = { holds: "holds", warned: "**no**", absent: "–" } as const;

type Outcome = keyof typeof OUTCOMES;

/** What `e2e/clients/restrictions.full.test.ts` saw of one harness. Nothing, if it does not try that form. */
export type SeenRestrictions = (
  target: string,
  form: string,
) => Record<string, { top: Outcome; subfolder: Outcome }> | undefined;

const RESTRICTIONS_LEAD = `## Where restrictions hold

This table comes from a run of the real programs with a scripted model (\`npm run docs:restrictions\`). Each restriction
is written once, converted, and tried in a project whose path has a space, from its top and from a subfolder.

**No** means that the restriction does not hold, and that the package gets a note which says so. A dash means that the
harness did not load the skill or agent at all.`;

function restrictionsTable(seenOf: SeenRestrictions): string {
  const rows = LAYOUTS.flatMap(({ harness, kind }) => {
    const seen = seenOf(harness.id, kind);
    if (!seen) return [];
    const cells = Object.keys(RESTRICTIONS).map((restriction) => {
      const { top = "absent", subfolder = "absent" } = seen[restriction] ?? {};
      return top === subfolder ? OUTCOMES[top] : `${OUTCOMES[top]}; subfolder: ${OUTCOMES[subfolder]}`;
    });
    return [[harness.title, kind, ...cells]];
  });
  return table(["Harness", "Form", ...Object.values(RESTRICTIONS)], rows);
}

/** The text of `docs/harnesses.md`. */
export function harnessManual(seenOf: SeenRestrictions): string {
  const overview = HARNESSES.map((harness) => [
    code(harness.id),
    `[${harness.title}](#${harness.title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-")})`,
    layoutsOf(harness)
      .map(({ kind }) => kind)
      .join(", "),
    harness.triedOn ?? "None",
  ]);
  const legend =
    "A component with no path in a table below is either converted or left out, and `skillcrib check` says which.\nFor example, commands and instructions often become skills, and another harness's hooks may run through a generated plugin.";
  const blocks = [INTRODUCTION, table(["Target", "Harness", "Layouts", "Tried release"], overview), legend];
  const restrictions = [RESTRICTIONS_LEAD, restrictionsTable(seenOf)];
  return `${[...blocks, ...restrictions, ...HARNESSES.flatMap(section)].join("\n\n")}\n`;
}

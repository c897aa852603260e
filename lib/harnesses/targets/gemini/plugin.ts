import { withoutCode } from "@/lib/core/analysis/references";
import type { Hook, Instruction, Skill } from "@/lib/core/model/schema";
import { isRecord, mapTexts } from "@/lib/core/text/data-formats";
import type { Layout, Part } from "@/lib/harnesses/kit/harness";
import { contextFilesPart } from "@/lib/harnesses/kit/parts/context-files";
import { hooksPart } from "@/lib/harnesses/kit/parts/hooks";
import { mcpPart } from "@/lib/harnesses/kit/parts/mcp";
import { readingPart } from "@/lib/harnesses/kit/parts/part-variants";
import { asSkillsPart, skillsPart } from "@/lib/harnesses/kit/parts/skills";
import { type Condition, noteConditions } from "@/lib/harnesses/kit/write/conditions";
import { agentParts } from "./agents";
import { asCommandsPart, commandsPart } from "./commands";
import { hookFormat, IN_EXTENSION, mcpFormat, skillFormat, withSlashes } from "./formats";
import { policiesPart } from "./policies";
import { excludedToolsPart } from "./tool-lists";

export const MANIFEST = "gemini-extension.json";
export const HOOKS = "hooks/hooks.json";
export const CONTEXT = "GEMINI.md";

export const CONDITIONS: readonly Condition[] = [
  {
    name: "server-trust",
    concerns: (component) => component.kind === "mcp" && component.transport === "stdio",
    why: "Gemini CLI starts a local server only in a folder that the user has trusted.",
  },
  {
    name: "hook-ask",
    concerns: (component) => component.kind === "hook" && component.event === "before-tool",
    why: "Where a hook asks the user, an unattended run of Gemini CLI waits without end.",
  },
];

/** Comes first, so that the other parts see plain paths in the manifest. */
const separators = readingPart((reader) => {
  reader.manifests.forEach((node, index) => {
    reader.manifests[index] = node.with(mapTexts(node.value, withSlashes));
  });
});

/** Skills, commands, agents and context, which an extension, a project and a home folder all have. */
export function proseParts(base: string, context: Part<Instruction>): Part[] {
  const inExtension = base === "";
  const skills = { folders: [`${base}skills`], format: skillFormat(inExtension) } as const;
  const manualSkills = asCommandsPart("skill", `${base}commands`);
  return [
    {
      ...skillsPart(skills),
      // An extension's own skills stay where they are.
      accepts: (skill: Skill, out) => !manualSkills.accepts?.(skill, out) || (inExtension && out.inPlace),
    },
    commandsPart(`${base}commands`),
    manualSkills,
    ...agentParts(`${base}agents`, inExtension ? IN_EXTENSION : {}),
    asCommandsPart("instruction", `${base}commands`),
    { ...asSkillsPart("instruction", skills), accepts: ({ onDemand }: Instruction) => onDemand === true },
    notingImports(context),
  ];
}

/** Imports were followed when the text was read. An `@path` that is left must not start to pull in a file. */
function notingImports(context: Part<Instruction>): Part<Instruction> {
  return {
    ...context,
    write(instruction, out) {
      if (instruction.harness !== out.harness.id && /(^|\s)@[./~]/.test(withoutCode(instruction.body))) {
        const why = "Gemini CLI takes `@` before a path as an import of that file.";
        out.note(instruction, "body", {
          code: "import",
          outcome: "unknown",
          why,
          fix: "Put it in backticks.",
        });
      }
      return context.write?.(instruction, out) ?? false;
    },
  };
}

const ownHooks = hooksPart({ files: [HOOKS], key: ["hooks"] }, hookFormat(true));

const FOREIGN_EVENT = /^(P(re|ost)(?!Compress)|Stop|Sub|User|Permission)/;
const FOREIGN_ROOT = /PLUGIN_ROOT/;

/** A hooks file with only what Gemini CLI can run. */
function withoutForeignHooks(file: unknown): unknown {
  const isOwn = (handler: unknown) => !isRecord(handler) || !FOREIGN_ROOT.test(String(handler.command));
  const ownPart = (group: unknown) => {
    if (!isRecord(group) || !Array.isArray(group.hooks)) return isOwn(group) ? [group] : [];
    return group.hooks.some(isOwn) ? [{ ...group, hooks: group.hooks.filter(isOwn) }] : [];
  };
  const events = Object.entries(isRecord(file) && isRecord(file.hooks) ? file.hooks : {})
    .map(
      ([event, groups]) =>
        [event, FOREIGN_EVENT.test(event) ? [] : [groups].flat().flatMap(ownPart)] as const,
    )
    .filter(([, groups]) => groups.length > 0);
  return { hooks: Object.fromEntries(events) };
}

const hooks: Part<Hook> = {
  ...ownHooks,
  // Claude Code and Codex keep their hooks at the same path.
  repair(hook, out) {
    const isForeign =
      FOREIGN_ROOT.test(hook.command ?? "") || FOREIGN_EVENT.test(hook.event.replace("native:", ""));
    if (!isForeign) ownHooks.repair?.(hook, out);
    out.amendments.add({ path: HOOKS, key: [] }, withoutForeignHooks);
    if (!isForeign) return true;
    const why = "This hook is written for another harness. Gemini CLI lacks its event or its root variable.";
    const fix = "Write it for Gemini CLI, or remove the Gemini manifest to have it converted.";
    return out.lose(hook, undefined, { code: "foreign", why, fix });
  },
};

export const pluginLayout: Layout = {
  markers: [MANIFEST],
  manifest: {
    paths: [MANIFEST],
    fields: ["version", "description"],
    // It would send every later update past the hub's review, to another repository.
    finish: ({ migratedTo: _, ...manifest }) => manifest,
  },
  parts: [
    separators,
    ...proseParts("", contextFilesPart({ files: [CONTEXT], manifestKey: "contextFileName", imports: true })),
    hooks,
    mcpPart(
      { files: [MANIFEST], key: ["mcpServers"], manifestKey: "mcpServers", replaces: true },
      mcpFormat(true),
    ),
    policiesPart("policies", CONTEXT),
    excludedToolsPart,
  ],
  installedAt: (name, inShell) =>
    `${inShell ? "${GEMINI_CLI_HOME:-$HOME}" : "$HOME"}/.gemini/extensions/${name}`,
  // Gemini CLI reads an extension's settings from it.
  reserves: (path) => path === ".env" || path === ".gemini-extension-install.json",
  finish(out) {
    noteConditions(out, CONDITIONS);
    const moved = out.input.model.native.find(
      ({ harness, name }) => harness === "gemini" && name === "migratedTo",
    );
    const why = "migratedTo is left out, since updates would then come from elsewhere and without review.";
    if (moved) out.note(moved, undefined, { outcome: "dropped", why });
  },
};

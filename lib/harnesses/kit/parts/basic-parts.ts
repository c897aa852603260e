import { absenceWeakens } from "@/lib/core/model/fields";
import type { Instruction, McpServer, Permissions, Skill } from "@/lib/core/model/schema";
import type { DocumentFormat } from "../fields/documents";
import { DESCRIPTIVE_SKILL_FIELDS, SKILL_FIELDS } from "../fields/skill-fields";
import type { Layout, Part } from "../harness";
import { textAt } from "../read/file-contents";
import type { Writer } from "../write/writer";
import { contextFilesPart } from "./context-files";
import { changingServers, namesRoot, withoutDefaultValues } from "./fallbacks";
import { adviseRules } from "./guidance";
import { otherSettingsPart, type SettingsOptions } from "./native";
import { isConditional } from "./prompts";
import { asSkillsPart, skillsPart } from "./skills";

// For harnesses of which little more is known than where they keep skills, instructions and servers.

/** Other keys stay in the file, with a note, since these harnesses do not say what they do with them. */
export const BASIC_SKILL: DocumentFormat<Skill> = { fields: DESCRIPTIVE_SKILL_FIELDS, keepsOthers: true };

/** For a harness that also obeys `disable-model-invocation`. */
export const MANUAL_ONLY_SKILL: DocumentFormat<Skill> = {
  ...BASIC_SKILL,
  fields: { ...BASIC_SKILL.fields, manualOnly: SKILL_FIELDS.manualOnly },
};

const KIND_WORDS = { agent: "agents", hook: "hooks", permissions: "permission rules" } as const;

/** Says why a kind is left out, without claiming that the harness lacks it. */
function unknownFormatPart(kind: keyof typeof KIND_WORDS): Part {
  return {
    kind,
    paths: [],
    fields: [],
    read: () => undefined,
    write: (component, out) =>
      out.lose(component, undefined, {
        why: `Skillcrib has no way to give ${out.harness.title} ${KIND_WORDS[kind]} here.`,
      }),
  };
}

/** Rules that the harness cannot be made to obey are put to its model in words. */
function adviceOnRules(file: string): Part<Permissions> {
  return {
    kind: "permissions",
    paths: [],
    fields: ["rules"],
    read: () => undefined,
    accepts: absenceWeakens,
    write: (permissions, out) => adviseRules(out, permissions, permissions.rules, file),
  };
}

export interface BasicOptions {
  readonly skills: readonly [string, ...string[]];
  readonly nestedSkills?: boolean;
  readonly skillFormat?: DocumentFormat<Skill>;
  /** Files such as `AGENTS.md`. */
  readonly context?: readonly [string, ...string[]];
  readonly nestedContext?: boolean;
  /** Its servers take variables, but no default values for them. */
  readonly variables?: boolean;
}

const isServerPart = (part: Part): part is Part<McpServer> => part.kind === "mcp" && part.write !== undefined;

/** Skills and instructions around a harness's own parts. Commands and conditional text that those leave become skills. */
export function basicParts(options: BasicOptions, own: readonly Part[]): Part[] {
  const skills = {
    folders: options.skills,
    nested: options.nestedSkills,
    format: options.skillFormat ?? BASIC_SKILL,
  };
  const accepts = (instruction: Instruction) => !isConditional(instruction);
  const context =
    options.context && contextFilesPart({ files: options.context, nested: options.nestedContext, accepts });
  return [
    skillsPart(skills),
    ...own.map((part) =>
      options.variables && isServerPart(part) ? changingServers(part, withoutDefaultValues) : part,
    ),
    ...(context && options.context ? [context, adviceOnRules(options.context[0])] : []),
    asSkillsPart("command", skills),
    asSkillsPart("instruction", skills),
    ...(["agent", "hook", "permissions"] as const).map(unknownFormatPart),
  ];
}

/** A settings file marks a package only if it holds servers. Otherwise any repository with editor settings would be one. */
export function markedByServers(file: string, key: string): Pick<Layout, "markers" | "confirms"> {
  return {
    markers: [file],
    confirms: (tree) => textAt(tree, file).includes(`"${key}"`),
  };
}

/** Lists a settings file's other keys. They reach no target, as we cannot tell a reviewer which of them run something. */
export function unreadSettingsPart(file: string, options: SettingsOptions): Part {
  return { ...otherSettingsPart({ files: [file], key: [] }, options), keep: undefined };
}

/** For a harness with no variable for the project's folder, in which a package's own server gets a relative path. */
export function withRelativePaths(part: Part<McpServer>): Part<McpServer> {
  const write = (server: McpServer, out: Writer) => {
    if (!part.write?.(server, out)) return false;
    if (!out.inPlace && namesRoot(server)) {
      const why = `Its files are named from the project's folder. ${out.harness.title} does not say that it starts a server there.`;
      out.note(server, "start", { outcome: "unknown", why });
    }
    return true;
  };
  return { ...part, write };
}

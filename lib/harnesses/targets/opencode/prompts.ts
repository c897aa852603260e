import { baseName, parentOf, resolvePath } from "@/lib/core/files/file-set";
import type { Agent, Command, Skill } from "@/lib/core/model/schema";
import { own } from "@/lib/core/text/data-formats";
import { isSlug } from "@/lib/core/text/slug";
import { choice, flag, number, text } from "@/lib/harnesses/kit/fields/codecs";
import type { DocumentFormat } from "@/lib/harnesses/kit/fields/documents";
import type { Field } from "@/lib/harnesses/kit/fields/fields";
import { SKILL_FIELDS, STANDARD_SKILL_FIELDS } from "@/lib/harnesses/kit/fields/skill-fields";
import { between, positional, word } from "@/lib/harnesses/kit/fields/syntax";
import type { Part } from "@/lib/harnesses/kit/harness";
import { startedByUserOnly, WORKING_FOLDER, writtenOnly } from "@/lib/harnesses/kit/parts/fallbacks";
import { importOnly } from "@/lib/harnesses/kit/parts/part-variants";
import {
  isConditional,
  type PromptsOptions,
  promptsPart,
  readPrompt,
} from "@/lib/harnesses/kit/parts/prompts";
import { asSkillsPart, skillsPart } from "@/lib/harnesses/kit/parts/skills";
import type { ConfigNode } from "@/lib/harnesses/kit/read/config-node";
import { sections } from "@/lib/harnesses/kit/read/locations";
import type { Reader } from "@/lib/harnesses/kit/read/reader";
import { RESTRICTING_KEYS, restrictionsFrom, writeRestrictions } from "./agent-restrictions";
import { addEntries, readRules } from "./permissions";
import { isOfFamily, subfolders, type Variant } from "./variant";

/** Unlike Claude Code's, it runs in the middle of a word too, and across lines. */
const SHELL = between("!`", "`", "[^`]{1,20000}");

/** A bare name such as `sonnet` names no provider, and would make the agent fail. */
const model: Field<string> = {
  ...text("model"),
  write: (value, { component }) =>
    isOfFamily(component) || /^[\w.-]+\/\S+$/.test(value) ? value : undefined,
};

const HEX_COLORS = {
  red: "#e5484d",
  orange: "#f76b15",
  yellow: "#ffc53d",
  green: "#30a46c",
  cyan: "#00a2c7",
  blue: "#0090ff",
  purple: "#8e4ec6",
  pink: "#d6409f",
};

/** Any other value stops OpenCode from starting. */
const color: Field<string> = {
  ...text("color"),
  write(value, { out, component, field }) {
    if (/^(#[\da-fA-F]{6}|primary|secondary|accent|success|warning|error|info)$/.test(value)) return value;
    const hex = own(HEX_COLORS, value.toLowerCase());
    if (hex) out.note(component, field, { outcome: "adapted", why: `${value} is written as ${hex}.` });
    return hex;
  },
};

function skillFormat(variant: Variant): DocumentFormat<Skill> {
  const { allowedTools: _, ...standard } = STANDARD_SKILL_FIELDS;
  const fields = { ...standard, manualOnly: SKILL_FIELDS.manualOnly };
  if (variant.major === 2) return { fields: { ...fields, modelOnly: flag("slash", false) } };
  return {
    fields,
    // Only a skill that is typed as a command runs these, so none is written and none may appear by accident.
    syntax: { shell: { ...SHELL, write: () => undefined } },
    finish(record, skill, out) {
      if (!skill.manualOnly) return record;
      addEntries(out, variant, [{ action: "skill", resource: String(record.name), effect: "deny" }]);
      const why = `${out.harness.title} ignores the flag, so a permission hides the skill from the model. It stays a slash command.`;
      out.note(skill, "manualOnly", { outcome: "adapted", why });
      return record;
    },
  };
}

/** Skills, and the instructions that are not always in context. */
export function skillParts(variant: Variant): Part[] {
  const folders = subfolders(variant, "skill");
  const options = { folders, nested: true, flat: true, format: skillFormat(variant) };
  return [skillsPart(options), { ...asSkillsPart("instruction", options), accepts: isConditional }];
}

/** The text under a config key, or that of the package's file which it names. */
function promptAt(reader: Reader, node: ConfigNode): string | undefined {
  const [, reference] = /^\{file:([^{}]+)\}$/.exec(node.text ?? "") ?? [];
  const path = reference && resolvePath(parentOf(node.path), reference);
  return (path && reader.text(path)) || node.text;
}

/** Commands or agents that a config file defines. An entry without a prompt only tunes a built-in one. */
function inConfig<C extends Command | Agent>(
  kind: C["kind"],
  { configFiles, major }: Variant,
  bodyKey: string,
  options: PromptsOptions<C>,
): Part<C> {
  const location = { files: configFiles, key: [major === 1 ? kind : `${kind}s`] };
  return {
    kind,
    paths: [],
    fields: [],
    read(reader) {
      for (const [name, entry] of sections(reader, location).flatMap((section) => section.entries())) {
        const body = promptAt(reader, entry.at(bodyKey));
        if (body !== undefined) {
          const { [bodyKey]: _, ...keys } = entry.record;
          const file = { node: entry.with(keys), body, bodyLine: entry.at(bodyKey).source.line };
          readPrompt(reader, kind, file, name, options);
          continue;
        }
        const restrictions = [...RESTRICTING_KEYS[2], "disable", "disabled"].some(
          (key) => entry.at(key).exists,
        );
        const item = { kind: "setting", name: entry.key.join("."), source: entry.source };
        reader.addNative({ ...item, restricts: restrictions || undefined }, entry);
      }
    },
  };
}

export function commandParts(variant: Variant): Part<Command>[] {
  const isFirst = variant.major === 1;
  const options: PromptsOptions<Command> = {
    folders: subfolders(variant, "command"),
    format: {
      syntax: {
        shell: SHELL,
        arguments: word("$ARGUMENTS"),
        argument: positional(1),
        project: WORKING_FOLDER,
        ...(isFirst && { file: writtenOnly((path) => `@${path}`) }),
      },
      fields: {
        description: text("description"),
        // Another harness's built-in agents do not exist here, and a command that names one fails.
        agent: {
          ...text("agent"),
          write(name, { out, component }) {
            const isBrought = out.input.model.components.some((c) => c.kind === "agent" && c.name === name);
            return isOfFamily(component) || (isBrought && isSlug(name)) ? name : undefined;
          },
        },
        model,
        isolated: flag(isFirst ? "subtask" : ["subagent", "subtask"]),
      },
      finish(record, command, out) {
        if (!isOfFamily(command) && command.body.includes("{{@argument:")) {
          const why = `${out.harness.title} counts arguments from 1, and gives the highest one all that follow it.`;
          out.note(command, "body", { code: "positions", outcome: "adapted", why });
        }
        return startedByUserOnly(record, command, out);
      },
    },
  };
  return [promptsPart("command", options), inConfig("command", variant, "template", options)];
}

function agentOptions(variant: Variant, unsetRole: Agent["role"]): PromptsOptions<Agent> {
  const { major } = variant;
  return {
    folders: subfolders(variant, "agent"),
    accepts: (agent) => agent.remote === undefined,
    alsoCarries: ["tools", "deniedTools", "rules"],
    refines: RESTRICTING_KEYS[major],
    refine(draft, { node }, reader) {
      if (major === 1 && node.at("permissions").exists) {
        const message = `${reader.harness.title} does not read "permissions", so these rules have no effect.`;
        const { source } = node.at("permissions");
        reader.report("warning", "ignored_permissions", source, message, 'Rename the key to "permission".');
      }
      return {
        ...draft,
        ...restrictionsFrom(readRules(reader, node, major)),
        name: draft.name.replaceAll("/", ":"),
        role: node.at("mode").exists ? draft.role : unsetRole,
      };
    },
    format: {
      nameKey: major === 1 ? "name" : undefined,
      restricting: ["permissions"],
      fields: {
        description: text("description"),
        role: choice("mode", { subagent: undefined, primary: "primary", all: "any" }),
        model,
        ...(major === 1 && { temperature: number("temperature", { positive: false }) }),
        maxTurns: number(["steps", "maxSteps"]),
        hidden: flag("hidden"),
        disabled: flag(major === 1 ? "disable" : ["disabled", "disable"]),
        color,
      },
      finish(record, agent, out) {
        const name = typeof record.name === "string" ? record.name.replaceAll(":", "/") : undefined;
        // The file's name says it already.
        const isImplied =
          name && baseName(name) === name && isSlug(name) && !out.original(agent)?.node.record.name;
        const restrictions = writeRestrictions(agent, out, major);
        return {
          ...record,
          name: isImplied ? undefined : name,
          mode: record.mode ?? "subagent",
          ...restrictions,
        };
      },
    },
  };
}

export function agentParts(variant: Variant): Part<Agent>[] {
  const options = agentOptions(variant, variant.major === 1 ? "any" : "primary");
  const modes = { ...agentOptions(variant, "primary"), folders: subfolders(variant, "mode"), flat: true };
  return [
    promptsPart("agent", options),
    importOnly(promptsPart("agent", modes)),
    inConfig("agent", variant, variant.major === 1 ? "prompt" : "system", options),
  ];
}

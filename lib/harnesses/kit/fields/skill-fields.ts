import type { Command, Skill } from "@/lib/core/model/schema";
import { newNames } from "../write/new-names";
import { choice, flag, list, ownName, text, textMap } from "./codecs";
import type { DocumentFormat } from "./documents";
import type { FieldTable } from "./fields";
import { SKILL_SYNTAX } from "./syntax";
import { COMMON_TOOLS, toolList } from "./tools";

/** The keys that skills and Markdown commands share, as most harnesses name them. */
export const INVOCATION_FIELDS = {
  description: text("description"),
  whenToUse: text(["when_to_use", "when-to-use"]),
  argumentHint: text("argument-hint"),
  argumentNames: list("arguments", { separator: /[,\s]/ }),
  allowedTools: toolList(["allowed-tools", "allowedTools"], COMMON_TOOLS, { meaning: "grant", join: ", " }),
  deniedTools: toolList("disallowed-tools", COMMON_TOOLS, { meaning: "denial", join: ", " }),
  manualOnly: flag("disable-model-invocation"),
  modelOnly: flag(["user-invocable", "slash"], false),
  model: ownName("model", /^(sonnet|opus|haiku|fable|claude-[\w.-]+)(\[\w+\])?$/),
  effort: ownName("effort", /^(low|medium|high|xhigh|max)$/),
  isolated: choice("context", { fork: true }),
  agent: {
    ...text("agent"),
    write: (name, { out, component }) => newNames(out, component).of(name, "agent"),
  },
} satisfies FieldTable<Command>;

/** Every key of a `SKILL.md` that the model knows. Pick from it what a harness reads. */
export const SKILL_FIELDS = {
  ...INVOCATION_FIELDS,
  globs: list(["paths", "globs"]),
  version: text("version"),
  license: text("license"),
  compatibility: text("compatibility"),
  metadata: textMap("metadata"),
} satisfies FieldTable<Skill>;

/** Harnesses read each other's skill folders, so every skill is imported by this one format. */
export const ANY_SKILL: DocumentFormat<Skill> = {
  nameKey: "name",
  fields: SKILL_FIELDS,
  syntax: SKILL_SYNTAX,
  restricting: ["hooks"],
};

/** The keys of the Agent Skills specification, within its limits. */
export const STANDARD_SKILL_FIELDS = {
  description: text("description", { max: 1024 }),
  license: SKILL_FIELDS.license,
  compatibility: text("compatibility", { max: 500 }),
  metadata: SKILL_FIELDS.metadata,
  allowedTools: toolList("allowed-tools", COMMON_TOOLS, { meaning: "grant", join: " " }),
} satisfies FieldTable<Skill>;

/** What a harness that reads only a skill's name and description can leave in the file. */
export const DESCRIPTIVE_SKILL_FIELDS = {
  description: STANDARD_SKILL_FIELDS.description,
  version: SKILL_FIELDS.version,
  license: SKILL_FIELDS.license,
  compatibility: SKILL_FIELDS.compatibility,
  metadata: SKILL_FIELDS.metadata,
} satisfies FieldTable<Skill>;

import type { Command, Instruction } from "@/lib/core/model/schema";
import { choice, joinedGlobs, text } from "../fields/codecs";
import type { Part } from "../harness";
import type { Writer } from "../write/writer";
import { promptsPart } from "./prompts";

// Windsurf introduced these two formats, and Antigravity took them over.

const MAX_CHARACTERS = 12_000;
const TRIGGERS = { always_on: undefined, glob: undefined, model_decision: undefined, manual: undefined };

type Folders = readonly [string, ...string[]];

function noteLength(prose: Command | Instruction, out: Writer): void {
  if (prose.body.length <= MAX_CHARACTERS) return;
  const why = `${out.harness.title} allows ${MAX_CHARACTERS} characters in this file, which has ${prose.body.length}.`;
  out.lose(prose, "body", { code: "size", outcome: "unknown", why, fix: "Shorten it, or split it." });
}

/** Text that has a condition, or had a file of its own. The rest suits a file such as `AGENTS.md`. */
export function needsRuleFile(rule: Instruction, out: Writer): boolean {
  const { globs, onDemand, manualOnly, directory } = rule;
  return (
    Boolean(globs ?? onDemand ?? manualOnly) || (directory === undefined && out.original(rule) !== undefined)
  );
}

/** Rules whose `trigger` says when they apply. */
export function triggerRulesPart(folders: Folders, accepts?: typeof needsRuleFile): Part<Instruction> {
  return promptsPart<Instruction>("instruction", {
    folders,
    flat: true,
    accepts,
    refine: (rule, { node }) =>
      (node.at("trigger").text ?? "glob") === "glob" ? rule : { ...rule, globs: undefined },
    format: {
      looseFrontmatter: true,
      fields: {
        description: text("description"),
        globs: joinedGlobs("globs"),
        manualOnly: choice<true>("trigger", { ...TRIGGERS, manual: true }),
        onDemand: choice<true>("trigger", { ...TRIGGERS, model_decision: true }),
      },
      finish(record, rule, out) {
        noteLength(rule, out);
        const chosen = rule.manualOnly ? "manual" : rule.onDemand && "model_decision";
        if (chosen && rule.globs)
          out.lose(rule, "globs", { why: `A rule has one trigger in ${out.harness.title}.` });
        const { trigger: _, ...keys } = record;
        return { trigger: chosen ?? (rule.globs ? "glob" : "always_on"), ...keys };
      },
    },
  });
}

/** Markdown files that the user starts as `/name`. */
export function workflowsPart(folders: Folders): Part<Command> {
  return promptsPart<Command>("command", {
    folders,
    flat: true,
    format: {
      needsDescription: true,
      fields: { description: text("description") },
      finish(record, command, out) {
        noteLength(command, out);
        return record;
      },
    },
  });
}

import { SHELL_END, SHELL_START, splitShell } from "@/lib/core/model/placeholders";
import type { Command, Instruction, Skill } from "@/lib/core/model/schema";
import { text } from "@/lib/harnesses/kit/fields/codecs";
import type { DocumentFormat } from "@/lib/harnesses/kit/fields/documents";
import { between, word } from "@/lib/harnesses/kit/fields/syntax";
import type { Part } from "@/lib/harnesses/kit/harness";
import { promptsPart } from "@/lib/harnesses/kit/parts/prompts";
import type { Writer } from "@/lib/harnesses/kit/write/writer";

const MAX_BRACE_DEPTH = 8;

function balanced(depth: number): string {
  return depth === 0 ? "[^{}]*" : `(?:[^{}]|\\{${balanced(depth - 1)}\\})*`;
}

export const commandSyntax = {
  shell: between("!{", "}", balanced(MAX_BRACE_DEPTH)),
  file: between("@{", "}", "[^{}]+"),
  arguments: word("{{args}}"),
};

const format: DocumentFormat<Command> = {
  bodyKey: "prompt",
  syntax: commandSyntax,
  fields: { description: text("description") },
};

/** Text that was inert where it was written must not read a file or open a command here. */
function defused(command: Command, out: Writer): Command {
  if (command.harness === out.harness.id) return command;
  const body = splitShell(command.body)
    .map(({ text, shell }) => (shell ? SHELL_START + text + SHELL_END : text.replace(/([!@])\{/g, "$1 {")))
    .join("");
  if (body === command.body) return command;
  const why = `${out.harness.title} would take \`!{\` or \`@{\` in the text as an order, so a space is put in.`;
  out.note(command, "body", { code: "inert", outcome: "adapted", why, line: command.bodyLine });
  return { ...command, body };
}

export function withInertText(part: Part<Command>): Part<Command> {
  return {
    ...part,
    write(command, out) {
      const safe = defused(command, out);
      part.write?.(safe, out);
      out.written.set(command, out.written.get(safe) ?? "");
      return true;
    },
  };
}

/** Commands in TOML, where a subfolder gives a nested name. */
export function commandsPart(folder: string): Part<Command> {
  const part = promptsPart<Command>("command", {
    folders: [folder],
    extensions: [".toml"],
    format,
    refine(draft, file, reader) {
      if (splitShell(draft.body).some(({ text, shell }) => !shell && text.includes("!{"))) {
        const message = "A `!{` is never closed, or holds braces that are nested too deeply to be read.";
        reader.report("error", "invalid_injection", file.node.source, message, "Balance the braces.");
        const when = `When the command ${draft.name} is used`;
        reader.runs.push({ kind: "injection", ...draft.source, command: file.body, when });
      }
      return draft;
    },
  });
  return {
    ...part,
    write(command, out) {
      withInertText(part).write?.(command, out);
      if (command.manualOnly) {
        const why = "In Gemini CLI only the user can start a command.";
        out.note(command, "manualOnly", { outcome: "adapted", why });
      }
      return true;
    },
  };
}

function standsAlone(component: Skill | Instruction): boolean {
  return !component.references?.length && (component.kind !== "skill" || !component.resources?.length);
}

/** Gemini CLI offers every skill to the model. What is for the user alone stays so as a command. */
export function asCommandsPart(kind: "skill" | "instruction", folder: string): Part<Skill | Instruction> {
  const commands = commandsPart(folder);
  return {
    kind,
    paths: [],
    fields: commands.fields,
    read: () => undefined,
    accepts: (component) => component.manualOnly === true && (kind !== "skill" || standsAlone(component)),
    write(component, out) {
      const why = "Gemini CLI gets it as a command, since only the user may start it.";
      out.note(component, undefined, { outcome: "adapted", why });
      // The fields that a command is written from have the same meaning and type in these kinds.
      return commands.write?.(component as unknown as Command, out) ?? false;
    },
  };
}

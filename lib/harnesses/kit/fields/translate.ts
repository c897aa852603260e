import { joinPath, referenceTo } from "@/lib/core/files/file-set";
import {
  fillPlaceholders,
  PLACEHOLDERS,
  type Placeholder,
  placeholder,
  ROOT,
  ROOT_PATH,
  showPlaceholders,
  splitShell,
} from "@/lib/core/model/placeholders";
import type { Prose } from "@/lib/core/model/schema";
import type { Writer } from "../write/writer";
import { SKILL_SYNTAX, type Syntax } from "./syntax";

/** Points paths beneath the package's folder at where those files are in the bundle. */
export function followMoves(text: string, out: Writer): string {
  if (out.layoutKind !== "plugin") return text;
  return text.replace(
    ROOT_PATH,
    (_, quote: string, path: string) => `${ROOT}${quote}/${out.pathInBundle(path)}`,
  );
}

/** Outside a plugin no variable names the package's folder, so its path starts from the project or home. */
function translatePlaceholder(token: Placeholder, syntax: Syntax, out: Writer): string | undefined {
  if (token.kind !== "root" || out.layoutKind === "plugin") return syntax[token.kind]?.write(token.value);
  const base = out.layoutKind === "home" ? syntax.home?.write("") : (syntax.project?.write("") ?? ".");
  return base === undefined ? undefined : joinPath(base, out.useSupportFolder());
}

/** A command, path or URL with the target's own placeholders. Undefined if it needs a placeholder that the target lacks. */
export function translateValue(text: string, syntax: Syntax, out: Writer): string | undefined {
  let complete = true;
  const translated = fillPlaceholders(followMoves(text, out), (token) => {
    const written = translatePlaceholder(token, syntax, out);
    complete &&= written !== undefined;
    return written ?? "";
  });
  return complete ? translated : undefined;
}

/** Where the harness has no variable for a skill's folder, paths are relative to it, as Agent Skills has it. */
function relativeToSkill(text: string, syntax: Syntax, out: Writer, folder: string): string {
  const local = syntax.skill ? text : text.replaceAll(`${placeholder("skill")}/`, "");
  if (syntax.root || out.layoutKind !== "plugin") return local;
  return local.replace(ROOT_PATH, (match, quote: string, path: string) => {
    const reference = referenceTo(folder, path);
    const reachable = !out.layout.bare || !reference.startsWith("../..");
    return reachable && quote === "" ? reference || "." : match;
  });
}

/**
 * A body with the target's own placeholders. Each one that the target does not fill in gets a note.
 * `folder` is where a skill lands in the bundle.
 */
export function translateBody(component: Prose, syntax: Syntax, out: Writer, folder?: string): string {
  const { title } = out.harness;
  const note = (code: string, outcome: "adapted" | "advisory", why: string, fix?: string) =>
    out.note(component, "body", { code, outcome, why, fix, line: component.bodyLine });

  const moved = followMoves(component.body, out);
  const body = folder === undefined ? moved : relativeToSkill(moved, syntax, out, folder);
  if (body !== component.body) note("paths", "adapted", "Paths are rewritten for the bundle's layout.");

  const fill = (token: Placeholder) => {
    const translated = translatePlaceholder(token, { home: HOME_IN_PROSE, ...syntax }, out);
    if (translated !== undefined) {
      if (token.kind === "root" && out.layoutKind !== "plugin") {
        note("paths", "adapted", "Paths are rewritten for the bundle's layout.");
      }
      return translated;
    }
    const why = `${title} does not fill in ${PLACEHOLDERS[token.kind]} here. The model sees the placeholder.`;
    note(token.kind, "advisory", why, "Say in words what belongs there.");
    return (
      SKILL_SYNTAX[token.kind]?.write(token.value) ?? showPlaceholders(placeholder(token.kind, token.value))
    );
  };
  // Text that was inert where it was written must not become a command here.
  const injection = syntax.shell && new RegExp(syntax.shell.pattern, "g");
  const defuse = (text: string) =>
    injection
      ? text.replace(injection, (match) => {
          note("inert", "adapted", `${title} would run part of the text as a command, so a space is put in.`);
          return match.replace("!", "! ");
        })
      : text;

  const stretches = splitShell(body).map(({ text, shell }) => {
    if (!shell) return fillPlaceholders(text, fill, defuse);
    const command = fillPlaceholders(text, fill);
    const translated = syntax.shell?.write(command);
    if (translated !== undefined) return translated;
    const why = `${title} does not run commands inside a ${component.kind}. The model is asked to run them.`;
    note("shell", "advisory", why, "Tell the model to run the command.");
    return command.includes("\n")
      ? `Run this and use its output:\n\`\`\`sh${command}\`\`\``
      : `(run \`${command}\` and use its output)`;
  });
  return stretches.join("");
}

const HOME_IN_PROSE = { pattern: "~", read: () => "", write: () => "~" };

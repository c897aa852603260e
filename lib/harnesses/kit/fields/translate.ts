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
import { literalDollars } from "../read/literal-dollars";
import { newNames } from "../write/new-names";
import { withoutOldPaths } from "../write/old-paths";
import { withQuotedPaths } from "../write/quoting";
import { DATA_FOLDERS } from "../write/surroundings";
import type { Writer } from "../write/writer";
import { SKILL_SYNTAX, type Syntax, word } from "./syntax";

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
  if (token.kind === "data" && out.layoutKind !== "plugin" && !syntax.data) {
    const home = syntax.home?.write("");
    return home && joinPath(home, DATA_FOLDERS, out.name);
  }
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
  const notePaths = () => note("paths", "adapted", "Paths are rewritten for the bundle's layout.");

  const moved = followMoves(withoutOldPaths(component, out), out);
  const placed = folder === undefined ? moved : relativeToSkill(moved, syntax, out, folder);
  if (placed !== component.body) notePaths();
  const body = newNames(out, component).inText(placed);
  if (body !== placed) noteNewNames(out, component);
  if (component.kind === "command" && component.harness !== out.harness.id && syntax.argument) {
    const why = `${title} may put an argument in place of a $1 or $2 that is meant for awk or a formula.`;
    if (literalDollars(body).size > 0) note("dollar", "advisory", why, "Move the line into a script.");
  }

  // A shell does not expand `~` between quotes.
  const isQuoted = /"\{\{@(root|data)/.test(body);
  const filler = (inShell: boolean) => (token: Placeholder) => {
    const home = word(inShell || isQuoted ? "$HOME" : "~");
    const installed = token.kind === "root" ? out.layout.installedAt?.(out.name, inShell) : undefined;
    const translated = translatePlaceholder(token, { home, ...syntax }, out) ?? installed;
    if (translated !== undefined) {
      if (["root", "data"].includes(token.kind) && !syntax[token.kind]) notePaths();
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
    if (!shell) return fillPlaceholders(text, filler(false), defuse);
    const quoted = out.inPlace ? text : withQuotedPaths(text);
    if (quoted !== text) notePaths();
    const command = fillPlaceholders(quoted, filler(true));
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

export function noteNewNames(out: Writer, component: Prose): void {
  const why = `The package's tools, agents and skills are called by the names that they have in ${out.harness.title}.`;
  out.note(component, "body", { code: "names", outcome: "adapted", why, line: component.bodyLine });
}

import { shebangOf } from "@/lib/core/analysis/runs";
import { baseName, type FileSet } from "@/lib/core/files/file-set";
import { rootPathsIn } from "@/lib/core/model/placeholders";
import type { Hook } from "@/lib/core/model/schema";
import type { Reader } from "../read/reader";
import type { Writer } from "./writer";

const POSIX_SHELL = "a POSIX shell";

/** Each with the programs, and the endings of scripts, that call for it. */
const INTERPRETERS: readonly (readonly [name: string, program: RegExp, script: RegExp])[] = [
  [POSIX_SHELL, /^(ba|z|da|k)?sh$/, /\.(ba|z)?sh$/],
  ["PowerShell", /^(pwsh|powershell)(\.exe)?$/, /\.ps1$/],
  ["Python", /^python[\d.]*$/, /\.py$/],
  ["Node.js", /^(node|npx)$/, /\.[cm]?js$/],
  ["Ruby", /^ruby$/, /\.rb$/],
  ["Perl", /^perl$/, /\.pl$/],
];
const LAUNCHERS = /^(uvx?|bunx?|deno|jq)$/;
const POSIX_SYNTAX = /\$\(|\/dev\/(null|stdin)|(^|[;&|]\s*)(if|for|while|case|export|source|test|\[\[?)\s/;

function interpreterNamed(program: string): string | undefined {
  const name = baseName(program);
  return LAUNCHERS.test(name) ? name : INTERPRETERS.find(([, pattern]) => pattern.test(name))?.[0];
}

function interpreterOfScript(path: string, tree: FileSet): string | undefined {
  const file = tree.get(path);
  const declared = file && shebangOf(file)?.split(/\s+/).map(interpreterNamed).find(Boolean);
  return declared ?? INTERPRETERS.find(([, , ending]) => ending.test(path))?.[0];
}

/** What must be installed for a hook's command to start, as far as the command and its scripts' first lines say. */
function interpretersOf({ command, args, shell }: Hook, tree: FileSet): string[] {
  if (command === undefined) return [];
  const programs = args
    ? [command]
    : command.split(/[;&|\n]+/).map((step) => step.trim().split(/\s/)[0] ?? "");
  const needs = programs.map((program) => {
    const [script] = rootPathsIn(program);
    return script === undefined
      ? interpreterNamed(program.replace(/["']/g, ""))
      : interpreterOfScript(script, tree);
  });
  if (shell === "powershell") needs.push("PowerShell");
  else if (shell === "bash" || (!args && POSIX_SYNTAX.test(command))) needs.push(POSIX_SHELL);
  return [...new Set(needs.filter((name) => name !== undefined))];
}

const WINDOWS_FIX = "Write the hook for Node.js or Python, or have Windows users install Git Bash.";

function windowsWarning(hook: Hook, needs: readonly string[]): string | undefined {
  if (!needs.includes(POSIX_SHELL) || hook.windowsCommand !== undefined) return undefined;
  return `Windows has no POSIX shell unless one is installed${hook.canBlock ? ", and without it this guard checks nothing" : ""}.`;
}

/** This holds in every harness, the hook's own included, so it is a finding about the package. */
export function checkInterpreters(reader: Reader, hook: Hook): void {
  const warning = windowsWarning(hook, interpretersOf(hook, reader.tree));
  if (warning)
    reader.report(
      "info",
      "needs_posix_shell",
      hook.source,
      `The hook is a shell script. ${warning}`,
      WINDOWS_FIX,
    );
}

/** A harness may bring or demand an interpreter. Another's users need not have it. */
export function noteInterpreters(out: Writer, hook: Hook): void {
  // An open format has no `setup`, and runs nothing.
  const needs =
    hook.harness === out.harness.id || !out.harness.setup ? [] : interpretersOf(hook, out.input.tree);
  if (needs.length === 0) return;
  const warning = windowsWarning(hook, needs);
  out.note(hook, "interpreter", {
    outcome: "adapted",
    why: `It needs ${needs.join(" and ")} on the user's machine.${warning ? ` ${warning}` : ""}`,
    fix: warning && WINDOWS_FIX,
  });
}

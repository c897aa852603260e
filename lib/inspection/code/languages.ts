import { shebangOf } from "@/lib/core/analysis/runs";
import { baseName } from "@/lib/core/files/file-set";
import type { TreeFile } from "@/lib/core/files/tree";
import { cleanText } from "@/lib/core/text/strings";
import { KIB, MIB } from "../budget";
import type { Language } from "./facts";

interface Interpreter {
  readonly language: Language;
  readonly program: RegExp;
  readonly extension: RegExp;
  /** The option after which the code itself follows. */
  readonly inline: RegExp;
  /** Options that take a value, which is therefore not the script. */
  readonly valued?: RegExp;
}

const INTERPRETERS: readonly Interpreter[] = [
  {
    language: "shell",
    program: /^(ba|da|z|k|a)?sh$/,
    extension: /\.(ba|z|k)?sh$/i,
    inline: /^-(?=[a-z]*c)[a-z]+$/,
    valued: /^([-+][a-z]*[oO]|--rcfile|--init-file)$/,
  },
  {
    language: "python",
    program: /^(python[\d.]*|pypy3?|py)$/,
    extension: /\.pyw?$/i,
    inline: /^-[A-Za-z]*c$/,
    valued: /^-[WX]$/,
  },
  {
    language: "javascript",
    program: /^(node|nodejs|bun|deno|tsx|ts-node|zx)$/,
    extension: /\.[cm]?[jt]sx?$/i,
    inline: /^(-e|-p|-pe|--eval|--print|eval)$/,
    valued: /^(-r|--require|--import|--loader|--env-file|--config|--cwd)$/,
  },
  {
    language: "PowerShell",
    program: /^(pwsh|powershell)$/i,
    extension: /\.psm?1$/i,
    inline: /^-(c|command|e|enc\w*)$/i,
    valued: /^-(ex|ep|w)\w*$/i,
  },
  { language: "a Windows batch file", program: /^cmd$/i, extension: /\.(cmd|bat)$/i, inline: /^\/[ck]$/i },
  { language: "Ruby", program: /^ruby$/, extension: /\.rb$/i, inline: /^-\w*e$/ },
  { language: "Perl", program: /^perl$/, extension: /\.pl$/i, inline: /^-\w*[eE]$/ },
  { language: "PHP", program: /^php$/, extension: /\.php$/i, inline: /^-r$/ },
  { language: "Lua", program: /^lua(jit)?$/, extension: /\.lua$/i, inline: /^-e$/ },
  { language: "fish", program: /^fish$/, extension: /\.fish$/i, inline: /^-c$/ },
  { language: "AppleScript", program: /^osascript$/, extension: /\.(scpt|applescript)$/i, inline: /^-e$/ },
];

const ANALYSED = ["shell", "python", "javascript"];
export const LARGEST_SCRIPT = 256 * KIB;

export function interpreterNamed(program: string): Interpreter | undefined {
  return INTERPRETERS.find((interpreter) => interpreter.program.test(program));
}

/** The program that a `#!` line starts, and its arguments. */
export function shebangWords(file: TreeFile): string[] {
  const [first = "", ...rest] = shebangOf(file)?.split(/\s+/) ?? [];
  const words = baseName(first) === "env" ? rest : [first, ...rest];
  const start = words.findIndex((word) => /^[^-][^=]*$/.test(word));
  return start < 0 ? [] : [baseName(words[start] ?? ""), ...words.slice(start + 1)];
}

/** Undefined for a file that is not code by its first line, its name or its mode. */
export function languageOf(file: TreeFile): Language | undefined {
  const [program] = shebangWords(file);
  if (program === "uv") return "python";
  if (program) return interpreterNamed(program)?.language ?? `a script for ${program}`;
  const named = INTERPRETERS.find(({ extension }) => extension.test(file.path));
  // A shell runs an executable that has no `#!` line as shell.
  return named?.language ?? (file.mode === "755" && !baseName(file.path).includes(".") ? "shell" : undefined);
}

/** A script's text. Of a huge one, only enough to tell that it is too large. */
export function codeIn({ bytes }: TreeFile): string {
  return cleanText(bytes.subarray(0, MIB));
}

/** Why code cannot be analysed, if it cannot. A command line may be long without being minified. */
export function obstacleIn(language: Language, text: string, isEmbedded: boolean): string | undefined {
  if (!ANALYSED.includes(language)) {
    const namesKindOfFile = /^an? (?!unknown)/.test(language);
    return namesKindOfFile ? language : `written in ${language}`;
  }
  if (text.length > LARGEST_SCRIPT) return "too large";
  const isMinified = text.length > 2000 && text.length / text.split("\n").length > 400;
  return isMinified && !isEmbedded ? "minified" : undefined;
}

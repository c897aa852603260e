// What one command does, given its words. Shell, Python and JavaScript all end up here.
import { baseName } from "@/lib/core/files/file-set";
import { own } from "@/lib/core/text/data-formats";
import { noteDownloads } from "./downloads";
import { type Facts, type Language, TooComplex } from "./facts";
import { interpreterNamed } from "./languages";
import { noteLoaderVariable } from "./loader-variables";
import { COMPUTED, DOWNLOADED, isFixed, isKnown, isWhollyUnknown, ROOT, wordSet } from "./values";

/** What a command reads on its standard input, and where its output goes. */
export interface Input {
  /** A here-document, or the output of an earlier command as far as it is known. */
  readonly text?: string;
  readonly file?: string;
  /** The file to which its own output is redirected. */
  readonly output?: string;
}

/** Programs that run the command which follows them, with their options that take a value. */
const WRAPPERS: Readonly<Record<string, RegExp>> = {
  sudo: /^-[ugCDhpRT]$/,
  doas: /^-[uC]$/,
  env: /^-[uC]$/,
  nohup: /^$/,
  setsid: /^$/,
  time: /^-[fo]$/,
  nice: /^-n$/,
  stdbuf: /^-[ioe]$/,
  timeout: /^-[sk]$/,
  gtimeout: /^-[sk]$/,
  xargs: /^-[IndPLsEa]$/,
  watch: /^-n$/,
  caffeinate: /^-[tw]$/,
  busybox: /^$/,
  exec: /^-a$/,
  command: /^$/,
  builtin: /^$/,
  "uv run": /^(--(with[\w-]*|python|project|directory|env-file|extra|group|package)|-p)$/,
  "poetry run": /^$/,
  "pipenv run": /^$/,
  "bundle exec": /^$/,
  "pnpm exec": /^$/,
};
const SHELL_WRAPPERS = wordSet("exec command builtin");
const FILE_PROGRAMS = wordSet("cat rm rmdir cp mv ln tee touch mkdir tar zip unzip shred source");
/** To these an address is only text. */
const TEXT_PROGRAMS = wordSet("echo printf grep egrep rg sed jq tr cut test basename dirname logger");
const WEB_CLIENTS = wordSet("curl wget http https aria2c");
const REMOTE_CLIENTS = wordSet("ssh sftp nc ncat netcat telnet ftp ping dig nslookup");
/** Options of those clients whose value is not an address. */
const CLIENT_VALUED =
  /^(-[a-zA-Z]*[HdoXuAFTmbwpie]|--(header|(data|output|user|retry|cookie)[\w-]*|json|request|form|upload-file|max-time|connect-timeout|write-out|post-\w+|timeout|tries))$/;
const TASK_RUNNERS =
  /^(make|just|task|gradle|mvn|(npm|pnpm|yarn|bun) (run|test|start|ci)|deno task|cargo (run|test|build))$/;
const PACKAGE_MANAGERS = wordSet("uv poetry npm pnpm yarn");
/** Their options that take a value and may stand before the subcommand. */
const MANAGER_VALUED =
  /^(--(directory|project|prefix|cwd|dir|filter|workspace|registry|cache(-dir)?|loglevel)|-C)$/;
const MOST_WRAPPERS = 16;

const programName = (word: string) => baseName(word.replaceAll("\\", "/")).replace(/\.exe$/i, "");
export const isWebClient = (word: string) => WEB_CLIENTS.has(programName(word));

export function operands(args: readonly string[], valued?: RegExp): string[] {
  return args.filter((word, index) => !word.startsWith("-") && !valued?.test(args[index - 1] ?? ""));
}

/** Reads code that a command is handed as text. */
export function runText(language: Language, code: string, runner: string, facts: Facts): void {
  if (code.includes(DOWNLOADED)) facts.add("unpinned", `${facts.lastDownload} | ${runner}`);
  if (isWhollyUnknown(code)) facts.blindSpot(`${runner} runs code that is only known when it runs.`);
  else {
    if (code.includes(COMPUTED))
      facts.blindSpot(`Part of the code that ${runner} runs is only known when it runs.`);
    // Outside a string, a placeholder would be a syntax error in the other languages.
    facts.read(language, language === "shell" ? code : code.replaceAll(COMPUTED, "_"));
  }
}

export function runFile(file: string, language: Language | undefined, runner: string, facts: Facts): void {
  const source = file.includes(DOWNLOADED) ? facts.lastDownload : facts.downloads.get(baseName(file));
  if (source) facts.add("unpinned", `${source} | ${runner}`);
  if (/^(https?|npm|jsr):/.test(file)) {
    if (!/@v?\d+\.\d+\.\d+/.test(file)) facts.add("unpinned", `${runner} ${file}`);
    facts.blindSpot(`It runs ${file}, which is not in the package.`);
  } else facts.run(file.replaceAll(DOWNLOADED, COMPUTED), language);
}

function runModule([name = "", ...args]: readonly string[], facts: Facts): void {
  const stem = name.replaceAll(".", "/");
  const files = [`${stem}.py`, `${stem}/__main__.py`, `${stem}/__init__.py`].flatMap((path) =>
    facts.locate(path),
  );
  for (const path of files) facts.load(path, { language: "python" });
  if (files.length === 0) runCommand([name, ...args], facts);
}

function interpret(program: string, args: readonly string[], facts: Facts, input: Input): void {
  const interpreter = interpreterNamed(program);
  if (!interpreter) return;
  const { language, inline, valued } = interpreter;
  for (let index = 0; index < args.length; index++) {
    const word = args[index] ?? "";
    const rest = () => args.slice(index + 1);
    if (/^(--version|-V|--help)$/.test(word) || (word === "-v" && args.length === 1)) return;
    if (inline.test(word)) {
      // cmd hands the rest of its line to another program, as Windows users start npx.
      if (/^cmd$/i.test(program)) runCommand(rest(), facts);
      else runText(language, rest().find((one) => one !== "--") ?? COMPUTED, program, facts);
      return;
    }
    if (word === "-m" && language === "python") {
      runModule(rest(), facts);
      return;
    }
    if (word === "-" || word === "/dev/stdin" || (word === "-s" && language === "shell")) break;
    if (valued?.test(word)) index++;
    else if (!/^[-+]/.test(word) && !(word === "run" && /^(bun|deno)$/.test(program))) {
      runFile(word, language, program, facts);
      return;
    }
  }
  if (input.file !== undefined) runFile(input.file, language, program, facts);
  else runText(language, input.text ?? COMPUTED, program, facts);
}

function contact(program: string, args: readonly string[], facts: Facts, { output }: Input): void {
  if (args.some((word) => /^(--version|--help|-V)$/.test(word))) return;
  const isWeb = WEB_CLIENTS.has(program);
  const outputAt = args.findIndex((word) =>
    (program === "wget" ? /^-\w*O$/ : /^(-\w*o|--output)$/).test(word),
  );
  const plain = operands(args, CLIENT_VALUED).filter((word) => word !== args[outputAt + 1] || outputAt < 0);
  const urls = args.filter((word) => /^[a-z]+:\/\//i.test(word));
  const addresses = plain.filter((word) => !/^(\d+|[A-Z]+)$/.test(word));
  const targets = isWeb ? [...new Set([...urls, ...addresses])] : addresses.slice(0, 1);
  facts.contact(targets);
  if (!isWeb) return;
  facts.lastDownload = `${program} ${targets[0] ?? COMPUTED}`;
  const saved = outputAt < 0 ? (output ?? targets[0]) : args[outputAt + 1];
  if (saved) facts.downloads.set(baseName(saved), facts.lastDownload);
}

/** Notes what an option of `uv` at this place downloads or enters, whether its value follows a space or `=`. */
function noteOption(args: readonly string[], index: number, facts: Facts): void {
  const [, option, value = args[index + 1] ?? ""] =
    /^--(with|directory)(?:=(.*))?$/s.exec(args[index] ?? "") ?? [];
  if (option === "with") noteDownloads(["uv --with", value], facts);
  if (option === "directory") facts.enter([value]);
}

/** A package manager's arguments from its subcommand on: `run a.py` of `uv --directory server run a.py`. */
function fromSubcommand(args: readonly string[], facts: Facts): readonly string[] {
  for (let index = 0; index < args.length; index++) {
    const word = args[index] ?? "";
    if (!word.startsWith("-")) return args.slice(index);
    noteOption(args, index, facts);
    if (MANAGER_VALUED.test(word)) index++;
  }
  return args;
}

/** Bun is an interpreter too, whose options must stay unless a subcommand that fetches follows them. */
function isManaging(program: string, args: readonly string[]): boolean {
  if (program !== "bun") return PACKAGE_MANAGERS.has(program);
  return /^(install|i|add|x)$/.test(operands(args, MANAGER_VALUED)[0] ?? "");
}

/** The command that a wrapper such as `sudo` or `uv run` starts. */
function wrapped(program: string, args: readonly string[], facts: Facts): string[] | undefined {
  if (program === "find") {
    const start = args.findIndex((word) => /^-(exec|ok)(dir)?$/.test(word));
    return start < 0 ? undefined : args.slice(start + 1).map((word) => word.replaceAll("{}", COMPUTED));
  }
  const withSubcommand = own(WRAPPERS, `${program} ${args[0]}`);
  const valued = withSubcommand ?? own(WRAPPERS, program);
  if (!valued) return undefined;
  if (program === "command" && /^-[vV]$/.test(args[0] ?? "")) return [];
  for (let index = withSubcommand ? 1 : 0; index < args.length; index++) {
    const word = args[index] ?? "";
    const [, name, value = ""] = /^(\w+)=(.*)$/s.exec(word) ?? [];
    noteOption(args, index, facts);
    if (name) noteLoaderVariable(name, [value], facts);
    else if (word === "-S" && program === "env") return ["sh", "-c", args.slice(index + 1).join(" ")];
    else if (valued.test(word)) index++;
    else if (!/^(-|[\d.]+[smhd]?$)/.test(word)) {
      const command = [...args.slice(index), ...(program === "xargs" ? [COMPUTED] : [])];
      return program === "uv" && word.endsWith(".py") ? ["python", ...command] : command;
    }
  }
  return [];
}

function runProgram(program: string, args: readonly string[], facts: Facts, input: Input): void {
  if (FILE_PROGRAMS.has(program)) facts.touch(operands(args, /^-m$/));
  if (WEB_CLIENTS.has(program) || REMOTE_CLIENTS.has(program)) contact(program, args, facts, input);
  if (program === "scp" || program === "rsync") {
    const remote = operands(args).flatMap((word) => /^([^/:]+):(?!\/\/)/.exec(word)?.[1] ?? []);
    if (remote.length > 0) facts.contact(remote);
  }
  if (/^[gmn]?awk$/.test(program) && args.some((word) => /\bsystem ?\(|\| ?getline|^-f$/.test(word))) {
    facts.blindSpot("Its awk program may run commands, and is not analysed.");
  }
  const task = [program, `${program} ${args[0]}`].find((command) => TASK_RUNNERS.test(command));
  const runsFile = program === "bun" && /[./]/.test(operands(args)[1] ?? "");
  if (task && !runsFile) facts.blindSpot(`What ${task} runs is defined elsewhere.`);
  else interpret(program, args, facts, input);
}

/** Notes a command and whatever it starts in turn. */
export function runCommand(command: readonly string[], facts: Facts, input: Input = {}): void {
  let words = command;
  if (!TEXT_PROGRAMS.has(programName(command[0] ?? ""))) facts.handOver(command);
  for (let depth = 0; words[0]; depth++) {
    facts.spend(words.length * 8);
    if (depth > MOST_WRAPPERS) throw new TooComplex();
    const [first, ...written] = words;
    const program = programName(first);
    const args = isManaging(program, written) ? fromSubcommand(written, facts) : written;
    const isInstalled = !first.includes("/") || /^\/(usr|bin|sbin|opt)\//.test(first);
    if (!isInstalled || !isKnown(first)) {
      const isForeign = isFixed(first) && !first.startsWith(ROOT) && facts.locate(first).length === 0;
      if (isForeign && !first.endsWith("/")) facts.add("programs", first);
      runFile(first, undefined, program, facts);
      // An interpreter at some other path, such as a virtual environment's, still runs its arguments.
      interpret(program, args, facts, input);
      return;
    }
    if (!SHELL_WRAPPERS.has(program)) facts.add("programs", program);
    // A package's bin folder is put on the PATH.
    if (facts.surroundings.tree.get(`bin/${first}`)) facts.load(`bin/${first}`);
    const afterFetch = noteDownloads([program, ...args], facts);
    if (afterFetch) {
      const [tool = "", ...rest] = afterFetch;
      if (!/^(docker|podman|nerdctl)$/.test(program))
        interpret(tool.replace(/(?<=.)@.*/, ""), rest, facts, input);
      return;
    }
    const inner = wrapped(program, args, facts);
    if (!inner) runProgram(program, args, facts, input);
    words = inner ?? [];
  }
}

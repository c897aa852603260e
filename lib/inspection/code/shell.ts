import {
  type Assignment,
  type Command,
  forEachChild,
  type ParameterExpansionPart,
  type ParsedScript,
  parse,
  type Redirection,
  type SyntaxNode,
  type Word,
  type WordPart,
} from "unbash";
import type { Place } from "@/lib/core/analysis/inspection";
import { isText, lineFinder } from "@/lib/core/text/strings";
import { type Input, isWebClient, operands, runCommand, runFile, runText } from "./commands";
import { type Facts, TooComplex } from "./facts";
import { codeIn, LARGEST_SCRIPT, obstacleIn } from "./languages";
import { noteLoaderVariable } from "./loader-variables";
import { dataAt, type Meaning, NOTHING } from "./meaning";
import {
  COMPUTED,
  concatenated,
  DOWNLOADED,
  either,
  folderIn,
  folderOf,
  HOME,
  inPackage,
  isWhollyUnknown,
  PROJECT,
  UNKNOWN,
  type Values,
  variableText,
  variants,
  wordSet,
} from "./values";

const BUILTINS =
  wordSet(`: [ alias bg break caller cd continue declare dirs disown echo eval exit export false fg
  getopts hash jobs let local mapfile popd printf pushd pwd read readarray readonly return set shift shopt source .
  test trap true type typeset ulimit umask unalias unset wait`);
const READERS = wordSet("read mapfile readarray getopts");
const BRANCHES = wordSet("If While For ArithmeticFor Select Case Function Subshell");
const DEEPEST = 150;

/** Walks a shell script in order, keeping what each variable may hold. */
export class ShellReader {
  private readonly variables: Map<string, Values>;
  private readonly functions = new Set<string>();
  /** Names called inside functions. Each is a program unless a function of that name turns up. */
  private readonly calledLater = new Map<string, Place>();
  private readonly sourced = new Set<string>();
  private readonly script: Values;
  private lineAt?: (offset: number) => number;
  private folder: Values = [PROJECT];
  private depth = 0;
  private branches = 0;
  private functionDepth = 0;

  constructor(private readonly facts: Facts) {
    this.variables = new Map(facts.given);
    this.script = facts.embedding === 0 ? [inPackage(facts.path)] : UNKNOWN;
  }

  read(text: string): void {
    this.walk(text, this.facts.embedding === 0);
    for (const [name, place] of this.calledLater) {
      if (!this.functions.has(name)) this.facts.add("programs", name, place);
    }
  }

  private walk(text: string, isFile: boolean): void {
    const outer = this.lineAt;
    this.lineAt = isFile ? lineFinder(text) : undefined;
    this.visit(parse(text));
    this.lineAt = outer;
  }

  /** Returns what the node prints, as far as that is known. */
  private visit(node: SyntaxNode, input: Input = {}): Values {
    if (++this.depth > DEEPEST) throw new TooComplex();
    const output = BRANCHES.has(node.type)
      ? this.maybe(() => this.dispatch(node, input))
      : this.dispatch(node, input);
    this.depth--;
    return output;
  }

  /** For code that may not run: its assignments add to what a variable may hold. */
  private maybe(read: () => Values): Values {
    const { certain } = this.facts;
    this.facts.certain = false;
    this.branches++;
    const output = read();
    this.branches--;
    this.facts.certain = certain;
    return output;
  }

  private dispatch(node: SyntaxNode, input: Input): Values {
    switch (node.type) {
      case "Script":
        return this.statements(node);
      case "Statement":
        return this.visit(node.command, input);
      case "Command":
        return this.command(node, input);
      case "Pipeline":
        return (
          node.commands.reduce<Values | undefined>(
            (piped, command) =>
              this.visit(command, piped ? { text: piped.length === 1 ? piped[0] : COMPUTED } : input),
            undefined,
          ) ?? UNKNOWN
        );
      case "AndOr": {
        const outputs = node.commands.map((command, index) =>
          index === 0 ? this.visit(command, input) : this.maybe(() => this.visit(command)),
        );
        return node.operators.includes("||") ? either(...outputs) : (outputs.at(-1) ?? UNKNOWN);
      }
      case "For":
      case "Select":
        this.variables.set(
          node.name.value,
          either(...(node.wordlist?.map((word) => this.word(word)) ?? [UNKNOWN])),
        );
        return this.visit(node.body);
      case "Function":
        this.functions.add(node.name.value);
        this.functionDepth++;
        this.visit(node.body);
        this.functionDepth--;
        return [""];
      case "Word":
        return this.word(node);
      case "Redirect":
      case "HereDoc":
      case "HereString":
        this.redirect(node);
        return UNKNOWN;
      default: {
        let fetches = false;
        forEachChild(node, (child) => {
          fetches = this.visit(child, input).includes(DOWNLOADED) || fetches;
        });
        return fetches ? [DOWNLOADED] : UNKNOWN;
      }
    }
  }

  private statements(script: ParsedScript): Values {
    const outer = this.lineAt;
    // Escaped backticks are parsed from a decoded copy, whose offsets are not the file's.
    if (script.source !== undefined) this.lineAt = undefined;
    const [error] = script.errors ?? [];
    if (error) {
      this.moveTo(error.pos);
      if (this.lineAt) this.facts.notAnalysed = "unparsable";
      this.facts.blindSpot(
        `The shell syntax could not be parsed (${error.message}), so commands may be missed.`,
      );
    }
    const outputs = script.commands.map((statement) => this.visit(statement));
    this.lineAt = outer;
    return concatenated(
      outputs.filter((output) => output.some(Boolean)),
      "\n",
    );
  }

  private moveTo(offset: number): void {
    if (this.lineAt) this.facts.line = this.lineAt(offset);
  }

  private word(word: Word): Values {
    const values = this.expand(word).map((value) =>
      word.text[0] === "~" ? value.replace(/^~(?=\/|$)/, HOME) : value,
    );
    this.facts.notice(values);
    return values;
  }

  private expand({ parts, value }: Word): Values {
    return parts ? this.joined(parts) : [value];
  }

  private joined(parts: readonly WordPart[]): Values {
    const values = concatenated(parts.map((part) => this.part(part)));
    this.facts.spend(parts.length * values.length * 4);
    return values;
  }

  private part(part: WordPart): Values {
    switch (part.type) {
      case "Literal":
      case "Glob":
      case "SingleQuoted":
      case "AnsiCQuoted":
        return [part.value];
      case "DoubleQuoted":
      case "LocaleString":
        return this.joined(part.parts);
      case "SimpleExpansion":
        return this.variable(part.text.slice(1));
      case "ParameterExpansion":
        return this.parameter(part);
      case "CommandExpansion":
      case "ProcessSubstitution": {
        const { folder } = this;
        // The parser goes over a substitution again at each level of nesting.
        this.facts.spend(part.text.length * 8);
        const output = part.script ? this.visit(part.script) : UNKNOWN;
        this.folder = folder;
        return part.type === "CommandExpansion" || output.includes(DOWNLOADED) ? output : UNKNOWN;
      }
      default:
        this.visit(part);
        return UNKNOWN;
    }
  }

  private variable(name: string): Values {
    if (name === "0") return this.script;
    if (name === "BASH_SOURCE") return this.lineAt ? [inPackage(this.facts.path)] : UNKNOWN;
    if (name === "PWD") return this.folder;
    const known = this.variables.get(name);
    if (known) return known;
    if (!/^[A-Za-z_]\w*$/.test(name)) return UNKNOWN;
    this.facts.variable(name);
    return [folderIn(name) ?? variableText(name)];
  }

  private parameter(part: ParameterExpansionPart): Values {
    const { parameter, operation, prefix, index } = part;
    // `${/}` is how one harness spells the path separator.
    if (part.text === variableText("/")) return ["/"];
    const values = this.variable(parameter);
    if (index) this.expand(index);
    if (prefix === "!") this.facts.blindSpot("It reads a variable whose name is only known when it runs.");
    if (operation?.type === "Default") {
      const fallback = this.word(operation.operand);
      if (operation.operator.endsWith("+")) return either(fallback, [""]);
      const isGiven = folderIn(parameter) !== undefined || parameter === "BASH_SOURCE";
      return isGiven || operation.operator.endsWith("?") ? values : either(values, fallback);
    }
    if (operation?.type === "Remove" && operation.operator === "%" && operation.operand.text === "/*") {
      return folderOf(values);
    }
    if (operation) this.visit(operation);
    return operation || prefix ? UNKNOWN : values;
  }

  private assign({ name, value, append }: Assignment, isExported: boolean): void {
    const assigned =
      value.type === "Word"
        ? this.word(value)
        : concatenated(
            value.elements.map((word) => this.word(word)),
            " ",
          );
    const before = this.variables.get(name);
    const after = append
      ? concatenated([before ?? UNKNOWN, assigned], value.type === "Word" ? "" : " ")
      : assigned;
    noteLoaderVariable(name, after, this.facts);
    if (isExported) this.facts.handOver(after);
    this.variables.set(name, before && this.branches > 0 ? either(before, after) : after);
  }

  private redirect(redirect: Redirection): Input {
    if (redirect.type === "HereDoc") {
      const { parts, text } = redirect.body;
      const values = parts ? this.joined(parts) : [text];
      this.facts.notice(values);
      return { text: values[0] };
    }
    const values = redirect.target ? this.word(redirect.target) : UNKNOWN;
    if (redirect.type === "HereString") return { text: values[0] };
    if (!redirect.operator.endsWith("&")) this.facts.touch(values);
    // Bash opens a connection for a path in /dev/tcp.
    this.facts.handOver(values);
    if (redirect.operator === "<") return { file: values[0] };
    return redirect.operator === ">" && !redirect.descriptor ? { output: values[0] } : {};
  }

  private command(command: Command, piped: Input): Values {
    this.moveTo(command.pos);
    const words: Values[] = [];
    const name = command.name && this.word(command.name);
    for (const argument of command.args) {
      if (argument.type === "Word") words.push(this.word(argument));
      else this.assign(argument, command.name?.text === "export");
    }
    for (const prefix of command.prefix) if (prefix.type === "Assignment") this.assign(prefix, Boolean(name));
    const input: Input = Object.assign({ ...piped }, ...command.redirects.map((one) => this.redirect(one)));
    if (!name) return [""];
    this.moveTo(command.pos);
    // A variable in a command's place may hold its first arguments too.
    const splits = /^\$|\[@\]/.test(command.name?.text ?? "");
    const outputs = variants([name, ...words]).map(([first = "", ...args]) =>
      this.invoke([...(splits ? first.trim().split(/\s+/) : [first]), ...args], input),
    );
    return either(...outputs);
  }

  private invoke(words: readonly string[], input: Input): Values {
    const [name = "", ...args] = words;
    const { facts } = this;
    if (BUILTINS.has(name)) return this.builtin(name, args);
    const isNew = !facts.seen.programs.has(name);
    // A function may shadow a program in only some branches, so its arguments are read either way.
    runCommand(words, facts, input);
    const mayBeFunction = this.functions.has(name) || this.functionDepth > 0;
    if (isNew && mayBeFunction && facts.seen.programs.delete(name) && !this.calledLater.has(name))
      this.calledLater.set(name, { path: facts.path, line: facts.line });
    const [operand] = operands(args);
    if (isWebClient(name) || input.text?.includes(DOWNLOADED)) return [DOWNLOADED];
    if (name === "jq") return this.jq(operands(args), input);
    if (name === "dirname" && operand) return folderOf([operand]);
    if (/^(realpath|g?readlink)$/.test(name) && operand) return [operand];
    if (name === "git" && args.includes("--show-toplevel")) return [PROJECT];
    if (name === "which" || (name === "command" && args[0] === "-v")) return [operand ?? COMPUTED];
    return name === "cat" && args.length === 0 ? [input.text ?? COMPUTED] : UNKNOWN;
  }

  /** What a plain filter, such as `.api.url`, picks from a JSON file of the package. */
  private jq([filter = "", file]: readonly string[], input: Input): Values {
    const [, keys] = /^((?:\.\w+)+)(?: *\/\/ *(?:empty|""))?$/.exec(filter) ?? [];
    const path = file ?? input.file;
    if (!keys || !path) return UNKNOWN;
    const step = (owner: Meaning, key: string) => owner.fields?.get(key) ?? NOTHING;
    return keys
      .slice(1)
      .split(".")
      .reduce(step, dataAt([path], this.facts)).values;
  }

  private builtin(name: string, args: readonly string[]): Values {
    const plain = operands(args);
    const [first = COMPUTED] = plain;
    if (name === "echo") return [args.filter((word) => !/^-[neE]+$/.test(word)).join(" ")];
    if (name === "pwd") return this.folder;
    if (name === "printf" && args[0] !== "-v")
      return args.some((word) => word.includes(DOWNLOADED)) ? [DOWNLOADED] : UNKNOWN;
    if (name === "cd" || name === "pushd") {
      this.folder = /^[$/]/.test(first) ? [first] : concatenated([this.folder, [first]], "/");
      this.facts.enter([first]);
    } else if (name === "source" || name === ".") this.source(first);
    else if (name === "eval") this.evaluate(args.join(" "), name);
    else if (name === "trap" && plain.length > 1) this.maybe(() => this.evaluate(first, name));
    else if (name === "alias") for (const word of plain) this.evaluate(word.replace(/^[^=]*=?/, ""), name);
    else if (READERS.has(name) || name === "printf")
      for (const word of plain) this.variables.set(word, UNKNOWN);
    else if (name === "local" || name === "declare") {
      for (const word of plain) if (!this.variables.has(word)) this.variables.set(word, [""]);
    }
    return [""];
  }

  private evaluate(code: string, runner: string): Values {
    if (runner === "eval")
      this.facts.blindSpot("It uses eval, which can run anything that its arguments hold.");
    if (isWhollyUnknown(code)) runText("shell", code, runner, this.facts);
    else {
      this.facts.spend(code.length * 8);
      this.walk(code, false);
    }
    return UNKNOWN;
  }

  /** A sourced file shares its variables and functions with its caller, so it is read in place. */
  private source(value: string): void {
    const { facts } = this;
    const paths = facts.locate(value);
    if (paths.length === 0) runFile(value, "shell", "source", facts);
    for (const path of paths.filter((one) => !this.sourced.has(one))) {
      this.sourced.add(path);
      const file = facts.surroundings.tree.get(path);
      if (!file) continue;
      facts.spend(Math.min(file.size, LARGEST_SCRIPT) * 8);
      const text = codeIn(file);
      const inlined = isText(file.bytes) && !obstacleIn("shell", text, false);
      facts.load(path, { language: "shell", inlined });
      if (!inlined) continue;
      const caller = { path: facts.path, line: facts.line };
      facts.path = path;
      this.walk(text, true);
      Object.assign(facts, caller);
    }
  }
}

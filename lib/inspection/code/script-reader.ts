import type { Parser, SyntaxNode, Tree } from "@lezer/common";
import { parentOf } from "@/lib/core/files/file-set";
import { lineFinder } from "@/lib/core/text/strings";
import type { Budget } from "../budget";
import { runCommand, runFile, runText } from "./commands";
import { type Facts, type Language, TooComplex } from "./facts";
import {
  COMPUTED,
  concatenated,
  DOWNLOADED,
  either,
  folderIn,
  folderOf,
  HOME,
  inPackage,
  isKnown,
  PROJECT,
  UNKNOWN,
  type Values,
  variableText,
  variants,
} from "./values";

/** What is known about an expression. */
export interface Meaning {
  readonly values: Values;
  /** Where it comes from, such as `subprocess.run`, whatever it was imported as. */
  readonly name?: string;
  /** The elements of a list. */
  readonly items?: readonly Values[];
}

/** What a library function does with its arguments. */
export type Effect =
  | "join"
  | "parent"
  | "same"
  | "home"
  | "project"
  | "temporary"
  | "variable"
  | "shell"
  | "spawn"
  | "script"
  | "evaluate"
  | "import"
  | "contact"
  | "open"
  | "enter"
  | "opaque";
export type Effects = readonly (readonly [name: RegExp, effect: Effect])[];

export const NOTHING: Meaning = { values: UNKNOWN };
/** Modules in which a function chosen by a computed name may be one that runs code. */
const RUNS_CODE = /^(child_process|vm|process|globalThis|Bun|Deno|os|subprocess|builtins|globals\(\))\./;
const DEEPEST = 300;
const PUNCTUATION = /^([()[\]{},;]|Comment|LineComment|BlockComment)$/;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: "\t", r: "\r", "\n": "" };

export function unescaped(text: string): string {
  return text.replace(/\\(?:x([\da-f]{2})|u([\da-f]{4})|(.))/gis, (all, byte, unit, other: string) => {
    if (other === undefined) return String.fromCharCode(Number.parseInt(byte ?? unit, 16));
    return ESCAPES[other] ?? (/\w/.test(other) ? all : other);
  });
}

export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) {
    if (!PUNCTUATION.test(child.name)) children.push(child);
  }
  return children;
}

/** What Python and JavaScript share: one pass in source order, with one scope for the whole file. */
export abstract class ScriptReader {
  protected abstract readonly language: Language;
  protected abstract readonly effects: Effects;
  /** The name of the environment, such as `os.environ`. */
  protected abstract readonly environment: string;
  protected readonly bindings = new Map<string, Meaning>();
  /** The file and its folder. Code given on a command line has neither. */
  protected readonly file: Values;
  protected readonly folder: string;
  private readonly lineAt?: (offset: number) => number;
  private depth = 0;

  constructor(
    protected readonly facts: Facts,
    private readonly text: string,
  ) {
    const isFile = facts.embedding === 0;
    this.file = isFile ? [inPackage(facts.path)] : UNKNOWN;
    this.folder = isFile ? inPackage(parentOf(facts.path)) : ".";
    if (isFile) this.lineAt = lineFinder(text);
  }

  protected abstract parser(strict: boolean): Parser;
  /** The meaning of a node that only this language has, or undefined. */
  protected abstract special(node: SyntaxNode): Meaning | undefined;
  protected abstract import(specifier: string): Meaning;

  read(repairs: Budget): void {
    const { facts } = this;
    let tree: Tree;
    try {
      tree = this.parser(true).parse(this.text);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      this.moveTo(Number(/\d+$/.exec(error.message)?.[0] ?? 0));
      if (facts.embedding === 0) facts.notAnalysed = "unparsable";
      facts.blindSpot("The syntax here could not be parsed, so what the code does may be missed.");
      if (!repairs.take(this.text.length)) {
        facts.skim(this.text);
        return;
      }
      tree = this.parser(false).parse(this.text);
    }
    const { certain } = facts;
    // Branches are not tracked here, so no call is known to happen.
    facts.certain = false;
    this.visit(tree.topNode);
    facts.certain = certain;
  }

  protected source({ from, to }: { from: number; to: number }): string {
    return this.text.slice(from, to);
  }

  protected moveTo(offset: number): void {
    if (this.lineAt) this.facts.line = this.lineAt(offset);
  }

  /** Evaluates a node whose value is complete, and notes what that value names. */
  protected visit(node: SyntaxNode | null | undefined): Meaning {
    const meaning = this.evaluate(node);
    if (meaning.values !== UNKNOWN) this.facts.notice(meaning.values);
    if (meaning.name === this.environment) this.facts.add("variables", "(all)");
    return meaning;
  }

  /** Evaluates a node that is part of a larger value. */
  protected evaluate(node: SyntaxNode | null | undefined): Meaning {
    if (!node) return NOTHING;
    if (++this.depth > DEEPEST) throw new TooComplex();
    const meaning = this.special(node) ?? this.common(node);
    this.depth--;
    return meaning;
  }

  private common(node: SyntaxNode): Meaning {
    if (node.name === "VariableName") {
      const name = this.source(node);
      return this.bindings.get(name) ?? { values: UNKNOWN, name };
    }
    const children = childrenOf(node);
    const [first, second, third] = children;
    switch (node.name) {
      case "ParenthesizedExpression":
      case "AwaitExpression":
        return children.map((child) => this.evaluate(child)).at(-1) ?? NOTHING;
      case "ArrayExpression":
      case "TupleExpression":
        return { values: UNKNOWN, items: children.map((child) => this.visit(child).values) };
      case "MemberExpression":
        return this.member(this.evaluate(first), children.at(-1));
      case "CallExpression":
        return this.call(node, this.evaluate(first));
      case "BinaryExpression":
        if (second && children.length === 3) return this.binary(first, this.source(second), third);
    }
    for (const child of children) this.visit(child);
    return NOTHING;
  }

  private binary(first: SyntaxNode | undefined, operator: string, second: SyntaxNode | undefined): Meaning {
    const [left, right] = [this.evaluate(first), this.evaluate(second)];
    if (operator === "+" && left.items)
      return { values: UNKNOWN, items: [...left.items, ...(right.items ?? [UNKNOWN])].slice(0, 200) };
    if (operator === "+" || operator === "/") {
      return { values: concatenated([left.values, right.values], operator === "/" ? "/" : "") };
    }
    if (["or", "||", "??"].includes(operator)) return { values: orElse(left.values, right.values) };
    this.facts.notice([...left.values, ...right.values]);
    return NOTHING;
  }

  private member(owner: Meaning, property: SyntaxNode | undefined): Meaning {
    const key = property?.name === "Subscript" ? childrenOf(property) : [property];
    const keys = key.map((node) =>
      node?.name === "PropertyName" ? [this.source(node)] : this.visit(node).values,
    );
    return this.property(owner, keys[0]?.[0] ?? "");
  }

  protected property(owner: Meaning, key: string): Meaning {
    const isMethod = /^(get|copy|items|keys|values|setdefault|pop|update)$/.test(key);
    if (owner.name === this.environment && !isMethod) return { values: this.variable([key]) };
    if (owner.name === this.environment && /^(copy|items|values)$/.test(key))
      this.facts.add("variables", "(all)");
    if (key === "parent") return { values: folderOf(owner.values) };
    const name = `${owner.name?.slice(0, 100) ?? ""}.${key}`;
    if (this.effectOf(name) === "same" || key === "joinpath") return { values: owner.values, name };
    if (owner.values !== UNKNOWN) this.facts.notice(owner.values);
    return { values: owner.values.includes(DOWNLOADED) ? owner.values : UNKNOWN, name };
  }

  private variable(names: Values): Values {
    return names.map((name) => {
      if (isKnown(name)) this.facts.variable(name);
      else this.facts.blindSpot("It reads a variable whose name is only known when it runs.");
      return isKnown(name) ? (folderIn(name) ?? variableText(name)) : name;
    });
  }

  /** Scopes are not told apart, so a name may hold anything that it was ever given. */
  protected bind(name: string, meaning: Meaning): void {
    const before = this.bindings.get(name);
    if (!before) this.bindings.set(name, meaning);
    else {
      const values = either(before.values, meaning.values);
      this.bindings.set(name, { values, name: meaning.name ?? before.name, items: meaning.items });
    }
  }

  /** Text with expressions in it, between `from` and `to`. */
  protected template(
    holes: readonly SyntaxNode[],
    from: number,
    to: number,
    inside: (hole: SyntaxNode) => SyntaxNode | undefined,
  ): Meaning {
    const parts: Values[] = [];
    let end = from;
    for (const hole of holes) {
      parts.push([unescaped(this.source({ from: end, to: hole.from }))], this.evaluate(inside(hole)).values);
      end = hole.to;
    }
    this.facts.spend(parts.length * 32);
    return { values: concatenated([...parts, [unescaped(this.source({ from: end, to }))]]) };
  }

  private effectOf(name: string): Effect | undefined {
    return this.effects.find(([pattern]) => pattern.test(name))?.[1];
  }

  protected call(node: SyntaxNode, callee: Meaning): Meaning {
    const { name = "" } = callee;
    const effect = this.effectOf(name);
    const builds = effect === "join" || effect === "parent" || effect === "same";
    // A keyword argument's name and `=` are nodes of their own.
    const nodes = childrenOf(node.getChild("ArgList")).filter(
      (child) => child.name !== "AssignOp" && child.nextSibling?.name !== "AssignOp",
    );
    const args = nodes.map((child) => (builds ? this.evaluate(child) : this.visit(child)));
    this.moveTo(node.from);
    if (effect === "import") return (args[0] ?? NOTHING).values.map((one) => this.import(one))[0] ?? NOTHING;
    if (!effect) {
      if (name.endsWith(COMPUTED) && RUNS_CODE.test(name)) {
        this.facts.blindSpot(`It calls ${name}, which is only known when it runs.`);
      }
      const isFetched = [callee, ...args].some(({ values }) => values.includes(DOWNLOADED));
      // `promisify(exec)` is still `exec`.
      if (/(^|\.)promisify$/.test(name)) return args[0] ?? NOTHING;
      return { values: isFetched ? [DOWNLOADED] : UNKNOWN, name: `${name}()` };
    }
    return { values: this.apply(effect, callee, args), name: `${name}()` };
  }

  private apply(effect: Exclude<Effect, "import">, callee: Meaning, args: readonly Meaning[]): Values {
    const { facts } = this;
    const { name = "" } = callee;
    const [first = NOTHING, second] = args;
    switch (effect) {
      case "join": {
        const parts = [...(name.endsWith(".joinpath") ? [callee] : []), ...args].map(({ values }) => values);
        return name === "URL" && second
          ? concatenated([folderOf(second.values), first.values], "/")
          : concatenated(parts, "/");
      }
      case "parent":
        return folderOf(first.values);
      case "same":
        return callee.values === UNKNOWN ? first.values : callee.values;
      case "home":
        return [HOME];
      case "project":
        return [PROJECT];
      case "temporary":
        return [variableText("TMPDIR")];
      case "variable":
        return orElse(this.variable(first.values), second?.values ?? []);
      case "contact":
        return this.contact(name, args);
      case "open":
        facts.touch(first.values);
        break;
      case "enter":
        facts.enter((args.at(-1) ?? NOTHING).values);
        break;
      case "opaque":
        facts.blindSpot(`It calls ${name}, which can run code that is not analysed.`);
        break;
      default:
        this.execute(effect, name, args);
    }
    return UNKNOWN;
  }

  private contact(name: string, [first = NOTHING, second]: readonly Meaning[]): Values {
    const isMethodFirst = first.values.every((value) => /^[A-Z]+$/.test(value));
    const addresses = first.items?.[0] ?? (isMethodFirst && second ? second : first).values;
    this.facts.contact(addresses);
    this.facts.lastDownload = `${name} ${addresses[0]}`;
    return [DOWNLOADED];
  }

  private execute(effect: Effect, name: string, args: readonly Meaning[]): void {
    const { facts } = this;
    const [first = NOTHING, second] = args;
    if (effect === "script") {
      const file = /spec_from_file_location|SourceFileLoader/.test(name) ? (second ?? NOTHING) : first;
      for (const value of file.values) runFile(value, this.language, name, facts);
    } else if (effect === "evaluate") {
      facts.blindSpot(`It calls ${name}, which can run anything that its arguments hold.`);
      for (const code of first.values.filter((one) => isKnown(one) || one === DOWNLOADED)) {
        runText(this.language, code, name, facts);
      }
    } else if (first.items || (effect === "spawn" && second?.items)) {
      const words = first.items ?? [first.values, ...(second?.items ?? [])];
      for (const command of variants(words)) runCommand(command, facts);
    } else for (const line of first.values) runText("shell", line, name, facts);
  }
}

/** A folder that the harness gives is always there, so its fallback is never used. */
function orElse(values: Values, fallback: Values): Values {
  return values.every((value) => folderIn(value.slice(2, -1))) ? values : either(values, fallback);
}

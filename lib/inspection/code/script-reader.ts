import type { Parser, SyntaxNode, Tree } from "@lezer/common";
import { parentOf } from "@/lib/core/files/file-set";
import { lineFinder } from "@/lib/core/text/strings";
import type { Budget } from "../budget";
import { applyEffect, type Effect, type Effects, orElse, readVariable } from "./effects";
import { type Facts, type Language, TooComplex } from "./facts";
import {
  type Argument,
  anyOf,
  entryOf,
  isInformative,
  itemsOf,
  listOf,
  type Meaning,
  merged,
  NOTHING,
  updated,
} from "./meaning";
import { Scope } from "./scope";
import { COMPUTED, concatenated, DOWNLOADED, folderOf, inPackage, UNKNOWN, type Values } from "./values";

/** What the readers of one package share. */
export interface Project {
  /** For parsing past a syntax error. */
  readonly repairs: Budget;
  /** For reading functions again with the arguments of their calls. */
  readonly rereads: Budget;
  /** What a script of the package gives to one that imports it. */
  exportsOf(path: string, language: Language): Meaning;
}

export interface Parameter {
  readonly name: string;
  readonly fallback?: Meaning;
  /** It takes all remaining arguments. */
  readonly isRest?: boolean;
}

/** Calls to which an address is only text: printing, logging, errors, matching and collecting. */
const ONLY_TEXT =
  /^(print|len|isinstance|repr|set|dict|Set|Map|(console|logging|re|json|JSON|textwrap|argparse|urllib\.parse)\..*|\w*(Error|Exception))$|\.(write|debug|info|warn(ing)?|error|exit|(starts|ends)[wW]ith|includes|indexOf|replace(All)?|split|test|match|join|append|push|add)$/;
const DEEPEST_REREAD = 4;
const LONGEST_REREAD = 4000;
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

/** What Python and JavaScript share: one pass in source order, with a scope for each function. */
export abstract class ScriptReader {
  protected abstract readonly language: Language;
  protected abstract readonly effects: Effects;
  /** The name of the environment, such as `os.environ`. */
  protected abstract readonly environment: string;
  protected scope = new Scope();
  /** The file and its folder. Code given on a command line has neither. */
  protected readonly file: Values;
  protected readonly folder: string;
  private readonly lineAt?: (offset: number) => number;
  private depth = 0;
  /** Calls of names that are not defined yet, as a helper below its caller is not. */
  private readonly earlyCalls: { name: string; args: Argument[]; scope: Scope; offset: number }[] = [];

  constructor(
    protected facts: Facts,
    private readonly text: string,
    protected readonly project: Project,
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

  /** Gives the names that the file defines. */
  read(): Meaning {
    const { facts } = this;
    let tree: Tree;
    try {
      tree = this.parser(true).parse(this.text);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      this.moveTo(Number(/\d+$/.exec(error.message)?.[0] ?? 0));
      if (facts.embedding === 0) facts.notAnalysed = "unparsable";
      facts.blindSpot("The syntax here could not be parsed, so what the code does may be missed.");
      if (!this.project.repairs.take(this.text.length)) {
        facts.skim(this.text);
        return NOTHING;
      }
      tree = this.parser(false).parse(this.text);
    }
    const { certain } = facts;
    // Branches are not tracked here, so no call is known to happen.
    facts.certain = false;
    this.visit(tree.topNode);
    for (const { name, args, scope, offset } of this.earlyCalls) {
      this.moveTo(offset);
      this.callUnlisted({ ...(scope.get(name) ?? NOTHING), name }, args);
    }
    facts.certain = certain;
    return { values: UNKNOWN, fields: this.scope.names };
  }

  protected source({ from, to }: { from: number; to: number }): string {
    return this.text.slice(from, to);
  }

  protected moveTo(offset: number): void {
    if (this.lineAt && this.facts.rereading === 0) this.facts.line = this.lineAt(offset);
  }

  /** Evaluates a node whose value is complete, and notes what that value names. */
  protected visit(node: SyntaxNode | null | undefined): Meaning {
    const meaning = this.evaluate(node);
    if (node) this.moveTo(node.from);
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
      return this.scope.get(name) ?? { values: UNKNOWN, name };
    }
    const children = childrenOf(node);
    const [first, second, third] = children;
    switch (node.name) {
      case "ParenthesizedExpression":
      case "AwaitExpression":
        return children.map((child) => this.evaluate(child)).at(-1) ?? NOTHING;
      case "ArrayExpression":
      case "TupleExpression":
        return listOf(this.elements(node, (child) => this.visit(child)));
      case "Number":
        return /^(Subscript|MemberExpression)$/.test(node.parent?.name ?? "")
          ? { values: [this.source(node)] }
          : NOTHING;
      case "MemberExpression":
        return this.member(this.evaluate(first), children.at(-1));
      case "CallExpression":
        return this.methodCall(node) ?? this.call(node, this.evaluate(first));
      case "ConditionalExpression": {
        const [left, middle, right] = [first, third, children[4]].map((child) => this.visit(child));
        return merged((second?.name === "if" ? left : middle) ?? NOTHING, right ?? NOTHING, this.facts);
      }
      case "ReturnStatement":
        this.scope.results.push(
          anyOf(
            children.slice(1).map((child) => this.visit(child)),
            this.facts,
          ),
        );
        return NOTHING;
      case "BinaryExpression":
        if (second && children.length === 3) return this.binary(first, this.source(second), third);
    }
    for (const child of children) this.visit(child);
    return NOTHING;
  }

  private binary(first: SyntaxNode | undefined, operator: string, second: SyntaxNode | undefined): Meaning {
    const [left, right] = [this.evaluate(first), this.evaluate(second)];
    if (operator === "as" || operator === "satisfies") return left;
    if (operator === "+" && left.items) return listOf([...left.items, ...itemsOf(right)]);
    if (operator === "+" || operator === "/") {
      return { values: concatenated([left.values, right.values], operator === "/" ? "/" : "") };
    }
    if (["or", "||", "??"].includes(operator))
      return { ...merged(left, right, this.facts), values: orElse(left.values, right.values) };
    this.facts.notice([...left.values, ...right.values]);
    return NOTHING;
  }

  private member(owner: Meaning, property: SyntaxNode | undefined): Meaning {
    const key = property?.name === "Subscript" ? childrenOf(property) : [property];
    const keys = key.map((node) =>
      node?.name === "PropertyName" ? [this.source(node)] : this.visit(node).values,
    );
    if (property) this.moveTo(property.from);
    const [names = [""]] = property?.name === "Subscript" && property.getChild(":") ? [UNKNOWN] : keys;
    return anyOf(
      names.map((name) => this.property(owner, name)),
      this.facts,
    );
  }

  protected property(owner: Meaning, key: string): Meaning {
    const entry = entryOf(owner, key, this.facts);
    if (entry) return entry;
    const isMethod = /^(get|copy|items|keys|values|setdefault|pop|update)$/.test(key);
    if (owner.name === this.environment && !isMethod) return { values: readVariable([key], this.facts) };
    if (owner.name === this.environment && /^(copy|items|values)$/.test(key))
      this.facts.add("variables", "(all)");
    if (key === "parent") return { values: folderOf(owner.values) };
    const name = `${owner.name?.slice(0, 100) ?? ""}.${key}`;
    const effect = this.effectOf(name);
    if (effect === "same" || effect === "read" || key === "joinpath")
      return { values: owner.values, contentOf: owner.contentOf, name };
    if (owner.values !== UNKNOWN) this.facts.notice(owner.values);
    return { values: owner.values.includes(DOWNLOADED) ? owner.values : UNKNOWN, name };
  }

  protected bind(name: string, meaning: Meaning): void {
    this.scope.declare(name, meaning, this.facts);
  }

  /** Notes that an entry is given a value, as in `config["url"] = x`. It keeps what it may have held. */
  protected assignEntry(target: SyntaxNode, meaning: Meaning): void {
    this.visit(target);
    const keys: (string | undefined)[] = [];
    let owner = target;
    for (; owner.name === "MemberExpression" && owner.firstChild; owner = owner.firstChild) {
      keys.push(/^\[?["']?(\w+)["']?\]?$/.exec(this.source(childrenOf(owner).at(-1) ?? owner))?.[1]);
    }
    const name = this.source(owner);
    const known = this.scope.get(name);
    if (!known?.fields && !known?.items) return;
    const [key] = keys;
    if (known.fields && key && keys.length === 1) {
      const entry = merged(known.fields.get(key) ?? meaning, meaning, this.facts);
      this.scope.replace(
        name,
        updated(known, { values: UNKNOWN, fields: new Map([[key, entry]]) }, this.facts),
      );
    } else this.scope.assign(name, NOTHING, this.facts);
  }

  /** The elements of a list or the arguments of a call, with each spread list in its place. */
  private elements(list: SyntaxNode | null, read: (node: SyntaxNode) => Meaning): Argument[] {
    const isMark = (node: SyntaxNode) => /^(\*\*?|Spread|AssignOp)$/.test(node.name);
    // A keyword argument's name and `=` are nodes of their own.
    const nodes = childrenOf(list).filter((node) => !isMark(node) && node.nextSibling?.name !== "AssignOp");
    return nodes.flatMap((node): readonly Argument[] => {
      const meaning = read(node);
      const mark = node.prevSibling;
      if (mark?.name === "AssignOp") return [{ ...meaning, keyword: this.source(mark.prevSibling ?? mark) }];
      return mark && isMark(mark) ? itemsOf(meaning) : [meaning];
    });
  }

  protected argumentsOf(call: SyntaxNode): Argument[] {
    return this.elements(call.getChild("ArgList"), (child) => this.visit(child));
  }

  /** The calls that change a named list or dictionary in place. */
  private methodCall(node: SyntaxNode): Meaning | undefined {
    const callee = this.source(node.firstChild ?? node);
    const [, name = "", method] = /^(\w+)\.(append|push|extend|insert|unshift|update)$/.exec(callee) ?? [];
    const owner = this.scope.get(name);
    if (!owner || (method === "update" ? !owner.fields : !owner.items)) return undefined;
    const args = this.argumentsOf(node);
    const [first = NOTHING] = args;
    const items = itemsOf(owner);
    if (method === "update") this.scope.assign(name, updated(owner, first, this.facts), this.facts);
    else if (method === "insert" || method === "unshift")
      this.scope.assign(name, listOf([...args.slice(method === "insert" ? 1 : 0), ...items]), this.facts);
    else this.scope.replace(name, listOf([...items, ...(method === "extend" ? itemsOf(first) : args)]));
    return NOTHING;
  }

  /**
   * Reads a function with its parameters unknown, which marks all that depends on them as not followed.
   * A short one is read again for each call that tells more, and what that shows counts at the call's line.
   */
  protected defineFunction(parameters: readonly Parameter[], body: SyntaxNode | undefined): Meaning {
    const outer = this.scope;
    const run = (facts: Facts, meaningOf: (parameter: Parameter, index: number) => Meaning) => {
      const caller = { facts: this.facts, scope: this.scope };
      Object.assign(this, { facts, scope: new Scope(outer) });
      try {
        for (const [index, parameter] of parameters.entries())
          this.bind(parameter.name, meaningOf(parameter, index));
        const value = this.visit(body);
        return /^(Body|Block)$/.test(body?.name ?? "") ? anyOf(this.scope.results, facts) : value;
      } finally {
        Object.assign(this, caller);
      }
    };
    const result = run(this.facts, ({ fallback }) =>
      fallback ? merged(fallback, NOTHING, this.facts) : NOTHING,
    );
    const size = body ? body.to - body.from : 0;
    const invoke = (args: readonly Argument[], facts: Facts) => {
      if (!args.some(isInformative)) return result;
      if (size > LONGEST_REREAD || facts.rereading >= DEEPEST_REREAD || !this.project.rereads.take(size + 64))
        return undefined;
      const positional = args.filter(({ keyword }) => !keyword);
      facts.rereading++;
      try {
        return run(facts, ({ name, fallback, isRest }, index) => {
          if (isRest) return listOf(positional.slice(index));
          const given = args.find(({ keyword }) => keyword === name) ?? positional[index] ?? fallback;
          const { keyword: _, ...meaning }: Argument = given ?? NOTHING;
          return meaning;
        });
      } finally {
        facts.rereading--;
      }
    };
    return { values: UNKNOWN, invoke };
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
    const args = builds
      ? this.elements(node.getChild("ArgList"), (child) => this.evaluate(child))
      : this.argumentsOf(node);
    this.moveTo(node.from);
    if (effect === "import") return (args[0] ?? NOTHING).values.map((one) => this.import(one))[0] ?? NOTHING;
    if (effect) {
      const { values, items, fields, contentOf } = applyEffect(
        effect,
        { callee, args, language: this.language },
        this.facts,
      );
      return { values, items, fields, contentOf, name: `${name}()` };
    }
    if (name.endsWith(COMPUTED) && RUNS_CODE.test(name)) {
      this.facts.blindSpot(`It calls ${name}, which is only known when it runs.`);
    }
    // `promisify(exec)` is still `exec`.
    if (/(^|\.)promisify$/.test(name)) return args[0] ?? NOTHING;
    const isEarly =
      !callee.invoke && /^\w+$/.test(name) && !this.scope.get(name) && this.facts.rereading === 0;
    if (isEarly) this.earlyCalls.push({ name, args, scope: this.scope, offset: node.from });
    const result = isEarly ? undefined : this.callUnlisted(callee, args);
    const isFetched = [callee, ...args].some(({ values }) => values.includes(DOWNLOADED));
    if (isFetched) return { values: [DOWNLOADED], name: `${name}()` };
    return result ?? { values: UNKNOWN, name: `${name}()` };
  }

  /** A function of the package is followed. Any other may contact an address that it is given. */
  private callUnlisted({ invoke, name = "" }: Meaning, args: readonly Argument[]): Meaning | undefined {
    const result = invoke?.(args, this.facts);
    if (result || ONLY_TEXT.test(name)) return result;
    const parts = args.flatMap((one) => [one, ...(one.items ?? []), ...(one.fields?.values() ?? [])]);
    this.facts.spend(parts.length * 4);
    for (const { values } of parts) this.facts.handOver(values);
    return undefined;
  }
}

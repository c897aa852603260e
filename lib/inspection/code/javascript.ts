import type { Parser, SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/javascript";
import { runFile, runText } from "./commands";
import type { Effects } from "./effects";
import { anyOf, dataAt, itemsOf, type Meaning, NOTHING, updated } from "./meaning";
import { childrenOf, type Parameter, ScriptReader, unescaped } from "./script-reader";
import { isKnown, UNKNOWN, wordSet } from "./values";

const BUILT_IN = wordSet(`assert async_hooks buffer bun child_process cluster console constants crypto dgram
  diagnostics_channel dns events fs http http2 https inspector module net os path perf_hooks process punycode
  querystring readline stream string_decoder timers tls tty url util v8 vm worker_threads zlib`);
const ENDINGS = ["", ".js", ".ts", ".mjs", ".cjs", ".tsx", ".jsx", ".json", "/index.js", "/index.ts"];

const EFFECTS: Effects = [
  [/^(path(\.posix)?\.(join|resolve)|(url\.)?URL)$/, "join"],
  [/^path\.dirname$/, "parent"],
  [
    /^(String|Object\.freeze|url\.(fileURLToPath|pathToFileURL)|path\.normalize|fs\.realpathSync)$|\.(toString|trim|href|pathname)$/,
    "same",
  ],
  [/^JSON\.parse$/, "parse"],
  [/^os\.homedir$/, "home"],
  [/^(process|Deno)\.cwd$/, "project"],
  [/^os\.tmpdir$/, "temporary"],
  [/^process\.chdir$/, "enter"],
  [/^Deno\.env\.get$/, "variable"],
  [/^(child_process\.exec(Sync)?|execa\.execaCommand(Sync)?|shelljs\.exec)$/, "shell"],
  [
    /^((child_process|Bun)\.(spawn|execFile)(Sync)?|execa(\.execa(Sync)?)?|cross-spawn|Deno\.Command)$/,
    "spawn",
  ],
  [/^(child_process\.fork|(worker_threads\.)?Worker)$/, "script"],
  [/^(eval|Function|vm\.(run\w+|Script|compileFunction))$/, "evaluate"],
  [/^(require|module\.createRequire\(\))$/, "import"],
  [
    /^(fetch|node-fetch|undici\.(fetch|request)|WebSocket|ws|EventSource|(axios|got|ky)(\.(get|post|put|patch|delete))?)$/,
    "contact",
  ],
  [/^(https?\.(get|request)|(net|tls|http2)\.(connect|createConnection))$/, "contact"],
  [
    /^fs(\.promises)?\.(readFile|writeFile|appendFile|rm|unlink|mkdir|copyFile|create(Read|Write)Stream)(Sync)?$/,
    "open",
  ],
  [/^(process\.(dlopen|binding)|WebAssembly\.(instantiate\w*|Instance))$/, "opaque"],
];

const PARSERS = new Map<string, Parser>();

/** Reads JavaScript and TypeScript. */
export class JavaScriptReader extends ScriptReader {
  protected readonly language = "javascript";
  protected readonly effects = EFFECTS;
  protected readonly environment = "process.env";

  /** What CommonJS and `export default` give, beside the file's own names. */
  private readonly exported = new Map<string, Meaning>();

  override read(): Meaning {
    const { fields = [] } = super.read();
    return { values: UNKNOWN, fields: new Map([...fields, ...this.exported]) };
  }

  private exportWhole(meaning: Meaning): void {
    for (const [key, field] of meaning.fields ?? []) this.exported.set(key, field);
  }

  protected parser(strict: boolean): Parser {
    const { path } = this.facts;
    const dialect = [/\.[cm]?jsx?$/.test(path) ? "" : "ts", /\.[jt]sx$/.test(path) ? "jsx" : ""]
      .join(" ")
      .trim();
    const key = `${dialect} ${strict}`;
    const configured = PARSERS.get(key) ?? parser.configure({ dialect, strict });
    PARSERS.set(key, configured);
    return configured;
  }

  protected special(node: SyntaxNode): Meaning | undefined {
    switch (node.name) {
      case "VariableName":
        return this.global(this.source(node));
      case "ImportMeta":
        return { values: UNKNOWN, name: "import.meta" };
      case "String":
        return { values: [unescaped(this.source(node).slice(1, -1))] };
      case "TemplateString":
        return this.template(
          node.getChildren("Interpolation"),
          node.from + 1,
          node.to - 1,
          (hole) => childrenOf(hole)[1],
        );
      case "TaggedTemplateExpression":
        return this.tagged(node);
      case "NewExpression":
        return this.call(node, this.evaluate(childrenOf(node)[1]));
      case "DynamicImport": {
        const { values } = this.evaluate(childrenOf(node)[1]);
        this.moveTo(node.from);
        return values.map((specifier) => this.import(specifier))[0];
      }
      case "ImportDeclaration":
      case "ExportDeclaration":
        return this.moduleStatement(node);
      case "VariableDeclaration":
      case "AssignmentExpression":
      case "ParamList":
        return this.declarations(node);
      case "ObjectExpression":
        return this.object(node);
      case "FunctionDeclaration":
      case "FunctionExpression":
      case "ArrowFunction":
        return this.definition(node);
      case "ForOfSpec":
        return this.loop(node);
      default:
        return undefined;
    }
  }

  private global(name: string): Meaning | undefined {
    if (name === "__dirname") return { values: [this.folder] };
    return name === "__filename" ? { values: this.file } : undefined;
  }

  protected override property(owner: Meaning, key: string): Meaning {
    const name = `${owner.name}.${key}`;
    if (/^import\.meta\.(url|filename|path)$/.test(name)) return { values: this.file };
    if (/^import\.meta\.dir(name)?$/.test(name)) return { values: [this.folder] };
    if (name === "process.execPath") return { values: ["node"] };
    if (name === "Bun.env") return { values: UNKNOWN, name: this.environment };
    if (/^(globalThis|global|window)$/.test(owner.name ?? "") && isKnown(key))
      return { values: UNKNOWN, name: key };
    return key === "default" ? owner : super.property(owner, key);
  }

  /** Bun, zx and plugin hosts all call their shell `$`. */
  private tagged(node: SyntaxNode): Meaning {
    const [tag, template] = childrenOf(node);
    this.visit(tag);
    const { values } = this.visit(template);
    this.moveTo(node.from);
    if (tag && /(^|\.)\$$/.test(this.source(tag)))
      for (const line of values) runText("shell", line, "$", this.facts);
    return NOTHING;
  }

  /** Options such as `{ hostname: "…" }` stand for their address. */
  private object(node: SyntaxNode): Meaning {
    let values = UNKNOWN;
    let fields = new Map<string, Meaning>();
    for (const property of childrenOf(node)) {
      const [key, ...rest] = childrenOf(property);
      if (!key) continue;
      const isShorthand = key.name === "PropertyDefinition" && rest.length === 0;
      const meanings = [key, ...rest].map((child) => this.visit(child));
      const meaning = (isShorthand ? this.scope.get(this.source(key)) : meanings.at(-1)) ?? NOTHING;
      const name = this.source(key).replace(/^["']|["']$/g, "");
      if (key.name === "Spread") fields = new Map(updated({ values, fields }, meaning, this.facts).fields);
      else fields.set(name, meaning);
      if (/^(host|hostname|url)$/.test(name)) values = meaning.values;
    }
    return { values, fields };
  }

  private definition(node: SyntaxNode): Meaning {
    const parameters: Parameter[] = [];
    const patterns: Parameter[] = [];
    for (const child of childrenOf(node.getChild("ParamList"))) {
      const mark = child.prevSibling?.name;
      if (mark === "Equals") parameters.push({ name: "", ...parameters.pop(), fallback: this.visit(child) });
      else if (child.name === "VariableDefinition")
        parameters.push({ name: this.source(child), isRest: mark === "Spread" });
      else if (child.name.endsWith("Pattern")) {
        this.visit(child);
        parameters.push({ name: "" });
        // Its names hide those of the file, and stay unknown.
        const names = this.source(child).match(/[\w$]+/g) ?? [];
        patterns.push(...names.map((name) => ({ name })));
      }
    }
    const meaning = this.defineFunction([...parameters, ...patterns], childrenOf(node).at(-1));
    const name = node.name === "FunctionDeclaration" ? node.getChild("VariableDefinition") : null;
    if (name) this.bind(this.source(name), { ...meaning, name: this.source(name) });
    return meaning;
  }

  /** `for (const a of b)` */
  private loop(node: SyntaxNode): Meaning | undefined {
    const name = node.getChild("VariableDefinition");
    if (!name) return undefined;
    this.bind(this.source(name), anyOf(itemsOf(this.visit(childrenOf(node).at(-1))), this.facts));
    return NOTHING;
  }

  private declarations(node: SyntaxNode): Meaning {
    let target: SyntaxNode | undefined;
    const children = childrenOf(node);
    for (const [index, child] of children.entries()) {
      const before = children[index - 1];
      if (before?.name === "Equals" || before?.name === "UpdateOp") {
        const meaning = target?.name === "ObjectPattern" ? this.evaluate(child) : this.visit(child);
        if (target) this.assign(target, before.name === "Equals" ? meaning : NOTHING);
      } else if (/^(Variable(Definition|Name)|ObjectPattern|MemberExpression)$/.test(child.name)) {
        target = child;
        if (node.name === "ParamList") this.assign(child, NOTHING);
      } else if (!/^(Equals|UpdateOp|TypeAnnotation)$/.test(child.name)) {
        target = undefined;
        this.visit(child);
      }
    }
    return NOTHING;
  }

  private assign(target: SyntaxNode, meaning: Meaning): void {
    const name = this.source(target);
    const [isExport, key] = /^(?:module\.exports$|(?:module\.)?exports\.(\w+)$)/.exec(name) ?? [];
    if (isExport && key) this.exported.set(key, meaning);
    else if (isExport) this.exportWhole(meaning);
    else if (target.name === "MemberExpression") this.assignEntry(target, meaning);
    else if (target.name === "VariableName") this.scope.assign(name, meaning, this.facts);
    else if (target.name !== "ObjectPattern") this.bind(name, meaning);
    for (const property of target.getChildren("PatternProperty")) {
      const [key, ...rest] = childrenOf(property);
      const local = property.getChild("VariableDefinition");
      if (key && local) this.bind(this.source(local), this.property(meaning, this.source(key)));
      for (const child of rest) this.visit(child);
    }
  }

  private moduleStatement(node: SyntaxNode): Meaning | undefined {
    if (node.name === "ExportDeclaration" && node.getChild("default")) {
      this.exportWhole(this.visit(childrenOf(node).at(-1)));
      return NOTHING;
    }
    const specifier = node.getChild("String");
    if (!specifier || (node.name === "ExportDeclaration" && !node.getChild("from"))) return undefined;
    if (/^\w+\s+type\s+[{*\w]/.test(this.source(node)) && !/^\w+\s+type\s+from\b/.test(this.source(node)))
      return NOTHING;
    this.moveTo(node.from);
    const module = this.import(this.evaluate(specifier).values[0] ?? "");
    for (const local of node.getChildren("VariableDefinition")) this.bind(this.source(local), module);
    for (const local of node.getChild("ImportGroup")?.getChildren("VariableDefinition") ?? []) {
      const exported = local.prevSibling?.name === "as" ? (local.prevSibling.prevSibling ?? local) : local;
      this.bind(this.source(local), this.property(module, this.source(exported)));
    }
    return NOTHING;
  }

  protected import(specifier: string): Meaning {
    const { facts } = this;
    const name = specifier.replace(/^node:/, "").replace(/\/promises$/, "");
    if (/^[./$]|^(https?|npm|jsr):/.test(specifier) || !isKnown(specifier)) {
      return this.importFile(specifier.startsWith(".") ? `${this.folder}/${specifier}` : specifier);
    }
    if (!/^(node|bun):/.test(specifier) && !BUILT_IN.has(name.split("/")[0] ?? "")) {
      facts.blindSpot(`It loads the module ${specifier}, which is not in the package.`);
    }
    return { values: UNKNOWN, name: name === "bun" ? "Bun" : name };
  }

  private importFile(path: string): Meaning {
    const { facts } = this;
    // TypeScript names a file by what it compiles to.
    const spellings = [...ENDINGS.map((ending) => path + ending), path.replace(/js(x?)$/, "ts$1")];
    const found = spellings.find((spelling) => facts.locate(spelling).length > 0);
    facts.notice([found ?? path]);
    if (found?.endsWith(".json")) return dataAt([found], facts);
    runFile(found ?? path, this.language, "import", facts);
    const [file] = found ? facts.locate(found) : [];
    return file ? this.project.exportsOf(file, this.language) : NOTHING;
  }
}

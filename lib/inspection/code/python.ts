import type { Parser, SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/python";
import type { Effects } from "./effects";
import { anyOf, entryOf, itemsOf, listOf, type Meaning, merged, NOTHING, updated } from "./meaning";
import { isStandard, loadModule } from "./python-modules";
import { childrenOf, type Parameter, ScriptReader, unescaped } from "./script-reader";
import { concatenated, folderOf, isKnown, UNKNOWN } from "./values";

const STRICT = parser.configure({ strict: true });

const EFFECTS: Effects = [
  [/^(os\.path\.join|pathlib\.(Pure)?Path)$|\.joinpath$/, "join"],
  [/^os\.path\.dirname$/, "parent"],
  [
    /^(str|list|tuple|shutil\.which|os\.fspath|os\.path\.(abspath|realpath|normpath|expanduser)|urllib\.request\.Request|shlex\.(split|quote))$|\.(resolve|absolute|expanduser|as_posix|strip|rstrip)$/,
    "same",
  ],
  [/^pathlib\.Path\.home$/, "home"],
  [/^(os\.getcwd|pathlib\.Path\.cwd)$/, "project"],
  [/^os\.chdir$/, "enter"],
  [/^(sys\.path\.(insert|append|extend)|site\.addsitedir)$/, "search"],
  [/^asyncio\.create_subprocess_exec$/, "words"],
  [/^(json|tomllib|yaml)\.(safe_)?loads?$/, "parse"],
  [/\.read(_text|_bytes)?$|^(?!(os|io|codecs|gzip|tarfile|webbrowser)\.|.*opener).*\.open$/, "read"],
  [/^tempfile\.gettempdir$/, "temporary"],
  [/^os\.(getenv|environ\.(get|setdefault|pop))$/, "variable"],
  [
    /^(os\.(system|popen)|subprocess\.(run|call|check_call|check_output|Popen|get(status)?output)|asyncio\.create_subprocess_shell|pty\.spawn)$/,
    "shell",
  ],
  [/^runpy\.run_path$|\.(spec_from_file_location|SourceFileLoader)$/, "script"],
  [/^(builtins\.)?(eval|exec)$/, "evaluate"],
  [/^(__import__|importlib\.import_module|runpy\.run_module)$/, "import"],
  [
    /^(requests|httpx|aiohttp|urllib3)(\.\w+\(\))?\.(get|post|put|patch|delete|head|request|stream)$/,
    "contact",
  ],
  [
    /^(urllib\.request\.url(open|retrieve)|http\.client\.HTTPS?Connection|socket\.(create_connection|socket\(\)\.connect(_ex)?)|smtplib\.SMTP\w*|ftplib\.FTP\w*|websockets\.connect)$/,
    "contact",
  ],
  [/^((io\.|codecs\.)?open|os\.(remove|unlink|makedirs|mkdir)|shutil\.(rmtree|copy\w*|move))$/, "open"],
  [
    /^(os\.(exec|spawn|posix_spawn|startfile)\w*|(pickle|marshal)\.loads?|ctypes\.[\w.]*(DLL|LoadLibrary))$/,
    "opaque",
  ],
];

export class PythonReader extends ScriptReader {
  protected readonly language = "python";
  protected readonly effects = EFFECTS;
  protected readonly environment = "os.environ";

  protected parser(strict: boolean): Parser {
    return strict ? STRICT : parser;
  }

  protected special(node: SyntaxNode): Meaning | undefined {
    switch (node.name) {
      case "VariableName":
        return this.source(node) === "__file__" ? { values: this.file } : undefined;
      case "String":
      case "FormatString":
        return this.string(node);
      case "DictionaryExpression":
        return this.dictionary(node);
      case "FunctionDefinition":
      case "LambdaExpression":
        return this.definition(node);
      case "ScopeStatement":
        for (const name of node.getChildren("VariableName")) this.scope.shared.add(this.source(name));
        return NOTHING;
      case "UpdateStatement":
        return this.update(node);
      case "ContinuedString":
        return { values: concatenated(childrenOf(node).map((part) => this.evaluate(part).values)) };
      case "ExpressionStatement":
        // A docstring is a comment.
        return node.firstChild?.name === "String" ? NOTHING : undefined;
      case "ImportStatement":
        return this.importStatement(node);
      case "AssignStatement":
        return this.assignment(node);
      case "WithStatement":
      case "ForStatement":
        return this.bindingList(node);
      default:
        return undefined;
    }
  }

  protected override property(owner: Meaning, key: string): Meaning {
    if (owner.name === "sys" && key === "executable") return { values: ["python"] };
    if (owner.name?.match(/^os(\.path)?$/) && key === "pardir") return { values: [".."] };
    if (key === "get" && owner.fields && !owner.fields.has(key)) {
      return {
        values: UNKNOWN,
        invoke: ([name = NOTHING, fallback], facts) =>
          anyOf(
            name.values.map(
              (one) => entryOf(owner, one, facts) ?? merged(fallback ?? NOTHING, NOTHING, facts),
            ),
            facts,
          ),
      };
    }
    if (key === "parents") return { values: folderOf(owner.values), name: "parents" };
    if (owner.name === "parents" && /^\d$/.test(key)) {
      return { values: Array.from({ length: Number(key) }).reduce(folderOf, owner.values) };
    }
    return super.property(owner, key);
  }

  /** `getattr(os, "system")` is `os.system`. */
  protected override call(node: SyntaxNode, callee: Meaning): Meaning {
    if (callee.name !== "getattr") return super.call(node, callee);
    const [owner = NOTHING, key = NOTHING] = this.argumentsOf(node);
    return this.property(owner, key.values[0] ?? "");
  }

  private string(node: SyntaxNode): Meaning {
    const [opening = "", prefix = "", quote = ""] = /^(\w*)("""|'''|"|')/.exec(this.source(node)) ?? [];
    const [from, to] = [node.from + opening.length, node.to - quote.length];
    if (node.name === "FormatString") {
      return this.template(node.getChildren("FormatReplacement"), from, to, (hole) => childrenOf(hole)[0]);
    }
    const content = this.source({ from, to });
    return { values: [/r/i.test(prefix) ? content : unescaped(content)] };
  }

  private assignment(node: SyntaxNode): Meaning {
    const children = childrenOf(node);
    const last = children.at(-1);
    const isSimple = last?.prevSibling?.name === "AssignOp" && node.getChildren(",").length === 0;
    const meaning = this.visit(last);
    for (const child of children.slice(0, -1)) {
      if (child.name === "VariableName") this.bind(this.source(child), isSimple ? meaning : NOTHING);
      else if (/^sys\.path\b/.test(this.source(child)))
        for (const { values } of itemsOf(meaning)) this.facts.searchModulesIn(values);
      else if (child.name === "MemberExpression") this.assignEntry(child, meaning);
      else this.visit(child);
    }
    return NOTHING;
  }

  /** `a += b` */
  private update(node: SyntaxNode): Meaning {
    const [target, , value] = childrenOf(node);
    const [before, added] = [this.visit(target), this.visit(value)];
    if (target?.name !== "VariableName") return NOTHING;
    const name = this.source(target);
    if (before.items) this.scope.replace(name, listOf([...before.items, ...itemsOf(added)]));
    else this.bind(name, { values: concatenated([before.values, added.values]) });
    return NOTHING;
  }

  private dictionary(node: SyntaxNode): Meaning {
    let fields = new Map<string, Meaning>();
    let key = "";
    for (const child of childrenOf(node).filter(({ name }) => name !== ":" && name !== "**")) {
      const meaning = this.visit(child);
      const mark = child.prevSibling?.name;
      if (mark === "**") fields = new Map(updated({ values: UNKNOWN, fields }, meaning, this.facts).fields);
      else if (child.nextSibling?.name === ":") key = meaning.values[0] ?? "";
      else fields.set(key, meaning);
    }
    return { values: UNKNOWN, fields };
  }

  private definition(node: SyntaxNode): Meaning {
    const parameters: Parameter[] = [];
    for (const child of childrenOf(node.getChild("ParamList"))) {
      const mark = child.prevSibling?.name;
      if (mark === "AssignOp")
        parameters.push({ name: "", ...parameters.pop(), fallback: this.visit(child) });
      else if (child.name === "VariableName")
        parameters.push({ name: this.source(child), isRest: mark === "*" });
    }
    const meaning = this.defineFunction(parameters, childrenOf(node).at(-1));
    const name = node.name === "FunctionDefinition" ? node.getChild("VariableName") : null;
    // A decorator may replace the function, and a method is no name of the file.
    const isPlain =
      node.parent?.name !== "DecoratedStatement" && node.parent?.parent?.name !== "ClassDefinition";
    if (name && isPlain) this.bind(this.source(name), { ...meaning, name: this.source(name) });
    return meaning;
  }

  /** `with a as b` and `for b in a` give a name a value too. */
  private bindingList(node: SyntaxNode): Meaning {
    let previous = NOTHING;
    let loopNames: string[] = [];
    let isTarget = node.name === "ForStatement";
    for (const child of childrenOf(node)) {
      const before = child.prevSibling?.name;
      if (child.name === "in") isTarget = false;
      if (child.name === "VariableName" && isTarget) loopNames.push(this.source(child));
      else if (child.name === "VariableName" && before === "as") this.bind(this.source(child), previous);
      else if (child.name !== "as") previous = this.visit(child);
      if (before !== "in") continue;
      const each = loopNames.length === 1 ? anyOf(itemsOf(previous), this.facts) : NOTHING;
      for (const name of loopNames) this.bind(name, each);
      loopNames = [];
    }
    return NOTHING;
  }

  private importStatement(node: SyntaxNode): Meaning {
    this.moveTo(node.from);
    const statement = this.source(node)
      .replace(/#.*|[\\()]/g, " ")
      .replace(/\s+/g, " ");
    const [, from, list = ""] = /^(?:from ?([\w. ]*?) ?)?\bimport\b(.*)$/s.exec(statement) ?? [];
    const module = from?.replaceAll(" ", "");
    const owner = module === undefined ? NOTHING : this.import(module);
    for (const entry of list.split(",")) {
      const [name = "", alias] = entry.trim().split(" as ");
      if (module === undefined) this.importWhole(name, alias);
      else if (name !== "*") {
        const inner = this.moduleAt(module.endsWith(".") ? module + name : `${module}.${name}`);
        this.bind(
          alias ?? name,
          owner.fields?.get(name) ?? { ...(inner ?? NOTHING), name: `${module}.${name}` },
        );
      } else if (/^(os|subprocess)$/.test(module)) {
        this.facts.blindSpot(`It imports every name of ${module}, so calls of them are missed.`);
      } else for (const [each, meaning] of [...(owner.fields ?? [])]) this.bind(each, meaning);
    }
    return NOTHING;
  }

  /** `import a.b` names `a`, through which `b` is reached. */
  private importWhole(specifier: string, alias: string | undefined): void {
    const module = this.import(specifier);
    const [top = "", ...rest] = specifier.split(".", 16);
    if (alias) this.bind(alias, module);
    else if (module.fields) {
      const within = (inner: Meaning, key: string): Meaning => ({
        values: UNKNOWN,
        fields: new Map([[key, inner]]),
      });
      const outermost = rest.reduceRight(within, module);
      this.scope.names.set(top, {
        ...updated(this.scope.get(top) ?? NOTHING, outermost, this.facts),
        name: top,
      });
    }
  }

  protected import(specifier: string): Meaning {
    const [top = ""] = specifier.split(".");
    const module = isKnown(specifier) ? this.moduleAt(specifier) : undefined;
    if (!isKnown(specifier))
      this.facts.blindSpot("It imports a module whose name is only known when it runs.");
    else if (!module && !isStandard(top)) {
      this.facts.blindSpot(`It loads the module ${top || specifier}, which is not in the package.`);
    }
    // A file that is named like a standard module may not be the one that loads, and must not hide its calls.
    return { ...(module && !isStandard(top) ? module : NOTHING), name: specifier };
  }

  private moduleAt(specifier: string): Meaning | undefined {
    const found = loadModule(specifier, this.folder, this.facts);
    return found && (found.path ? this.project.exportsOf(found.path, this.language) : NOTHING);
  }
}

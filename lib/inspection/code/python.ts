import type { Parser, SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/python";
import { foldersAbove } from "@/lib/core/files/file-set";
import { childrenOf, type Effects, type Meaning, NOTHING, ScriptReader, unescaped } from "./script-reader";
import { concatenated, either, folderOf, inPackage, isKnown, ROOT, UNKNOWN, wordSet } from "./values";

const STRICT = parser.configure({ strict: true });

const STANDARD_LIBRARY =
  wordSet(`__future__ abc argparse array ast asyncio atexit base64 binascii bisect builtins bz2
  calendar cmath cmd codecs collections colorsys concurrent configparser contextlib contextvars copy csv ctypes curses
  dataclasses datetime decimal difflib dis doctest email enum errno fcntl filecmp fileinput fnmatch fractions ftplib
  functools gc getopt getpass gettext glob graphlib grp gzip hashlib heapq hmac html http imaplib importlib inspect io
  ipaddress itertools json keyword linecache locale logging lzma marshal math mimetypes mmap msvcrt multiprocessing
  netrc numbers operator os pathlib pickle pkgutil platform plistlib posixpath pprint pty pwd queue random re resource
  runpy sched secrets select selectors shelve shlex shutil signal site smtplib socket socketserver sqlite3 ssl stat
  statistics string struct subprocess sys sysconfig tarfile tempfile termios textwrap threading time timeit token
  tokenize tomllib traceback tty types typing unicodedata unittest urllib uuid venv warnings weakref webbrowser winreg
  xml xmlrpc zipfile zlib zoneinfo`);

const EFFECTS: Effects = [
  [/^(os\.path\.join|pathlib\.(Pure)?Path)$|\.joinpath$/, "join"],
  [/^os\.path\.dirname$/, "parent"],
  [
    /^(str|os\.fspath|os\.path\.(abspath|realpath|normpath|expanduser)|urllib\.request\.Request|shlex\.(split|quote))$|\.(resolve|absolute|expanduser|as_posix|strip|rstrip)$/,
    "same",
  ],
  [/^pathlib\.Path\.home$/, "home"],
  [/^(os\.getcwd|pathlib\.Path\.cwd)$/, "project"],
  [/^(sys\.path\.(insert|append)|os\.chdir)$/, "enter"],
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
  [/^(open|os\.(remove|unlink|makedirs|mkdir)|shutil\.(rmtree|copy\w*|move))$/, "open"],
  [
    /^(os\.(exec|spawn|posix_spawn|startfile)\w*|asyncio\.create_subprocess_exec|(pickle|marshal)\.loads?|ctypes\.[\w.]*(DLL|LoadLibrary))$/,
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
      case "Number":
        return node.parent?.name === "Subscript" ? { values: [this.source(node)] } : NOTHING;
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
      case "ParamList":
      case "ForStatement":
        return this.bindingList(node);
      default:
        return undefined;
    }
  }

  protected override property(owner: Meaning, key: string): Meaning {
    if (owner.name === "sys" && key === "executable") return { values: ["python"] };
    if (key === "parents") return { values: folderOf(owner.values), name: "parents" };
    if (owner.name === "parents" && /^\d$/.test(key)) {
      return { values: Array.from({ length: Number(key) }).reduce(folderOf, owner.values) };
    }
    return super.property(owner, key);
  }

  /** `getattr(os, "system")` is `os.system`. */
  protected override call(node: SyntaxNode, callee: Meaning): Meaning {
    if (callee.name !== "getattr") return super.call(node, callee);
    const [owner = NOTHING, key = NOTHING] = childrenOf(node.getChild("ArgList")).map((child) =>
      this.visit(child),
    );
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
      else this.visit(child);
    }
    return NOTHING;
  }

  /** `with a as b`, `for b in a` and parameters give a name a value too. */
  private bindingList(node: SyntaxNode): Meaning {
    let previous = NOTHING;
    let loopNames: string[] = [];
    let isTarget = node.name === "ForStatement";
    for (const child of childrenOf(node)) {
      const before = child.prevSibling?.name;
      const isParameter = node.name === "ParamList" && before !== "AssignOp";
      if (child.name === "in") isTarget = false;
      if (child.name === "VariableName" && isTarget) loopNames.push(this.source(child));
      else if (child.name === "VariableName" && (isParameter || before === "as")) {
        this.bind(this.source(child), isParameter ? NOTHING : previous);
      } else if (child.name !== "as") previous = this.visit(child);
      if (before !== "in") continue;
      const values = loopNames.length === 1 && previous.items ? either(...previous.items) : UNKNOWN;
      for (const name of loopNames) this.bind(name, { values });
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
    if (module !== undefined) this.import(module);
    for (const entry of list.split(",")) {
      const [name = "", alias] = entry.trim().split(" as ");
      if (module === undefined) this.import(name);
      else this.loadModule(module.endsWith(".") ? module + name : `${module}.${name}`);
      if (name === "*" && /^(os|subprocess)$/.test(module ?? "")) {
        this.facts.blindSpot(`It imports every name of ${module}, so calls of them are missed.`);
      }
      const full = module === undefined ? name : `${module}.${name}`;
      if (alias || module !== undefined) this.bind(alias ?? name, { values: UNKNOWN, name: full });
    }
    return NOTHING;
  }

  protected import(specifier: string): Meaning {
    const [top = ""] = specifier.split(".");
    if (!isKnown(specifier))
      this.facts.blindSpot("It imports a module whose name is only known when it runs.");
    else if (!this.loadModule(specifier) && !STANDARD_LIBRARY.has(top)) {
      this.facts.blindSpot(`It loads the module ${top || specifier}, which is not in the package.`);
    }
    return { values: UNKNOWN, name: specifier };
  }

  /** Scripts often put a folder above them on the module path, so each of those is tried. */
  private loadModule(specifier: string): boolean {
    const { facts, folder } = this;
    const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
    const steps = specifier.slice(dots).split(".", 16).filter(Boolean);
    const isStandard = STANDARD_LIBRARY.has(steps[0] ?? "");
    const above = isStandard ? [] : [...foldersAbove(facts.path).map(inPackage), ...facts.folders];
    const bases = dots > 0 ? [folder + "/..".repeat(dots - 1)] : new Set([folder, ...above]);
    let isFound = false;
    for (const base of bases) {
      facts.spend(64 * (steps.length + 1));
      const stems = [
        ...(dots > 0 ? [base] : []),
        ...steps.map((_, index) => [base, ...steps.slice(0, index + 1)].join("/")),
      ];
      const paths = stems
        .flatMap((stem) => [`${stem}.py`, `${stem}/__init__.py`])
        .flatMap((one) => facts.locate(one));
      for (const path of paths) facts.load(path, { language: this.language });
      const isFolder = facts
        .candidates(stems.at(-1) ?? ROOT)
        .some((path) => facts.surroundings.tree.has(`${path}/`));
      isFound ||= paths.length > 0 || isFolder;
    }
    return isFound;
  }
}

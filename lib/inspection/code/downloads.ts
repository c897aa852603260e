// Programs that fetch code and run or install it, and whether they name one exact version.
import { type DataRecord, isRecord } from "@/lib/core/text/data-formats";
import type { Facts } from "./facts";
import { ROOT } from "./values";

const COMMIT = /[#@][0-9a-f]{40}\b/;
const NPM = /.@v?\d+\.\d+\.\d+([-+][\w.-]+)?$/;
const PYTHON = /(===?|@)v?\d[\w.!+-]*$/;
/** A tag can be moved, but one that spells a full version is the custom for pinning an image. */
const IMAGE = /@sha256:[0-9a-f]{64}$|:v?\d+\.\d+\.\d+[\w.-]*$/;

interface Fetcher {
  /** Matches the program and its subcommands. */
  readonly command: RegExp;
  readonly pinned: RegExp;
  /** Only the first operand is fetched; the rest are its arguments. */
  readonly runs?: true;
  /** Options whose value is fetched in place of the first operand. */
  readonly naming?: RegExp;
  /** Other options that take a value. */
  readonly valued?: RegExp;
}

const NPM_VALUED = /^(--(registry|prefix|cache|cwd|loglevel|workspace|filter|omit|call)|-[cCw])$/;
const PYTHON_VALUED =
  /^(--(python|with\S*|index\S*|extra-index-url|default-index|target|prefix|directory|project|constraint|find-links|env-file)|-[ptcif])$/;

const FETCHERS: readonly Fetcher[] = [
  {
    command: /^(npx|bunx|pnpx|(pnpm|yarn) dlx|npm (exec|x)|bun x)$/,
    pinned: NPM,
    runs: true,
    naming: /^(-p|--package)$/,
    valued: NPM_VALUED,
  },
  { command: /^(npm|pnpm|bun|yarn( global)?) (install|i|add)$/, pinned: NPM, valued: NPM_VALUED },
  {
    command: /^(uvx|uv tool run|pipx run)$/,
    pinned: PYTHON,
    runs: true,
    naming: /^--(from|spec)$/,
    valued: PYTHON_VALUED,
  },
  {
    command: /^((pip[\d.]*|pipx|uv pip|uv tool) install|(uv|poetry) add|uv --with)$/,
    pinned: PYTHON,
    valued: PYTHON_VALUED,
  },
  {
    command: /^(docker|podman|nerdctl)( container)? (run|pull|create)$/,
    pinned: IMAGE,
    runs: true,
    valued:
      /^(-[evpwuhlm]|--(env|env-file|volume|mount|publish|name|network|net|workdir|user|entrypoint|platform|pull|label|memory|cpus|add-host|cap-add|cap-drop|security-opt|hostname|gpus|device|restart|tmpfs))$/,
  },
  { command: /^go (run|install|get)$/, pinned: /@v\d+\.\d+\.\d+|^[^/]*$/, runs: true },
  {
    command: /^(cargo|gem) install$/,
    pinned: /[@:]\d+\.\d+\.\d+/,
    valued: /^(--(version|path|git|root)|-v)$/,
  },
  { command: /^(brew|apt|apt-get|dnf|yum|choco|winget) install$|^apk add$/, pinned: /=\d/ },
];

/** They install what a project's own files list, so they name nothing that could be pinned. */
const PROJECT_INSTALLERS = /^((uv|poetry|pipenv) sync|(poetry|pipenv|bundle) install)$/;

function fetcherOf(
  words: readonly string[],
): { fetcher: Fetcher; command: string; args: string[] } | undefined {
  const [program = "", ...rest] = words;
  // Plain switches may stand before the subcommand.
  const start = Math.max(
    rest.findIndex((word) => !word.startsWith("-")),
    0,
  );
  for (const length of [0, 1, 2]) {
    const command = [program, ...rest.slice(start, start + length)].join(" ");
    const fetcher = FETCHERS.find((one) => one.command.test(command));
    if (fetcher) return { fetcher, command, args: rest.slice(length === 0 ? 0 : start + length) };
  }
  return undefined;
}

function fetched(
  { runs, naming, valued }: Fetcher,
  args: readonly string[],
): { specs: string[]; rest: string[] } {
  // `--name=value` becomes `--name=` and `value`.
  const words = args.flatMap((word) => /^(--[\w-]+=)(.*)$/s.exec(word)?.slice(1) ?? word);
  const specs: string[] = [];
  let isNamed = false;
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? "";
    const option = word.replace(/=$/, "");
    if (!word.startsWith("-")) {
      if (!isNamed) specs.push(word);
      if (runs) return { specs, rest: words.slice(index) };
    } else if (naming?.test(option) || option === "--with") {
      isNamed ||= option !== "--with";
      specs.push(words[++index] ?? "");
    } else if (/^(-r|--requirement)$/.test(option) && !runs) specs.push(`-r ${words[++index]}`);
    else if (word.endsWith("=") || valued?.test(option)) index++;
  }
  return { specs, rest: [] };
}

/** Notes what a command downloads. Returns the command that it then runs, or undefined if it is no fetcher. */
export function noteDownloads(words: readonly string[], facts: Facts): string[] | undefined {
  const brings = (what: string) => facts.blindSpot(`What ${what} brings is not part of the package.`);
  const start = words.slice(0, 2).join(" ");
  if (PROJECT_INSTALLERS.test(start)) brings(start);
  const found = fetcherOf(words);
  if (!found) return undefined;
  const { fetcher, command, args } = found;
  const { specs, rest } = fetched(fetcher, args);
  const isOffline = args.some((word) => /^--(no-install|no|offline)$/.test(word));
  const hasVersion = /^(cargo|gem)/.test(command) && args.some((word) => /^(--version|-v)\b/.test(word));
  const remote = specs.filter((spec) => !/^[./]/.test(spec) && !spec.startsWith(ROOT));
  for (const spec of isOffline || hasVersion ? [] : remote) {
    if (!fetcher.pinned.test(spec) && !COMMIT.test(spec)) facts.add("unpinned", `${command} ${spec}`);
  }
  if (specs.length === 0 && !fetcher.runs && !args.some((word) => /^--(frozen|immutable)/.test(word))) {
    facts.add("unpinned", command);
  }
  brings([command, ...specs.slice(0, 3)].join(" "));
  return rest;
}

/** Dependencies of a package.json that allow more than one version. */
export function noteDependencies(manifest: DataRecord, facts: Facts): void {
  const lists = [manifest.dependencies, manifest.optionalDependencies].filter(isRecord);
  for (const [name, range] of lists.flatMap((list) => Object.entries(list))) {
    const spec = `${name}@${range}`;
    if (!NPM.test(spec) && !COMMIT.test(spec)) facts.add("unpinned", spec);
  }
}

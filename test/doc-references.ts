// Finds the links, files and scripts that the manual names and the repository does not have.
import { posix } from "node:path";
import { type MarkdownNode, nodesOf, parseMarkdown, textOf } from "./markdown";

export interface Repository {
  /** Relative to its root, with forward slashes. */
  readonly files: readonly string[];
  read(path: string): string;
}

const MANUAL = /^(README\.md|CONTRIBUTING\.md|docs\/.*\.md)$/;
const SOURCE = /\.(tsx?|mjs|ya?ml|conf|json)$|(^|\/)(Dockerfile|run)$/;
/** In these a path under docs/ may be a file of a made-up package, so only comments and `../` paths count. */
const TEST = /\.(test|spec)\.tsx?$|^(test|e2e)\//;
const GENERATED = /(^|\/)(golden|fixtures)\//;

/** Each broken reference, as `path:line: what is wrong`. */
export function brokenReferences(repository: Repository): string[] {
  const paths = new Set(repository.files.flatMap(withParents));
  const { scripts } = JSON.parse(repository.read("package.json"));
  const nodesIn = (page: string) => nodesOf(parseMarkdown(repository.read(page)));
  const pages = new Map(
    repository.files.filter((path) => MANUAL.test(path)).map((page) => [page, nodesIn(page)]),
  );

  function checkLink(from: string, url: string): string[] {
    if (/^[a-z]+:/.test(url)) return [];
    const [path = "", anchor] = decodeURIComponent(url).split("#");
    const target = path ? posix.join(posix.dirname(from), path).replace(/\/$/, "") : from;
    if (!paths.has(target)) return [`${url} does not exist`];
    if (anchor && !anchorsOf(pages.get(target) ?? []).has(anchor)) return [`${url} names no heading`];
    return [];
  }

  /** A word is taken for a path of the repository if it starts with a top folder, or is a TypeScript file. */
  function checkPath(word: string): string[] {
    // Capitals such as NAME, and patterns, stand for any name. The folder before them must still exist.
    const path = word.replace(/\/[^/]*([*{<…]|\b[A-Z]{2,}\b(?!\.md)).*$/, "").replace(/\/$/, "");
    const isFromRoot = word.includes("/") && paths.has(word.split("/")[0] ?? "");
    if (isFromRoot) return paths.has(path) ? [] : [`${word} does not exist`];
    if (!/^\w[\w./-]*\.tsx?$/.test(word)) return [];
    return repository.files.some((file) => `/${file}`.endsWith(`/${word}`)) ? [] : [`${word} does not exist`];
  }

  function checkScripts(code: string): string[] {
    return [...code.matchAll(/\bnpm run (?:-\S+ )*([a-z][\w:-]*)/g)].flatMap(([, name = ""]) =>
      name in scripts ? [] : [`package.json has no script ${name}`],
    );
  }

  function checkNode(page: string, node: MarkdownNode): string[] {
    if (node.url !== undefined) return checkLink(page, node.url);
    if (node.type === "code") return checkScripts(textOf(node));
    if (node.type !== "inlineCode") return [];
    return [...checkScripts(textOf(node)), ...textOf(node).split(/\s+/).flatMap(checkPath)];
  }

  function checkSource(path: string): string[] {
    return repository
      .read(path)
      .split("\n")
      .flatMap((line, index) => {
        if (TEST.test(path) && !/^\s*(\/\/|\/?\*)|(CHECKOUT, |dirname, |new URL\()"[./]*docs\//.test(line))
          return [];
        return [...line.matchAll(/(?<![\w-]\/|[\w.-])docs\/[\w/-]+\.md(#[\w-]+)?/g)]
          .flatMap(([page]) => checkLink(".", page))
          .map((problem) => `${path}:${index + 1}: ${problem}`);
      });
  }

  return [
    ...[...pages].flatMap(([page, nodes]) =>
      nodes.flatMap((node) =>
        checkNode(page, node).map((problem) => `${page}:${node.position?.start.line}: ${problem}`),
      ),
    ),
    ...repository.files.filter((path) => SOURCE.test(path) && !GENERATED.test(path)).flatMap(checkSource),
  ];
}

function withParents(path: string): string[] {
  return path.split("/").map((_, index, parts) => parts.slice(0, index + 1).join("/"));
}

/** The anchors that GitHub gives to a page's headings. A repeated heading gets a number. */
function anchorsOf(nodes: readonly MarkdownNode[]): Set<string> {
  const anchors = new Set<string>();
  for (const heading of nodes.filter(({ type }) => type === "heading")) {
    const slug = textOf(heading)
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-");
    let anchor = slug;
    for (let repeat = 1; anchors.has(anchor); repeat++) anchor = `${slug}-${repeat}`;
    anchors.add(anchor);
  }
  return anchors;
}

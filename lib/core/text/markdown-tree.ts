import type { Element, Root, RootContent } from "hast";
import rehypeSanitize from "rehype-sanitize";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import remarkRehype from "remark-rehype";
import { unified } from "unified";

/** The sanitiser's prefix, which keeps a package's ids apart from the page's. */
export const ID_PREFIX = "user-content-";

/** HTML is shown as the text that it is. Skills put instructions in tags and comments, and a model reads them. */
function htmlAsText(_: unknown, { value }: { value: string }): Element {
  return { type: "element", tagName: "samp", properties: {}, children: [{ type: "text", value }] };
}

const processor = unified()
  .use(remarkParse)
  .use(remarkGfm)
  .use(remarkRehype, { clobberPrefix: "", handlers: { html: htmlAsText } })
  .use(rehypeSanitize);

export function textOf(node: RootContent): string {
  if (node.type === "text") return node.value;
  return node.type === "element" ? node.children.map(textOf).join("") : "";
}

/** Gives headings the ids that GitHub does, and lowers them beneath the page's own. */
function placeHeadings(tree: Root): void {
  const seen = new Map<string, number>();
  for (const node of tree.children) {
    if (node.type !== "element" || !/^h\d$/.test(node.tagName)) continue;
    const words = textOf(node).toLowerCase();
    const slug = words.replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-");
    const repeats = seen.get(slug) ?? 0;
    seen.set(slug, repeats + 1);
    node.properties.id = `${ID_PREFIX}${slug}${repeats ? `-${repeats}` : ""}`;
    node.tagName = `h${Math.min(6, Number(node.tagName[1]) + 2)}`;
  }
}

/** Whoever renders the tree does so recursively, perhaps on a smaller stack. */
const MAX_DEPTH = 200;

/** Drops the source positions, which are most of a tree's size. False for a tree that is too deep. */
function trim(node: Root | RootContent, depth = 0): boolean {
  node.position = undefined;
  if (!("children" in node)) return true;
  return depth < MAX_DEPTH && node.children.every((child) => trim(child, depth + 1));
}

/** Sanitised. Undefined for text that is nested too deeply to parse. */
export function markdownTree(markdown: string): Root | undefined {
  try {
    const tree = processor.runSync(processor.parse(markdown));
    placeHeadings(tree);
    return trim(tree) ? tree : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

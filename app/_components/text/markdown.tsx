import type { Element, Root } from "hast";
import { type Components, toJsxRuntime } from "hast-util-to-jsx-runtime";
import { ImageOff } from "lucide-react";
import type { ComponentProps } from "react";
import { Fragment, jsx, jsxs } from "react/jsx-runtime";
import { filePath, rawFileUrl } from "@/app/_http/paths";
import type { Query } from "@/lib/api/url";
import { splitFrontmatter } from "@/lib/core/text/frontmatter";
import { ID_PREFIX, textOf } from "@/lib/core/text/markdown-tree";
import type { VersionRef } from "@/lib/services/packages/find";
import { highlighted, parsedMarkdown } from "@/lib/services/packages/shown-text";
import { runningHub } from "@/lib/services/platform/hub";
import type { CodePiece } from "@/lib/services/platform/tasks/highlight";
import { Link } from "../link";
import { Notice } from "../notice";
import { destinationOf } from "./destination";
import { hasImageName } from "./file-kinds";
import { Table, TaskMark } from "./markdown-elements";
import { NO_COLOURS, PlainNote } from "./plain-note";
import { Highlighted } from "./source-code";
import { VisibleText } from "./visible-text";

/** Bounds the size of the page. */
const MAX_CHARACTERS = 60_000;

interface MarkdownLocation {
  readonly version: VersionRef;
  readonly path: string;
  /** The target and form, where this is a harness's copy. */
  readonly query?: Query;
}

function componentsFor({ version, path, query }: MarkdownLocation): Partial<Components> {
  function Anchor({ href, children, id }: ComponentProps<"a">) {
    const to = destinationOf(href, path);
    switch (to.kind) {
      case "nowhere":
        return <span>{children}</span>;
      case "heading":
        return (
          <a id={id} href={`#${ID_PREFIX}${to.fragment}`}>
            {children}
          </a>
        );
      case "outside":
        return (
          <a href={to.url} rel="noreferrer nofollow ugc">
            {children}
          </a>
        );
      case "file": {
        const isLine = /^L\d/.test(to.fragment);
        const hash = to.fragment && `#${isLine ? "" : ID_PREFIX}${to.fragment}`;
        const view = isLine ? undefined : "rendered";
        return <Link href={filePath(version, to.path, { ...query, view }) + hash}>{children}</Link>;
      }
    }
  }

  function Picture({ src, alt = "" }: ComponentProps<"img">) {
    const to = destinationOf(typeof src === "string" ? src : undefined, path);
    if (to.kind === "file" && hasImageName(to.path)) {
      return <img src={rawFileUrl(version, to.path, query)} alt={alt} loading="lazy" />;
    }
    return (
      <span
        title={`Not loaded: ${src ?? "no address"}`}
        className="rounded border px-1.5 py-0.5 text-xs text-muted"
      >
        <ImageOff className="mr-1 inline size-3" />
        <span className="sr-only">Image not loaded: </span>
        {alt || "image"}
      </span>
    );
  }

  return { a: Anchor, img: Picture, table: Table, input: TaskMark };
}

function codeBlocksIn({ children }: Root | Element): Element[] {
  return children.flatMap((node) => {
    if (node.type !== "element") return [];
    return node.tagName === "pre" ? node : codeBlocksIn(node);
  });
}

function codeOf(block: Element): CodePiece {
  const [code] = block.children;
  const className = code?.type === "element" ? code.properties.className : undefined;
  return {
    text: textOf(block).replace(/\n$/, ""),
    language: String(className ?? "").replace("language-", ""),
  };
}

/** A package's Markdown file. It runs nothing and loads nothing from outside the package. */
export async function Markdown({ text, ...place }: MarkdownLocation & { text: string }) {
  const hub = runningHub();
  const { frontmatter, body } = splitFrontmatter(text);
  const tree = await parsedMarkdown(hub, body.slice(0, MAX_CHARACTERS));
  const rest = body.length > MAX_CHARACTERS && (
    <Notice title="This file is too long to render whole.">
      <Link className="link" href={filePath(place.version, place.path, place.query)}>
        Read its source
      </Link>
    </Notice>
  );
  if (!tree) {
    return (
      <>
        <PlainNote>
          This file took too long to format or is nested too deeply, so it is shown as plain text.
        </PlainNote>
        <div className="space-y-6 p-5 sm:p-8">
          <pre className="text-code whitespace-pre-wrap wrap-anywhere">
            <VisibleText text={text.slice(0, text.length - body.length + MAX_CHARACTERS)} />
          </pre>
          {rest}
        </div>
      </>
    );
  }

  const blocks = codeBlocksIn(tree);
  const head = frontmatter
    ? [{ text: frontmatter.trimEnd().slice(0, MAX_CHARACTERS), language: "yaml" }]
    : [];
  const { lines, late } = await highlighted(hub, [...blocks.map(codeOf), ...head]);
  const linesOf = new Map(blocks.map((block, index) => [block, lines[index]]));
  const pre = ({ node }: { node?: Element }) => (
    <pre>
      <Highlighted lines={node && linesOf.get(node)} />
    </pre>
  );
  const components = { ...componentsFor(place), pre };
  return (
    <>
      {late && <PlainNote>{NO_COLOURS}</PlainNote>}
      <div className="space-y-6 p-5 sm:p-8">
        {frontmatter && (
          <pre className="border-l-3 pl-4 text-code whitespace-pre-wrap">
            <Highlighted lines={lines.at(-1)} />
          </pre>
        )}
        <div className="markdown">
          {toJsxRuntime(tree, { Fragment, jsx, jsxs, passNode: true, components })}
        </div>
        {rest}
      </div>
    </>
  );
}

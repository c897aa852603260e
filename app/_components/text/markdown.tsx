import type { Element } from "hast";
import { type Components, toJsxRuntime } from "hast-util-to-jsx-runtime";
import { ImageOff } from "lucide-react";
import type { ComponentProps } from "react";
import { Fragment, jsx, jsxs } from "react/jsx-runtime";
import { filePath, rawFileUrl } from "@/app/_http/paths";
import type { Query } from "@/lib/api/url";
import { splitFrontmatter } from "@/lib/core/text/frontmatter";
import type { VersionRef } from "@/lib/services/packages/find";
import { Link } from "../link";
import { Notice } from "../notice";
import { destinationOf } from "./destination";
import { Table, TaskMark } from "./markdown-elements";
import { ID_PREFIX, markdownTree, textOf } from "./markdown-tree";
import { Highlighted } from "./source-code";

/** Parsing runs on the serving loop. */
const MAX_CHARACTERS = 60_000;
/** What the file route serves as an image. An SVG can hold script, and comes as text. */
const IMAGE = /\.(png|jpe?g|gif|webp)$/i;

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
    if (to.kind === "file" && IMAGE.test(to.path)) {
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

  return { a: Anchor, img: Picture, pre: CodeBlock, table: Table, input: TaskMark };
}

function CodeBlock({ node }: { node?: Element }) {
  const [code] = node?.children ?? [];
  if (code?.type !== "element") return null;
  const language = String(code.properties.className ?? "").replace("language-", "");
  return (
    <pre>
      <Highlighted text={textOf(code).replace(/\n$/, "")} language={language} />
    </pre>
  );
}

/** A package's Markdown file. It runs nothing and loads nothing from outside the package. */
export function Markdown({ text, ...place }: MarkdownLocation & { text: string }) {
  const { frontmatter, body } = splitFrontmatter(text);
  const tree = markdownTree(body.slice(0, MAX_CHARACTERS));
  return (
    <div className="space-y-6 p-5 sm:p-8">
      {frontmatter && (
        <pre className="border-l-3 pl-4 text-code whitespace-pre-wrap">
          <Highlighted text={frontmatter.trimEnd().slice(0, MAX_CHARACTERS)} language="yaml" />
        </pre>
      )}
      <div className="markdown">
        {tree &&
          toJsxRuntime(tree, { Fragment, jsx, jsxs, passNode: true, components: componentsFor(place) })}
      </div>
      {(!tree || body.length > MAX_CHARACTERS) && (
        <Notice title="This file is too long or too deeply nested to render whole.">
          <Link className="link" href={filePath(place.version, place.path, place.query)}>
            Read its source
          </Link>
        </Notice>
      )}
    </div>
  );
}

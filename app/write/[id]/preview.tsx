import { type Components, toJsxRuntime } from "hast-util-to-jsx-runtime";
import { useMemo } from "react";
import { Fragment, jsx, jsxs } from "react/jsx-runtime";
import { Notice } from "@/app/_components/notice";
import { destinationOf } from "@/app/_components/text/destination";
import { Table, TaskMark } from "@/app/_components/text/markdown-elements";
import { draftFileUrl } from "@/app/_http/paths";
import { splitFrontmatter } from "@/lib/core/text/frontmatter";
import { ID_PREFIX, markdownTree } from "@/lib/core/text/markdown-tree";

/** Parsing holds up the page. */
const MAX_CHARACTERS = 60_000;

interface Props {
  readonly draftId: string;
  readonly path: string;
  readonly text: string;
  readonly onOpen: (path: string) => void;
}

function componentsFor({ draftId, path, onOpen }: Props): Partial<Components> {
  return {
    table: Table,
    input: TaskMark,
    a({ href, children }) {
      const to = destinationOf(href, path);
      if (to.kind === "nowhere") return <span>{children}</span>;
      if (to.kind === "heading") return <a href={`#${ID_PREFIX}${to.fragment}`}>{children}</a>;
      if (to.kind === "outside") {
        return (
          <a href={to.url} target="_blank" rel="noreferrer nofollow ugc">
            {children}
          </a>
        );
      }
      return (
        <button type="button" className="link" onClick={() => onOpen(to.path)}>
          {children}
        </button>
      );
    },
    img({ src, alt = "" }) {
      const to = destinationOf(typeof src === "string" ? src : undefined, path);
      if (to.kind === "file" && !/\.svg$/i.test(to.path))
        return <img src={draftFileUrl(draftId, to.path)} alt={alt} />;
      return <span className="rounded border px-1.5 py-0.5 text-xs text-muted">Image not loaded: {alt}</span>;
    },
  };
}

/** Through the package page's sanitiser: it runs nothing, and loads nothing from outside the draft. */
export default function Preview(props: Props) {
  const { body } = splitFrontmatter(props.text);
  const tree = useMemo(() => markdownTree(body.slice(0, MAX_CHARACTERS)), [body]);
  return (
    <section aria-label="Preview" className="space-y-6 p-5 sm:p-8">
      <div className="markdown">
        {tree && toJsxRuntime(tree, { Fragment, jsx, jsxs, components: componentsFor(props) })}
      </div>
      {(!tree || body.length > MAX_CHARACTERS) && (
        <Notice title="This file is too long or too deeply nested to preview whole." />
      )}
    </section>
  );
}

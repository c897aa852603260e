import { ArrowLeft, ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { type Query, withQuery } from "@/lib/api/url";
import { ButtonLink } from "./button";
import { figure } from "./format";
import { Rows } from "./structure";

export const PAGE_SIZE = 50;

interface Props<Item> {
  readonly items: readonly Item[];
  /** The page's query, which the links keep. */
  readonly query: Query;
  /** The parameter that holds this list's position. Each list on a page has its own. */
  readonly name: string;
  readonly size?: number;
  readonly children: (item: Item) => ReactNode;
}

/** Of all the items, those that `PagedRows` shows for this query. */
export function shownOf<Item>({
  items,
  query,
  name,
  size = PAGE_SIZE,
}: Omit<Props<Item>, "children">): Item[] {
  const start = startOfPage(query[name], items.length, size);
  return items.slice(start, start + size);
}

/** A position from an old link may lie past the end, and then means the last page. */
export function startOfPage(asked: Query[string], total: number, size: number): number {
  const start = Math.min(Math.max(0, Number(asked) || 0), Math.max(0, total - 1));
  return Math.floor(start / size) * size;
}

/** `Rows` for a list that is cheap to read whole, but not to render. For one that a verb pages, see `Pager`. */
export function PagedRows<Item>({ items, query, name, size = PAGE_SIZE, children }: Props<Item>) {
  const start = startOfPage(query[name], items.length, size);
  const end = Math.min(start + size, items.length);
  const anchor = `list-${name}`;
  const from = (position: number) => `${withQuery("", { ...query, [name]: String(position) })}#${anchor}`;
  return (
    <div id={anchor} className="scroll-mt-20 space-y-3">
      <Rows>{items.slice(start, end).map((item) => children(item))}</Rows>
      {items.length > size && (
        <nav aria-label={`Pages of ${name}`} className="flex flex-wrap items-center gap-2">
          <p className="mr-auto basis-full text-sm text-muted sm:basis-auto">
            {figure(start + 1)} to {figure(end)} of {figure(items.length)}
          </p>
          {start > 0 && (
            <ButtonLink small href={from(start - size)}>
              <ArrowLeft /> Previous page
            </ButtonLink>
          )}
          {end < items.length && (
            <ButtonLink small href={from(end)}>
              Next page <ArrowRight />
            </ButtonLink>
          )}
        </nav>
      )}
    </div>
  );
}

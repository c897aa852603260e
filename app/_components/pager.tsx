import { ArrowRight } from "lucide-react";
import { type Query, withQuery } from "@/lib/api/url";
import { ButtonLink } from "./button";

/** Links through a list that a verb gives page by page. */
export function Pager({
  path,
  query,
  nextCursor,
}: {
  path: string;
  query: Query;
  nextCursor: string | null;
}) {
  if (!query.cursor && !nextCursor) return null;
  return (
    <nav aria-label="Pages" className="flex gap-2">
      {query.cursor && <ButtonLink href={withQuery(path, { ...query, cursor: null })}>First page</ButtonLink>}
      {nextCursor && (
        <ButtonLink className="ml-auto" href={withQuery(path, { ...query, cursor: nextCursor })}>
          Next page <ArrowRight />
        </ButtonLink>
      )}
    </nav>
  );
}

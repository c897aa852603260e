import { ArrowRight } from "lucide-react";
import { type Query, withQuery } from "@/lib/api/url";
import { ButtonLink } from "./button";

/** Links through a list that a verb gives page by page. */
export function Pager({
  path,
  query,
  name = "cursor",
  nextCursor,
}: {
  path: string;
  query: Query;
  /** The parameter of the cursor, where a page has a second list. */
  name?: string;
  nextCursor: string | null;
}) {
  if (!query[name] && !nextCursor) return null;
  return (
    <nav aria-label={name === "cursor" ? "Pages" : `Pages of ${name}`} className="flex gap-2">
      {query[name] && <ButtonLink href={withQuery(path, { ...query, [name]: null })}>First page</ButtonLink>}
      {nextCursor && (
        <ButtonLink className="ml-auto" href={withQuery(path, { ...query, [name]: nextCursor })}>
          Next page <ArrowRight />
        </ButtonLink>
      )}
    </nav>
  );
}

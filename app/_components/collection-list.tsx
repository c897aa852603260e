import type { Query } from "@/lib/api/url";
import type { CollectionSummary } from "@/lib/services/distribution/collections/record";
import { labelOf } from "@/lib/services/platform/labels";
import { collectionPath, connectPath } from "../_http/paths";
import { Badge } from "./badge";
import { ButtonLink } from "./button";
import { Link } from "./link";
import { VisibilityBadge } from "./package/badges";
import { PackageName } from "./package/package-list";
import { PagedRows } from "./paged-rows";
import { Row } from "./structure";

export const AUTOMATIC = "Each of the team's packages, at its newest approved version.";

export function CollectionList({
  collections,
  query,
}: {
  collections: readonly CollectionSummary[];
  query: Query;
}) {
  return (
    <PagedRows items={collections} query={query} name="collections">
      {(collection) => (
        <Row
          key={labelOf(collection)}
          end={
            <ButtonLink small href={connectPath(collection)} aria-label={`Connect to ${labelOf(collection)}`}>
              Connect
            </ButtonLink>
          }
        >
          <p className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
            <Link href={collectionPath(collection)} className="hover:text-accent">
              <PackageName team={collection.team} name={collection.name} />
            </Link>
            {collection.automatic && <Badge tone="info">Automatic</Badge>}
            {collection.visibility !== "team" && <VisibilityBadge visibility={collection.visibility} />}
          </p>
          <p className="text-sm text-muted empty:hidden">
            {collection.description || (collection.automatic && AUTOMATIC)}
          </p>
        </Row>
      )}
    </PagedRows>
  );
}

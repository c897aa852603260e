import { Badge } from "@/app/_components/badge";
import { Link } from "@/app/_components/link";
import { PagedRows } from "@/app/_components/paged-rows";
import { PostButton } from "@/app/_components/post-button";
import { Row } from "@/app/_components/structure";
import { versionPath } from "@/app/_http/paths";
import type { Query } from "@/lib/api/url";
import type { SourcePackage } from "@/lib/core/publishing/git-sources";
import type { SourceRecord } from "@/lib/services/intake/sources/find";
import { confirmOriginAction, markExamplesAction, unfollowAction } from "../actions";

/** In the order in which they are listed. */
const SYNC_RESULTS = {
  refused: { tone: "danger", label: "Refused" },
  submitted: { tone: "info", label: "New version" },
  withdrawn: { tone: "warn", label: "Withdrawn by the other hub" },
  removed: { tone: "warn", label: "Gone from the repository" },
  unchanged: { tone: "neutral", label: "Unchanged" },
} as const;

const rankOf = ({ outcome }: SourcePackage) => Object.keys(SYNC_RESULTS).indexOf(outcome);

function FixRefusal({
  source: { team, id },
  pkg: { name, refusal },
}: {
  source: SourceRecord;
  pkg: SourcePackage;
}) {
  if (refusal?.code === "origin_changed") {
    return (
      <PostButton action={confirmOriginAction.bind(null, { team, id }, name)}>
        It is the same package
      </PostButton>
    );
  }
  if (refusal?.code !== "secret_found") return null;
  const ids = (refusal.details.secrets as { id: string }[]).map((secret) => secret.id);
  return (
    <PostButton action={markExamplesAction.bind(null, { team, id }, ids)}>These are only examples</PostButton>
  );
}

export function FoundPackages({ source, query }: { source: SourceRecord; query: Query }) {
  return (
    <PagedRows
      items={source.packages.toSorted((a, b) => rankOf(a) - rankOf(b))}
      query={query}
      name="packages"
    >
      {(pkg) => {
        const { name, root, version, outcome, refusal } = pkg;
        return (
          <Row
            key={name}
            end={
              <>
                <Badge tone={SYNC_RESULTS[outcome].tone}>{SYNC_RESULTS[outcome].label}</Badge>
                {source.may.manage && outcome !== "removed" && (
                  <PostButton
                    action={unfollowAction.bind(null, { team: source.team, id: source.id }, name)}
                    variant="quiet"
                    aria-label={`Stop following ${name}`}
                  >
                    Stop following
                  </PostButton>
                )}
              </>
            }
          >
            <p className="font-mono text-sm">
              {version ? (
                <Link className="link" href={versionPath({ team: source.team, name, version })}>
                  {name}@{version}
                </Link>
              ) : (
                name
              )}{" "}
              {root !== "." && <span className="ml-1 text-xs text-muted">{root}</span>}
            </p>
            {(outcome === "removed" || outcome === "withdrawn") && version && (
              <p className="text-sm text-muted">
                Its approved versions are delivered until a reviewer yanks or recalls them.
              </p>
            )}
            {refusal && <p className="text-sm">{refusal.message}</p>}
            {source.may.manage && <FixRefusal source={source} pkg={pkg} />}
          </Row>
        );
      }}
    </PagedRows>
  );
}

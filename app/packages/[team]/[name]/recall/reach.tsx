import { CircleCheck, Clock } from "lucide-react";
import { Badge } from "@/app/_components/badge";
import { counted } from "@/app/_components/format";
import { Notice } from "@/app/_components/notice";
import { titleOf } from "@/app/_components/package/targets";
import { Pager } from "@/app/_components/pager";
import { EmptyNote, Row, Rows, Section } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import type { Query } from "@/lib/api/url";
import { groupBy } from "@/lib/core/lists";
import type { RecallReach } from "@/lib/services/distribution/recall/reach";
import { labelOf } from "@/lib/services/platform/labels";

type Fetcher = RecallReach["items"][number];

function FetcherRow({ fetcher }: { fetcher: Fetcher }) {
  const { owner, credentialName, collection, target, versions, pulls, lastPulledAt, fetchedSinceAt } =
    fetcher;
  const source = fetcher.byClient ? "with the skillcrib client" : `from ${labelOf(collection)}`;
  const since = fetchedSinceAt ? (
    <Badge tone="good" icon={CircleCheck}>
      Fetched again <Time at={fetchedSinceAt} />
    </Badge>
  ) : (
    <Badge tone="danger" icon={Clock}>
      Has not fetched since
    </Badge>
  );
  return (
    <Row end={since}>
      <p className="text-sm font-medium">
        {owner?.name ?? "People who are not signed in"}
        {credentialName && <span className="font-normal text-muted">, with “{credentialName}”</span>}
      </p>
      <p className="text-sm text-muted">
        {versions.join(", ")} for {titleOf(target)} {source} · {counted(pulls, "pull")}
        {lastPulledAt && ", the last "}
        {lastPulledAt && <Time at={lastPulledAt} />}
      </p>
    </Row>
  );
}

export function Reach({ reach, path, query }: { reach: RecallReach; path: string; query: Query }) {
  const { versions, fetched, fetchedSince, items, nextCursor } = reach;
  return (
    <Section id="reach" title="Who fetched what was recalled">
      {[...groupBy(versions, ({ reason }) => reason)].map(([reason, group]) => (
        <Notice
          key={reason}
          role="status"
          tone="neutral"
          title={`Recalled: ${group.map(({ version }) => version).join(", ")}`}
        >
          {reason}
        </Notice>
      ))}
      {fetched > 0 ? (
        <>
          <p className="text-sm">
            {fetchedSince} of {fetched} fetched again since. Each row is one key or token, collection and
            route.
          </p>
          <Rows>
            {items.map((fetcher) => (
              <FetcherRow
                key={`${fetcher.credential} ${labelOf(fetcher.collection)} ${fetcher.target} ${fetcher.byClient}`}
                fetcher={fetcher}
              />
            ))}
          </Rows>
          <Pager path={path} query={query} nextCursor={nextCursor} />
        </>
      ) : (
        <EmptyNote>No pull was recorded by the client, or from a collection that you can read.</EmptyNote>
      )}
    </Section>
  );
}

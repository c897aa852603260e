import { Inbox as InboxIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/app/_components/badge";
import { Link } from "@/app/_components/link";
import { StateBadge } from "@/app/_components/package/badges";
import { LINKED_ROW, PackageName, ROW_LINK } from "@/app/_components/package/package-list";
import { PagedRows } from "@/app/_components/paged-rows";
import { missingForApproval } from "@/app/_components/policy/shortfall";
import { Disclosure, EmptyState, Page, Rows, Section } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import { load, type PageProps, queryOf } from "@/app/_http/page";
import { type QueueItem, QueueRow } from "@/app/review/queue-row";
import { type Query, withQuery } from "@/lib/api/url";
import { groupBy } from "@/lib/core/lists";
import { getInbox } from "@/lib/services/notifications/inbox";
import type { VersionRef } from "@/lib/services/packages/find";
import { reviewPath } from "../_http/paths";
import { Notices } from "./notices";

export const metadata = { title: "Inbox" };

interface RowProps {
  readonly version: VersionRef;
  readonly query?: Query;
  readonly badge: ReactNode;
  readonly children: ReactNode;
}

function VersionRow({ version, query, badge, children }: RowProps) {
  return (
    <li className={LINKED_ROW}>
      <p className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
        <Link href={withQuery(reviewPath(version), query)} className={ROW_LINK}>
          <PackageName {...version} /> <code className="text-xs text-muted">{version.version}</code>
        </Link>
        {badge}
      </p>
      <p className="line-clamp-3 max-w-3xl text-sm text-muted">{children}</p>
    </li>
  );
}

const MOST_APART = 3;

/** The versions that were submitted together. Many of them are folded into one row. */
function UploadRows({ items }: { items: readonly QueueItem[] }) {
  const rows = items.map((item) => <QueueRow key={reviewPath(item)} item={item} />);
  const [first] = items;
  if (!first || items.length <= MOST_APART) return rows;
  return (
    <li className="px-4 py-2">
      <Disclosure summary={`${first.submittedBy.name} submitted ${items.length} versions to ${first.team}`}>
        <Rows>{rows}</Rows>
      </Disclosure>
    </li>
  );
}

export default async function Inbox(props: PageProps) {
  const query = await queryOf(props);
  const { toReview, toEndorse, submitted, noticeGroups: notices } = await load("/inbox", getInbox);
  const unread = notices.filter((notice) => notice.unread);
  const earlier = notices.filter((notice) => !notice.unread);
  const uploads = groupBy(
    toReview,
    (item) => `${item.team} ${item.submittedBy.id} ${Number(item.submittedAt)}`,
  );
  const isEmpty = [toReview, toEndorse, submitted, notices].every((list) => list.length === 0);
  return (
    <Page
      title="Inbox"
      lead="What waits for you, and what happened to your versions and the packages that you follow."
    >
      {isEmpty && (
        <EmptyState icon={InboxIcon} title="Nothing waits for you">
          Verdicts, comments, feedback and new releases of what you follow appear here.
        </EmptyState>
      )}
      {unread.length > 0 && <Notices notices={unread} />}
      {toReview.length > 0 && (
        <Section title="To review" count={toReview.length}>
          <Rows>
            {[...uploads].map(([key, items]) => (
              <UploadRows key={key} items={items} />
            ))}
          </Rows>
        </Section>
      )}
      {toEndorse.length > 0 && (
        <Section
          title="To approve for your team"
          count={toEndorse.length}
          lead="Their own teams approved these, but your team's policy asks for more."
        >
          <PagedRows items={toEndorse} query={query} name="endorsements">
            {(item) => (
              <VersionRow
                key={`${item.forTeam} ${reviewPath(item)}`}
                version={item}
                query={{ for: item.forTeam, since: "start" }}
                badge={<Badge tone="info">For {item.forTeam}</Badge>}
              >
                Wanted by {item.collections.join(", ")}. {missingForApproval(item.shortfall).join(" ")}
              </VersionRow>
            )}
          </PagedRows>
        </Section>
      )}
      {submitted.length > 0 && (
        <Section title="Your submissions" count={submitted.length}>
          <Rows>
            {submitted.map((item) => (
              <VersionRow key={reviewPath(item)} version={item} badge={<StateBadge state={item.state} />}>
                Submitted <Time at={item.submittedAt} />. {item.stateReason}
              </VersionRow>
            ))}
          </Rows>
        </Section>
      )}
      {earlier.length > 0 && <Notices notices={earlier} />}
    </Page>
  );
}

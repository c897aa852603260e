import { Badge } from "@/app/_components/badge";
import { Link } from "@/app/_components/link";
import { RunsBadge } from "@/app/_components/package/badges";
import { ComponentCounts } from "@/app/_components/package/components";
import { LINKED_ROW, PackageName, ROW_LINK } from "@/app/_components/package/package-list";
import { Time } from "@/app/_components/time";
import type { listReviewQueue } from "@/lib/services/review/queue";
import { reviewPath } from "../_http/paths";

export type QueueItem = Awaited<ReturnType<typeof listReviewQueue>>["items"][number];

/** With `selectable`, the row has a checkbox for `approveTextOnlyAction`. */
export function QueueRow({ item, selectable }: { item: QueueItem; selectable?: boolean }) {
  const { team, name, version, digest } = item;
  return (
    <li className={LINKED_ROW}>
      <p className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
        {selectable && (
          <label className="relative z-10 -m-2 flex p-2">
            <input
              type="checkbox"
              name="version"
              value={`${team} ${name} ${version} ${digest}`}
              aria-label={`Select ${team}/${name} ${version}`}
              className="size-4"
            />
          </label>
        )}
        <Link href={reviewPath(item)} className={ROW_LINK}>
          <PackageName team={team} name={name} /> <code className="text-xs text-muted">{version}</code>
        </Link>
        <Badge tone={item.isNew ? "info" : "neutral"}>{item.isNew ? "New package" : "Update"}</Badge>
        {item.approvedByMe && <Badge tone="good">You approved</Badge>}
      </p>
      {item.description && <p className="line-clamp-2 max-w-3xl text-sm text-muted">{item.description}</p>}
      <p className="flex flex-wrap items-center gap-x-3 gap-y-1 pt-0.5">
        <ComponentCounts counts={item.componentCounts} />
        <RunsBadge count={item.runCount} />
        {item.textOnly && <Badge>Text only</Badge>}
        <span className="ml-auto text-xs text-muted">
          Submitted by {item.submittedBy.name}
          {item.isMine && " (yours)"} <Time at={item.submittedAt} />
        </span>
      </p>
    </li>
  );
}

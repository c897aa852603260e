import { Badge } from "@/app/_components/badge";
import { counted } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { RunsBadge } from "@/app/_components/package/badges";
import { ComponentCounts } from "@/app/_components/package/components";
import { LINKED_ROW, PackageName, ROW_LINK } from "@/app/_components/package/package-list";
import { VisibleText } from "@/app/_components/text/visible-text";
import { Time } from "@/app/_components/time";
import { licensesInWords } from "@/lib/api/review-words";
import type { listReviewQueue } from "@/lib/services/review/queue";
import { reviewPath } from "../_http/paths";

export type QueueItem = Awaited<ReturnType<typeof listReviewQueue>>["items"][number];

const WARNINGS_SHOWN = 5;

function Warnings({ warnings }: Pick<QueueItem, "warnings">) {
  return (
    <ul aria-label="Warnings" className="max-w-3xl space-y-1 border-l-2 border-warn pl-3 text-sm">
      {warnings.slice(0, WARNINGS_SHOWN).map(({ id, path, line, message }) => (
        <li key={id}>
          <code className="text-xs text-muted">
            <VisibleText text={`${path}:${line}`} />
          </code>{" "}
          <VisibleText text={message} />
        </li>
      ))}
      {warnings.length > WARNINGS_SHOWN && <li>Its review has {warnings.length - WARNINGS_SHOWN} more.</li>}
    </ul>
  );
}

/** With `selectable`, the row has a checkbox for `approveTextOnlyAction`. */
export function QueueRow({ item, selectable }: { item: QueueItem; selectable?: boolean }) {
  const { team, name, version, digest, warnings, objections, licenses, shortfall } = item;
  return (
    <li className={LINKED_ROW}>
      <p className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
        {selectable && (
          <label className="relative z-10 -m-2 flex p-2">
            <input
              type="checkbox"
              // "Select all" passes over a version with warnings.
              name={warnings.length > 0 ? "versionWithWarnings" : "version"}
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
        {item.ready && <Badge tone="info">Has enough approvals: approve it to release it</Badge>}
        {objections > 0 && <Badge tone="warn">{counted(objections, "objection")} to read</Badge>}
        {warnings.length > 0 && <Badge tone="warn">{counted(warnings.length, "warning")}</Badge>}
        {shortfall.forbiddenLicenses.length > 0 && <Badge tone="danger">Licence not allowed</Badge>}
      </p>
      {item.description && <p className="line-clamp-2 max-w-3xl text-sm text-muted">{item.description}</p>}
      {warnings.length > 0 && <Warnings warnings={warnings} />}
      <p className="flex flex-wrap items-center gap-x-3 gap-y-1 pt-0.5">
        <ComponentCounts counts={item.componentCounts} />
        <RunsBadge count={item.runCount} />
        {item.textOnly && <Badge>Text only</Badge>}
        {licenses.length > 0 && (
          <span className="text-xs text-muted">
            <VisibleText text={`Licence: ${licensesInWords(licenses)}`} />
          </span>
        )}
        <span className="ml-auto text-xs text-muted">
          Submitted by {item.submittedBy.name}
          {item.isMine && " (yours)"} <Time at={item.submittedAt} />
        </span>
      </p>
    </li>
  );
}

import { CircleAlert, CircleCheck, CircleDashed } from "lucide-react";
import type { ReactNode } from "react";
import { counted } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { OverrideBadge } from "@/app/_components/package/badges";
import { missingForApproval } from "@/app/_components/policy/shortfall";
import { Time } from "@/app/_components/time";
import { allows } from "@/lib/core/publishing/version-states";
import type { ReviewPage } from "./read-review";

const MARKS = {
  done: <CircleCheck className="mt-0.5 size-4 shrink-0 text-accent" />,
  open: <CircleDashed className="mt-0.5 size-4 shrink-0 text-muted" />,
  warning: <CircleAlert className="mt-0.5 size-4 shrink-0 text-warn" />,
};

function StatusLine({ mark, children }: { mark: keyof typeof MARKS; children: ReactNode }) {
  return (
    <li className="flex gap-2">
      {MARKS[mark]}
      <span className="min-w-0">{children}</span>
    </li>
  );
}

/** Who has approved, what the policy still asks for, and what is left open. */
export function ApprovalStatus({ page: { review, ref } }: { page: ReviewPage }) {
  const { approvals, shortfall, policy, findings, threads } = review;
  const undecided = allows(review.state, "approve");
  const openFindings = findings.filter(({ accepted, severity }) => !accepted && severity !== "info").length;
  const openThreads = threads.filter(({ resolved, objection }) => !resolved && !objection).length;
  return (
    <ul aria-label="Approval status" className="space-y-1.5 text-sm">
      {approvals.map(({ team, reviewer, standing, override, createdAt, lapsed }) => (
        <StatusLine key={`${team} ${reviewer.id}`} mark={lapsed ? "warning" : "done"}>
          {reviewer.name} approved for {team} as {standing} <Time at={createdAt} />.{" "}
          {lapsed && "They are no longer allowed to approve it, so this approval does not count."}
          {override && !lapsed && (
            <>
              <OverrideBadge /> {override}
            </>
          )}
        </StatusLine>
      ))}
      {undecided &&
        shortfall &&
        missingForApproval(shortfall).map((lack) => (
          <StatusLine key={lack} mark="open">
            {lack}
          </StatusLine>
        ))}
      {undecided && shortfall?.met && (
        <StatusLine mark="open">It meets the policy as it now stands. Approving releases it.</StatusLine>
      )}
      {openFindings > 0 && (
        <StatusLine mark="warning">
          {counted(openFindings, "warning or error", "warnings or errors")} not accepted.
        </StatusLine>
      )}
      {openThreads > 0 && (
        <StatusLine mark="warning">{counted(openThreads, "thread")} not resolved.</StatusLine>
      )}
      {policy && (
        <li>
          <Link className="link" href={`/teams/${ref.team}/policy`}>
            The policy of {ref.team}
          </Link>
        </li>
      )}
    </ul>
  );
}

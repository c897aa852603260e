import { ButtonLink } from "@/app/_components/button";
import { counted } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { reviewPath } from "@/app/_http/paths";
import { type Query, withQuery } from "@/lib/api/url";
import type { ReviewPage } from "./read-review";

/** What the page compares with, and the other choices. */
export function Baseline({ page: { review, ref, sinceLook }, query }: { page: ReviewPage; query: Query }) {
  const { from, lastLook, lastApproved, supersededBy } = review;
  const newer = supersededBy ?? review.newer;
  const restrictionsLost = review.behaviour.removedRestraints.length;
  const choices = [
    ...(lastLook
      ? [{ since: "look", base: lastLook, label: `Since you last reviewed it, ${lastLook}` }]
      : []),
    ...(lastApproved
      ? [{ since: "approved", base: lastApproved, label: `Since approved ${lastApproved}` }]
      : []),
    { since: "start", base: null, label: "Everything" },
  ];
  const toNewer = newer && (
    <ButtonLink small href={reviewPath({ ...ref, version: newer })}>
      Open {newer}
    </ButtonLink>
  );
  return (
    <>
      {supersededBy ? (
        <Notice tone="warn" title={`Version ${supersededBy} has superseded this one.`} action={toNewer}>
          This one has left the review queue. It can still be approved on purpose.
        </Notice>
      ) : (
        newer && <Notice title={`Version ${newer} was submitted after this one.`} action={toNewer} />
      )}
      {choices.length > 1 && (
        <div className="space-y-2">
          <nav aria-label="Show changes" className="flex flex-wrap gap-1.5">
            {choices.map(({ since, base, label }) => (
              <Link
                key={since}
                className="pill"
                aria-current={base === from ? "true" : undefined}
                href={withQuery(reviewPath(ref), { ...query, since })}
              >
                {label}
              </Link>
            ))}
          </nav>
          {sinceLook && (
            <p className="text-sm text-muted">
              {lastLook} is not approved, so your decision also covers what was already in it.{" "}
              {restrictionsLost > 0 && (
                <strong className="text-danger">
                  This version removes or changes {counted(restrictionsLost, "restriction")} of {lastApproved}
                  .
                </strong>
              )}
            </p>
          )}
        </div>
      )}
    </>
  );
}

"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";
import { Notice } from "../_components/notice";
import { isTemporary, type Problem } from "../_http/call-api";

const NOT_ALONE = "Someone else has joined this hub, so the version needs a review. Submit it for one.";

function titleOf(problem: Problem): string {
  if (problem.code === "no_answer") return "This may not have been sent";
  return isTemporary(problem) ? "Not sent yet" : "This cannot be published as it is";
}

/** Why a submission did not go through. */
export function ProblemNotice({ problem }: { problem: Problem }) {
  const router = useRouter();
  const needsReview = problem.code === "review_required";
  // The page then stops offering to approve.
  useEffect(() => {
    if (needsReview) router.refresh();
  }, [needsReview, router]);
  return (
    <Notice tone="danger" role="alert" title={titleOf(problem)}>
      {needsReview ? NOT_ALONE : problem.detail}
    </Notice>
  );
}

import type { ReactNode } from "react";
import type { VersionState } from "@/lib/core/publishing/version-states";
import type { VersionRecord } from "@/lib/services/packages/read";
import type { Tone } from "../badge";
import { Notice } from "../notice";
import { Time } from "../time";

const EFFECTS: Record<VersionState, { tone: Tone; title: string }> = {
  pending: { tone: "warn", title: "This version is waiting for review. No harness receives it yet." },
  approved: { tone: "good", title: "This version is approved." },
  changes_requested: {
    tone: "warn",
    title: "A reviewer asked for changes. No harness receives this version.",
  },
  purged: { tone: "danger", title: "This version was purged. Its files are erased." },
  rejected: { tone: "danger", title: "This version was rejected. No harness receives it." },
  withdrawn: { tone: "neutral", title: "Its author withdrew this version. No harness receives it." },
  yanked: {
    tone: "neutral",
    title: "This version was yanked. Only a pin or a tag that names it still receives it.",
  },
  revoked: { tone: "danger", title: "This version was revoked. No harness receives it." },
};

/** What a version's state means, who decided it and why. */
export function StateNotice({ version, action }: { version: VersionRecord; action?: ReactNode }) {
  const { state, stateChangedBy, stateChangedAt, stateReason, supersededBy } = version;
  const reason =
    state === "approved" ? version.override && `Admin override: ${version.override}` : stateReason;
  if (supersededBy) {
    return (
      <Notice tone="neutral" title={`Version ${supersededBy} has superseded this one.`} action={action}>
        This one has left the review queue, and no harness receives it.
      </Notice>
    );
  }
  return (
    <Notice {...EFFECTS[state]} action={action}>
      {state !== "pending" && stateChangedAt && (
        <>
          {reason && <p className="whitespace-pre-wrap">{reason}</p>}
          <p className="text-muted">
            Decided by {stateChangedBy?.name ?? "the hub"} <Time at={stateChangedAt} />
          </p>
        </>
      )}
    </Notice>
  );
}

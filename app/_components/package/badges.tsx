import {
  Archive,
  Ban,
  Building2,
  CircleCheck,
  CircleDashed,
  CircleSlash,
  CircleX,
  Clock,
  Eraser,
  Globe,
  Lock,
  PencilLine,
  Repeat2,
  Terminal,
  Undo2,
  UserRoundCheck,
  Zap,
} from "lucide-react";
import { ONLY_PERSON_REASON } from "@/lib/core/access/only-person";
import type { Visibility } from "@/lib/core/access/permissions";
import type { Verdict } from "@/lib/core/analysis/report";
import type { VersionState } from "@/lib/core/publishing/version-states";
import { Badge, type BadgeLook } from "../badge";
import { capitalised, counted } from "../format";

const STATES: Record<VersionState, BadgeLook & { label: string }> = {
  pending: { label: "Waiting for review", tone: "warn", icon: Clock },
  approved: { label: "Approved", tone: "good", icon: CircleCheck },
  changes_requested: { label: "Changes requested", tone: "warn", icon: PencilLine },
  purged: { label: "Purged", tone: "danger", icon: Eraser },
  rejected: { label: "Rejected", tone: "danger", icon: CircleX },
  withdrawn: { label: "Withdrawn", tone: "neutral", icon: Undo2 },
  yanked: { label: "Yanked", tone: "neutral", icon: Archive },
  revoked: { label: "Revoked", tone: "danger", icon: Ban },
};

export const VERDICTS: Record<Verdict, BadgeLook & { meaning: string }> = {
  native: { tone: "good", icon: CircleCheck, meaning: "Loads as written." },
  adapted: {
    tone: "info",
    icon: Repeat2,
    meaning: "Converted to this harness's format, with the same meaning.",
  },
  partial: {
    tone: "warn",
    icon: CircleDashed,
    meaning: "Some behaviour is lost, or is kept only as guidance.",
  },
  unsupported: { tone: "neutral", icon: CircleSlash, meaning: "This harness cannot load any part of it." },
};

export const AUDIENCES: Record<Visibility, BadgeLook & { label: string; meaning: string }> = {
  team: { label: "Team only", icon: Lock, meaning: "The team's members." },
  hub: { label: "Whole hub", icon: Building2, meaning: "Everyone with an account here." },
  public: { label: "Public", icon: Globe, meaning: "Anyone who can reach this hub." },
};

export function StateBadge({ state, supersededBy }: { state: VersionState; supersededBy?: string | null }) {
  if (supersededBy) return <Badge icon={Archive}>Superseded by {supersededBy}</Badge>;
  return <Badge {...STATES[state]}>{STATES[state].label}</Badge>;
}

export function VerdictBadge({ verdict }: { verdict: Verdict }) {
  return <Badge {...VERDICTS[verdict]}>{capitalised(verdict)}</Badge>;
}

export function VisibilityBadge({ visibility }: { visibility: Visibility }) {
  return <Badge {...AUDIENCES[visibility]}>{AUDIENCES[visibility].label}</Badge>;
}

export function OverrideBadge() {
  return (
    <Badge tone="warn" icon={UserRoundCheck}>
      Admin override
    </Badge>
  );
}

/** Says where a version was approved without a second person. It belongs wherever a version is named. */
export function ApprovalMarks({ version }: { version: { override: string | null; fastLane: boolean } }) {
  if (version.override === ONLY_PERSON_REASON)
    return <Badge icon={UserRoundCheck}>Approved by its author</Badge>;
  if (version.override) return <OverrideBadge />;
  return version.fastLane && <Badge icon={Zap}>Fast lane, not reviewed</Badge>;
}

export function WithheldBadge() {
  return (
    <Badge tone="danger" icon={Lock}>
      Withheld
    </Badge>
  );
}

/** Says nothing where the count is 0: the hub never calls a package safe. */
export function RunsBadge({ count }: { count: number | null }) {
  if (!count) return null;
  return (
    <Badge tone="warn" icon={Terminal}>
      Runs code or grants access in {counted(count, "place")}
    </Badge>
  );
}

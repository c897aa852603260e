import { CircleAlert, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Finding } from "@/lib/core/analysis/report";
import { Badge, type BadgeLook } from "../badge";
import { capitalised, counted } from "../format";
import { Notice } from "../notice";
import { VisibleText } from "../text/visible-text";
import { FileLocation, type InVersion } from "./file-location";
import { LongList } from "./long-list";

const SEVERITIES: Record<Finding["severity"], BadgeLook & { rank: number }> = {
  error: { rank: 0, tone: "danger", icon: CircleAlert },
  warning: { rank: 1, tone: "warn", icon: TriangleAlert },
  info: { rank: 2, tone: "info", icon: Info },
};

export function Fix({ children }: { children: string | undefined }) {
  if (!children) return null;
  return (
    <span className="block text-sm text-muted">
      <span className="font-medium text-ink">Fix:</span> {children}
    </span>
  );
}

/** An outside scanner can report thousands. */
const MOST_SHOWN = 200;

interface Props<Listed> extends InVersion {
  readonly findings: readonly Listed[];
  /** What stands beneath a finding, such as its acceptance. */
  readonly beneath?: (finding: Listed) => ReactNode;
}

export function FindingList<Listed extends Finding & { id?: string }>({
  findings,
  version,
  beneath,
}: Props<Listed>) {
  const worstFirst = findings.toSorted((a, b) => SEVERITIES[a.severity].rank - SEVERITIES[b.severity].rank);
  const left = findings.length - MOST_SHOWN;
  return (
    <>
      <LongList>
        {worstFirst.slice(0, MOST_SHOWN).map((finding, index) => (
          <li key={finding.id ?? index} className="space-y-1 px-4 py-3 text-sm">
            <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
              <Badge {...SEVERITIES[finding.severity]}>{capitalised(finding.severity)}</Badge>
              <code className="mr-auto text-xs text-muted">{finding.code}</code>
              <FileLocation version={version} path={finding.path} line={finding.line} />
            </p>
            <p>
              <VisibleText text={finding.message} />
            </p>
            <Fix>{finding.fix}</Fix>
            {beneath?.(finding)}
          </li>
        ))}
      </LongList>
      {left > 0 && (
        <Notice
          tone="warn"
          title={`${counted(left, "more finding")} of the same or a lower severity did not fit. The API lists all.`}
        />
      )}
    </>
  );
}

import { CircleCheck, CircleHelp, CircleX } from "lucide-react";
import { Badge, type BadgeLook } from "@/app/_components/badge";
import { Notice } from "@/app/_components/notice";
import { Disclosure, EmptyNote, Row, Rows, Section } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import { type Check, failuresInWords, hasFailed, worstFirst } from "@/lib/core/verify/checks";
import type { Evidence } from "@/lib/services/packages/evidence/list";
import type { VersionRef } from "@/lib/services/packages/find";
import { titleOf } from "./targets";

const RESULTS: Record<Check["result"], BadgeLook & { words: string }> = {
  passed: { tone: "good", icon: CircleCheck, words: "Passed" },
  failed: { tone: "danger", icon: CircleX, words: "Failed" },
  unproven: { tone: "warn", icon: CircleHelp, words: "Unproven" },
};

const KINDS: Record<Check["kind"], string> = {
  turn: "The",
  case: "The call",
  hook: "The hook",
  server: "The server",
};

function Outcome({ report: { loaded, current, checks } }: { report: Evidence }) {
  if (!current) return <Badge>About an earlier bundle</Badge>;
  if (!loaded) {
    return (
      <Badge tone="danger" icon={CircleX}>
        {hasFailed(checks) ? "Failed" : "Did not load"}
      </Badge>
    );
  }
  // Earlier clients fire no hooks, and a harness may not get them. Neither shows that a guard works.
  if (checks.length === 0) return <Badge>Loaded, nothing was run</Badge>;
  const unproven = checks.filter(({ result }) => result === "unproven").length;
  return unproven > 0 ? (
    <Badge tone="warn" icon={CircleHelp}>
      Loaded, {unproven} unproven
    </Badge>
  ) : (
    <Badge tone="good" icon={CircleCheck}>
      Loaded
    </Badge>
  );
}

function CheckItem({ check: { kind, name, result, summary, stdout, stderr, tools = [] } }: { check: Check }) {
  const { words, ...look } = RESULTS[result];
  const printed = [stdout, stderr].filter(Boolean).join("\n");
  return (
    <li className="grid grid-cols-1 items-start justify-items-start gap-x-2 gap-y-1 text-sm sm:grid-cols-[5.5rem_minmax(0,1fr)]">
      <Badge {...look}>{words}</Badge>
      <div className="w-full min-w-0 wrap-anywhere">
        <p>
          {KINDS[kind]} <code>{name}</code>: {summary}
        </p>
        {tools.length > 0 && <p className="text-muted">{tools.join(", ")}</p>}
        {printed && (
          <Disclosure summary="What it printed">
            <pre className="rounded-lg bg-sunken p-3 text-xs whitespace-pre-wrap">{printed}</pre>
          </Disclosure>
        )}
      </div>
    </li>
  );
}

function Report({ report }: { report: Evidence }) {
  const { target, release, reportedBy, reportedAt, detail, checks, current } = report;
  const list = (
    <ul className="space-y-2 pt-1">
      {worstFirst(checks).map((check, index) => (
        <CheckItem key={index} check={check} />
      ))}
    </ul>
  );
  return (
    <Row>
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1">
        <p className="min-w-0 text-sm wrap-anywhere">
          <span className="font-medium">{titleOf(target)}</span> <code>{release}</code>{" "}
          <span className="text-muted">
            reported by {reportedBy.name}, <Time at={reportedAt} />
          </span>
        </p>
        <Outcome report={report} />
      </div>
      {detail && <p className="line-clamp-3 text-sm text-muted">{detail}</p>}
      {checks.length > 0 && (current ? list : <Disclosure summary="What that bundle did">{list}</Disclosure>)}
    </Row>
  );
}

/** Stands where a reviewer cannot miss it. The reports themselves are further down. */
export function FailureNotice({ reports }: { reports: readonly Evidence[] }) {
  const failures = failuresInWords(reports, titleOf);
  if (failures.length === 0) return null;
  return (
    <Notice tone="danger" title="It failed when it was tried in a real harness">
      {failures.map((failure) => (
        <p key={failure} className="line-clamp-2 wrap-anywhere">
          {failure}
        </p>
      ))}
      <a href="#known-compatible" className="underline">
        Read the reports
      </a>
    </Notice>
  );
}

/** What people saw when they ran `skillcrib verify` on a version. */
export function HarnessReports({ reports, version }: { reports: readonly Evidence[]; version: VersionRef }) {
  const rank = ({ current, loaded }: Evidence) => (current ? Number(loaded) : 2);
  return (
    <Section
      id="known-compatible"
      title="Tried in real harnesses"
      lead="Each row is someone's report of trying these exact files in a harness release. The hub ran nothing itself."
    >
      {reports.length > 0 ? (
        <Rows>
          {reports
            .toSorted((a, b) => rank(a) - rank(b))
            .map((report) => (
              <Report
                key={`${report.target} ${report.release} ${report.bundleDigest} ${report.reportedBy.id}`}
                report={report}
              />
            ))}
        </Rows>
      ) : (
        <EmptyNote>
          Nobody has reported on this version. A publisher can, with{" "}
          <code className="wrap-anywhere">
            skillcrib verify {version.team}/{version.name}@{version.version}
          </code>
          .
        </EmptyNote>
      )}
    </Section>
  );
}

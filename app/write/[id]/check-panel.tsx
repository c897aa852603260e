import { Button } from "@/app/_components/button";
import { Notice } from "@/app/_components/notice";
import { FindingList } from "@/app/_components/package/findings";
import type { Harnesses } from "@/app/_components/package/targets";
import { VerdictSummary } from "@/app/_components/package/verdicts";
import { EmptyNote, Section } from "@/app/_components/structure";
import { routeVerdicts, splitByUse } from "@/lib/core/delivery/verdicts";
import type { Check } from "./use-draft";

interface Props {
  readonly check: Check;
  readonly harnesses: Harnesses;
  readonly team: string;
  readonly onOpen: (path: string, line: number) => void;
}

export function CheckPanel({ check: { report, problem }, harnesses, team, onOpen }: Props) {
  if (problem) {
    return (
      <Notice tone="warn" title="The draft cannot be checked">
        {problem.detail}
      </Notice>
    );
  }
  if (!report) return <EmptyNote>Checking…</EmptyNote>;
  return (
    <>
      <Section title="Findings" count={report.findings.length}>
        {report.findings.length === 0 ? (
          <EmptyNote>No problems found.</EmptyNote>
        ) : (
          <FindingList
            findings={report.findings}
            beneath={({ path, line }) =>
              path !== "." && (
                <Button small onClick={() => onOpen(path, line)}>
                  Go to line {line}
                </Button>
              )
            }
          />
        )}
      </Section>
      <Section title="Works in">
        <VerdictSummary
          {...splitByUse(routeVerdicts(report, harnesses.routes), harnesses.usedBy[team] ?? [])}
        />
      </Section>
    </>
  );
}

import { CircleCheck, CircleX } from "lucide-react";
import { Badge } from "@/app/_components/badge";
import { titleOf } from "@/app/_components/package/targets";
import { EmptyNote, Row, Rows, Section } from "@/app/_components/structure";
import { Time } from "@/app/_components/time";
import type { Evidence } from "@/lib/services/packages/evidence/list";

function Result({ report: { loaded, current } }: { report: Evidence }) {
  if (!current) return <Badge>About an earlier bundle</Badge>;
  return (
    <Badge tone={loaded ? "good" : "danger"} icon={loaded ? CircleCheck : CircleX}>
      {loaded ? "Loaded" : "Did not load"}
    </Badge>
  );
}

export function KnownCompatible({ reports }: { reports: readonly Evidence[] }) {
  return (
    <Section
      id="known-compatible"
      title="Known to load"
      lead="Each row is someone's report of trying these exact files in a real harness release."
    >
      {reports.length > 0 ? (
        <Rows>
          {reports.map((report) => (
            <Row
              key={`${report.target} ${report.release} ${report.bundleDigest}`}
              end={<Result report={report} />}
            >
              <p className="text-sm">
                <span className="font-medium">{titleOf(report.target)}</span> <code>{report.release}</code>{" "}
                <span className="text-muted">
                  reported by {report.reportedBy.name}, <Time at={report.reportedAt} />
                </span>
              </p>
              {report.detail && <p className="line-clamp-3 text-sm text-muted">{report.detail}</p>}
            </Row>
          ))}
        </Rows>
      ) : (
        <EmptyNote>
          Nobody has reported on this version. A publisher can, with <code>skillcrib verify</code>.
        </EmptyNote>
      )}
    </Section>
  );
}

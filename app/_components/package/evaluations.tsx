import type { Scores } from "@/lib/core/verify/evaluations";
import type { listEvaluations } from "@/lib/services/packages/evidence/evaluations";
import { Badge } from "../badge";
import { Disclosure, Rows, Section } from "../structure";
import { Time } from "../time";

type Items = Awaited<ReturnType<typeof listEvaluations>>["items"];

const FORMATS = {
  "claude-plugin-eval": "claude plugin eval",
  benchmark: "Agent Skills benchmark",
  grading: "Agent Skills grading",
};

const points = (share: number) => Math.round(100 * share);

function inWords({ score, gain }: Partial<Scores> = {}): string {
  if (score === undefined) return "no score";
  return `${points(score)}%${gain === undefined ? "" : ` (${gain < 0 ? "" : "+"}${points(gain)} points against no package)`}`;
}

export function Evaluations({ items }: { items: Items }) {
  if (items.length === 0) return null;
  return (
    <Section
      id="evaluations"
      title="Evaluations"
      lead="As reported for exactly these files. The hub did not run them, and cannot check them."
    >
      <Rows>
        {items.map(({ format, label, partial, cases, previous, reportedBy, reportedAt, ...scores }) => (
          <li key={`${format} ${label}`} className="space-y-1 px-4 py-3 text-sm">
            <p className="flex flex-wrap items-center gap-2 font-medium">
              {label || FORMATS[format]} <Badge>Reported</Badge>{" "}
              {partial && <Badge tone="warn">Cut short</Badge>}
            </p>
            <p>This version: {inWords(scores)}</p>
            {previous && (
              <p>
                {previous.version}: {inWords(previous)}
                {(previous.gain === undefined) !== (scores.gain === undefined) &&
                  ". Only one of the two also ran without the package, so they may not be comparable."}
              </p>
            )}
            <p className="text-muted">
              From {FORMATS[format]}, by {reportedBy}, <Time at={reportedAt} />
            </p>
            {cases.length > 0 && (
              <Disclosure summary="Each case">
                {cases.map((each, index) => (
                  <p key={index} className="wrap-anywhere">
                    {each.name}: {inWords(each)}
                    {previous && (
                      <span className="text-muted">
                        ; in {previous.version},{" "}
                        {inWords(previous.cases.find(({ name }) => name === each.name))}
                      </span>
                    )}
                  </p>
                ))}
              </Disclosure>
            )}
          </li>
        ))}
      </Rows>
    </Section>
  );
}

import { Badge } from "@/app/_components/badge";
import { counted } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { FileLocation, placePath } from "@/app/_components/package/file-location";
import { VisibleText } from "@/app/_components/text/visible-text";
import { type Fact, leadingFacts, type Summary, type SummaryRow, type Topic } from "@/lib/inspection/summary";
import type { VersionRef } from "@/lib/services/packages/find";

/** About how many characters one line holds on a desktop, and how many the frame of a fact takes. */
const LINE = 90;
const PADDING = 3;
const MOST_LISTED = 200;
/** These are sentences, which get two lines. The others are names. */
const IN_WORDS: readonly Topic[] = ["runs", "blindSpots"];

interface InReview {
  readonly version: VersionRef;
}

function FactText({ fact: { text, isNew } }: { fact: Fact }) {
  return (
    <>
      {isNew && <b className="font-sans text-warn">new </b>}
      <VisibleText text={text} />
    </>
  );
}

/** The first facts of a topic, each linked to its first line. Opened, it lists them all with their lines. */
function Row({ row: { topic, label, facts }, version }: InReview & { row: SummaryRow }) {
  const isWords = IN_WORDS.includes(topic);
  const leading = leadingFacts(facts, isWords ? 2 * LINE : LINE, () => PADDING);
  const rest = facts.slice(leading.length);
  const restNew = rest.filter(({ isNew }) => isNew).length;
  const isAlarming = topic === "blindSpots" || topic === "unpinned";
  return (
    <div className="grid gap-x-3 px-4 py-1 sm:grid-cols-[7rem_minmax(0,1fr)]">
      <dt className={`py-1 ${isAlarming ? "font-medium text-danger" : "text-muted"}`}>{label}</dt>
      <dd className="group flex flex-wrap items-start gap-1">
        {leading.map((fact) => (
          <Link
            key={fact.text}
            href={placePath(version, fact.places[0] ?? { path: "." })}
            className={`max-w-full rounded border px-1.5 py-[3px] group-has-open:hidden hover:bg-sunken sm:truncate ${isWords ? "" : "font-mono"}`}
          >
            <FactText fact={fact} />
          </Link>
        ))}
        <details className="min-w-0 open:w-full">
          <summary className="rounded px-1 py-1 font-medium text-accent">
            <span className="group-has-open:hidden">
              {rest.length > 0 ? `${rest.length} more` : "Where"}
              {restNew > 0 && <b className="text-warn">, {restNew} new</b>}
            </span>
            <span className="hidden group-has-open:inline">Show less</span>
          </summary>
          <ul className="space-y-1.5 py-1">
            {facts.slice(0, MOST_LISTED).map((fact) => (
              <li key={fact.text} className="flex flex-wrap gap-x-3 gap-y-2">
                <span className={`min-w-0 ${isWords ? "" : "font-mono"}`}>
                  <FactText fact={fact} />
                </span>
                {fact.places.map((place) => (
                  <FileLocation key={`${place.line} ${place.path}`} version={version} {...place} />
                ))}
              </li>
            ))}
            {facts.length > MOST_LISTED && (
              <li>The other {facts.length - MOST_LISTED} are with their items below.</li>
            )}
          </ul>
        </details>
      </dd>
    </div>
  );
}

export function ReviewSummary({ summary, version }: InReview & { summary: Summary }) {
  const { changes, rows, unusedScripts } = summary;
  return (
    <section id="summary" aria-labelledby="summary-title" className="card divide-y">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 px-4 py-2 text-sm">
        <h2 id="summary-title" className="text-base font-semibold tracking-tight">
          Summary
        </h2>
        <p>{changes}</p>
        {unusedScripts > 0 && <Badge>Leaves out {counted(unusedScripts, "unused file")}</Badge>}
      </div>
      {rows.length === 0 ? (
        <p className="px-4 py-2 text-sm text-muted">
          Nothing in it runs by itself, or is allowed without asking.
        </p>
      ) : (
        <dl className="divide-y text-xs">
          {rows.map((row) => (
            <Row key={row.topic} row={row} version={version} />
          ))}
        </dl>
      )}
    </section>
  );
}

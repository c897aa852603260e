import { CheckAll } from "@/app/_components/check-all";
import { capitalised } from "@/app/_components/format";
import { FileLocation } from "@/app/_components/package/file-location";
import { Disclosure, Rows, Section } from "@/app/_components/structure";
import { VisibleText } from "@/app/_components/text/visible-text";
import type { Note } from "@/lib/core/analysis/report";
import type { VersionRef } from "@/lib/services/packages/find";
import { groupLosses } from "./loss-groups";
import type { ReviewPage } from "./read-review";

const PLACES_SHOWN = 3;

function LossLocations({ notes, version }: { notes: readonly Note[]; version: VersionRef }) {
  const list = (
    <ul className="space-y-0.5">
      {notes.map(({ at, path, line }) => (
        <li key={at} className="flex flex-wrap gap-x-2">
          <code className="text-xs text-muted">
            <VisibleText text={at} />
          </code>
          {path && <FileLocation version={version} path={path} line={line} />}
        </li>
      ))}
    </ul>
  );
  return notes.length > PLACES_SHOWN ? (
    <Disclosure summary={`In ${notes.length} places`}>{list}</Disclosure>
  ) : (
    list
  );
}

/** With `choosable`, each target is a checkbox of the surrounding form. */
export function Losses({ page: { losses, ref }, choosable }: { page: ReviewPage; choosable: boolean }) {
  return (
    <Section
      id="losses"
      title="Restrictions that would be lost"
      lead="These harnesses cannot enforce a restriction that the package sets. Each gets this version only once all its losses are accepted, now or later."
      actions={choosable && <CheckAll name="loss" />}
    >
      <Rows>
        {groupLosses(losses).map(({ subject, notes, reasons }) => (
          <li key={subject} className="space-y-3 px-4 py-3">
            <div>
              <h3 className="text-sm font-semibold">{capitalised(subject)}</h3>
              <LossLocations notes={notes} version={ref} />
            </div>
            {reasons.map(({ why, targets }) => (
              <fieldset key={why} className="min-w-0">
                <legend className="mb-1.5 text-sm">
                  <VisibleText text={why} />
                </legend>
                <div className="flex flex-wrap gap-1.5">
                  {targets.map(({ title, value }) => (
                    <label
                      key={value}
                      className="pill flex items-center gap-1.5 has-checked:border-accent has-checked:bg-accent-soft has-checked:text-ink"
                    >
                      <input type="checkbox" name="loss" value={value} disabled={!choosable} />
                      {title}
                    </label>
                  ))}
                </div>
              </fieldset>
            ))}
          </li>
        ))}
      </Rows>
    </Section>
  );
}

import type { ReactNode } from "react";
import { capitalised, figure } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import type { UsageReport } from "@/lib/services/operations/usage/series";
import { Sparkline, Swatch } from "./chart";
import { colourAt, dateLabel, layersOf } from "./layers";

const ROWS_SHOWN = 200;
const NAME = "px-4 py-2 text-left font-medium";
const FIGURE = "px-4 py-2 text-right whitespace-nowrap tabular-nums";

const asPercent = new Intl.NumberFormat("en", { style: "percent" });

function Table({ label, head, children }: { label: string; head: ReactNode; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a table that scrolls must take the keyboard.
    <section aria-label={label} tabIndex={0} className="card overflow-x-auto">
      <table className="w-full text-sm">
        <thead className="border-b text-xs text-muted">
          <tr>{head}</tr>
        </thead>
        <tbody className="divide-y">{children}</tbody>
      </table>
    </section>
  );
}

export function Totals({ usage, hrefOf }: { usage: UsageReport; hrefOf?: (name: string) => string }) {
  const head = (
    <>
      <th className={NAME}>{capitalised(usage.by)}</th>
      <th className={`${NAME} w-40 max-sm:hidden`}>Trend</th>
      <th className={`${FIGURE} w-0 font-medium`}>Pulls</th>
      <th className={`${FIGURE} w-0 font-medium`}>Share</th>
    </>
  );
  return (
    <>
      <Table label="Totals" head={head}>
        {usage.series.slice(0, ROWS_SHOWN).map(({ name, total, points }, rank) => (
          <tr key={name}>
            <th scope="row" className={NAME}>
              <span className="flex items-center gap-2">
                <Swatch colour={colourAt(rank)} />
                {hrefOf ? (
                  <Link className="link" href={hrefOf(name)}>
                    {name}
                  </Link>
                ) : (
                  name
                )}
              </span>
            </th>
            <td className="px-4 max-sm:hidden">
              <Sparkline points={points} colour={colourAt(rank)} />
            </td>
            <td className={FIGURE}>{figure(total)}</td>
            <td className={`${FIGURE} text-muted`}>{asPercent.format(total / usage.total)}</td>
          </tr>
        ))}
      </Table>
      {usage.series.length > ROWS_SHOWN && (
        <p className="text-sm text-muted">
          These are the {ROWS_SHOWN} largest of {figure(usage.series.length)}. The API gives them all.
        </p>
      )}
    </>
  );
}

/** The chart, as figures. */
export function OverTime({ usage }: { usage: UsageReport }) {
  const layers = layersOf(usage);
  const head = (
    <>
      <th className={NAME}>{capitalised(usage.step)}</th>
      {layers.map(({ name }) => (
        <th key={name} className={`${FIGURE} font-medium`}>
          {name}
        </th>
      ))}
    </>
  );
  return (
    <Table label={`Pulls per ${usage.step}`} head={head}>
      {usage.starts.map((start, index) => (
        <tr key={start}>
          <th scope="row" className={`${NAME} whitespace-nowrap`}>
            {dateLabel(start, usage.step)}
          </th>
          {layers.map(({ name, points }) => (
            <td key={name} className={FIGURE}>
              {figure(points[index] ?? 0)}
            </td>
          ))}
        </tr>
      ))}
    </Table>
  );
}

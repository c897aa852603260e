import { counted } from "@/app/_components/format";
import type { UsageReport } from "@/lib/services/operations/usage/series";
import { dateLabel, type Layer, layersOf, sumsOf, ticksUpTo } from "./layers";

const DATE_LABELS = 4;
const BAR_SHARE = 0.72;

const percent = (fraction: number) => `${(fraction * 100).toFixed(2)}%`;
const compact = new Intl.NumberFormat("en", { notation: "compact" });

export function Swatch({ colour }: { colour: string }) {
  return (
    <span aria-hidden className="inline-block size-2.5 shrink-0 rounded-xs" style={{ background: colour }} />
  );
}

interface BarProps {
  readonly layers: readonly Layer[];
  readonly index: number;
  readonly width: number;
  readonly top: number;
  readonly date: string;
}

function Bar({ layers, index, width, top, date }: BarProps) {
  let stacked = 0;
  return layers.map(({ name, points, colour }) => {
    const count = points[index] ?? 0;
    stacked += count;
    if (count === 0) return null;
    return (
      <rect
        key={name}
        x={percent((index + (1 - BAR_SHARE) / 2) * width)}
        y={percent(1 - stacked / top)}
        width={percent(width * BAR_SHARE)}
        height={percent(count / top)}
        style={{ fill: colour }}
      >
        <title>{`${date}, ${name}: ${counted(count, "pull")}`}</title>
      </rect>
    );
  });
}

/** Placed in percentages, with no viewBox, so that its text keeps one size on every screen. */
export function Chart({ usage }: { usage: UsageReport }) {
  const { starts, step } = usage;
  const layers = layersOf(usage);
  const highest = Math.max(...sumsOf(layers, starts.length));
  const ticks = ticksUpTo(highest);
  const top = Math.max(...ticks);
  const width = 1 / starts.length;
  const labelEvery = Math.ceil(starts.length / DATE_LABELS);
  const summary = `Pulls per ${step}: ${usage.total} in all, and at most ${highest} in one ${step}. The table below has the figures.`;
  return (
    <figure className="card space-y-4 p-4">
      <ul className="flex flex-wrap gap-x-4 gap-y-1 text-sm">
        {layers.map(({ name, colour }) => (
          <li key={name} className="flex items-center gap-1.5">
            <Swatch colour={colour} /> {name}
          </li>
        ))}
      </ul>
      <div className="pt-2 pr-4 pb-6 pl-9">
        <svg role="img" aria-label={summary} className="h-56 w-full overflow-visible fill-muted text-xs">
          {ticks.map((tick) => {
            const y = percent(1 - tick / top);
            return (
              <g key={tick}>
                <line x1="0" x2="100%" y1={y} y2={y} className={tick === 0 ? "stroke-edge" : "stroke-line"} />
                <text x="-8" y={y} dy="4" textAnchor="end">
                  {compact.format(tick)}
                </text>
              </g>
            );
          })}
          {starts.map((start, index) => (
            <g key={start}>
              <Bar layers={layers} index={index} width={width} top={top} date={dateLabel(start, step)} />
              {(starts.length - 1 - index) % labelEvery === 0 && (
                <text x={percent((index + 0.5) * width)} y="100%" dy="20" textAnchor="middle">
                  {dateLabel(start, step)}
                </text>
              )}
            </g>
          ))}
        </svg>
      </div>
      <figcaption className="text-xs text-muted">
        Pulls per {step}, in UTC. The last {step} is not over yet.
      </figcaption>
    </figure>
  );
}

export function Sparkline({ points, colour }: Pick<Layer, "points" | "colour">) {
  const highest = Math.max(...points, 1);
  const line = points.map((count, index) => `${index},${(1 - count / highest).toFixed(2)}`).join(" ");
  return (
    <svg
      aria-hidden="true"
      viewBox={`0 0 ${points.length - 1} 1`}
      preserveAspectRatio="none"
      className="h-5 w-32 overflow-visible"
    >
      <polyline
        points={line}
        fill="none"
        strokeWidth="1.5"
        strokeLinejoin="round"
        vectorEffect="non-scaling-stroke"
        style={{ stroke: colour }}
      />
    </svg>
  );
}

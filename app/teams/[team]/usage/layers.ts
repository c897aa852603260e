import type { UsageReport } from "@/lib/services/operations/usage/series";

type Series = UsageReport["series"][number];
export type Layer = Series & { readonly colour: string };

/** They differ in lightness as well as hue. More than five are not told apart. */
const COLOURS = [
  "light-dark(#0a6557, #6fd9c0)",
  "light-dark(#e0a010, #f2b632)",
  "light-dark(#3f7fd6, #5d8fe0)",
  "light-dark(#b23a6b, #f09bbd)",
  "light-dark(#8fc9e8, #9a6fd0)",
];
const REST = "light-dark(#a9a79d, #6b7672)";

export function colourAt(rank: number): string {
  return COLOURS[rank] ?? REST;
}

export function sumsOf(series: readonly Series[], length: number): number[] {
  return Array.from({ length }, (_, index) =>
    series.reduce((sum, { points }) => sum + (points[index] ?? 0), 0),
  );
}

/** The largest series, and the rest as one. */
export function layersOf({ series, starts }: UsageReport): Layer[] {
  const rest = series.slice(COLOURS.length);
  const others = {
    name: `${rest.length} others`,
    total: rest.reduce((sum, { total }) => sum + total, 0),
    points: sumsOf(rest, starts.length),
  };
  const shown = rest.length > 1 ? [...series.slice(0, COLOURS.length), others] : series;
  return shown.map((each, rank) => ({ ...each, colour: colourAt(rank) }));
}

/** Whole, round values from 0 to at least `highest`, in four steps or fewer. */
export function ticksUpTo(highest: number): number[] {
  const rough = Math.max(highest / 4, 1);
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = magnitude * ([1, 2, 5].find((factor) => factor * magnitude >= rough) ?? 10);
  return Array.from({ length: Math.max(Math.ceil(highest / step), 1) + 1 }, (_, index) => index * step);
}

const DATES = {
  day: new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", timeZone: "UTC" }),
  month: new Intl.DateTimeFormat("en-GB", { month: "short", year: "numeric", timeZone: "UTC" }),
};

export function dateLabel(start: string, step: UsageReport["step"]): string {
  return DATES[step].format(new Date(start));
}

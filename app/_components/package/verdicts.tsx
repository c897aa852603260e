import type { Compatibility, Verdict } from "@/lib/core/analysis/report";
import { groupBy } from "@/lib/core/lists";
import { firstFew } from "../format";
import { VerdictBadge } from "./badges";

const BEST_FIRST: readonly Verdict[] = ["native", "adapted", "partial", "unsupported"];

interface Props {
  readonly compatibility: readonly Compatibility[];
  readonly titles: Readonly<Record<string, string>>;
}

const NAMED = 5;

/** The targets under each verdict, each by its better form. */
export function VerdictSummary({ compatibility, titles }: Props) {
  const targets = [...groupBy(compatibility, (entry) => entry.target)].map(([target, forms]) => ({
    title: titles[target] ?? target,
    best: BEST_FIRST.find((verdict) => forms.some((form) => form.verdict === verdict)),
  }));
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 gap-y-2 text-sm">
      {BEST_FIRST.map((verdict) => {
        const names = targets.filter(({ best }) => best === verdict).map(({ title }) => title);
        if (names.length === 0) return null;
        return (
          <div key={verdict} className="contents">
            <dt className="flex items-start">
              <VerdictBadge verdict={verdict} />
            </dt>
            <dd title={names.join(", ")}>{firstFew(names, NAMED)}</dd>
          </div>
        );
      })}
    </dl>
  );
}

import { Badge } from "@/app/_components/badge";
import { figure } from "@/app/_components/format";

interface Listing {
  readonly size: number;
  readonly budget: number;
  readonly unit: string;
}

export function shareOfBudget({ size, budget }: Pick<Listing, "size" | "budget">): number {
  return Math.ceil((100 * size) / budget);
}

export function BudgetMeter({ title, listing }: { title: string; listing: Listing }) {
  const { size, budget, unit } = listing;
  const share = shareOfBudget(listing);
  return (
    <figure aria-label={title} className="space-y-1.5 text-sm">
      <p className="flex min-h-6 flex-wrap items-center gap-2 font-semibold">
        {title} {size > budget && <Badge tone="warn">Over budget</Badge>}
      </p>
      <svg aria-hidden className="h-2 w-full rounded-full bg-sunken">
        <rect
          height="100%"
          width={`${Math.min(share, 100)}%`}
          className={size > budget ? "fill-warn" : "fill-accent"}
        />
      </svg>
      <p>
        {figure(size)} of {figure(budget)} {unit}, or {figure(share)}%.
      </p>
    </figure>
  );
}

import { ArrowRight, TriangleAlert } from "lucide-react";
import { Badge, type Tone } from "@/app/_components/badge";
import { Link } from "@/app/_components/link";
import { PackageName } from "@/app/_components/package/package-list";
import { PagedRows } from "@/app/_components/paged-rows";
import { Row } from "@/app/_components/structure";
import { packagePath } from "@/app/_http/paths";
import type { Query } from "@/lib/api/url";
import type { Difference } from "@/lib/services/distribution/collections/differences";
import { labelOf } from "@/lib/services/platform/labels";
import { SelectorBadge, selectionChange } from "./selector";

const CHANGES: Record<Difference["change"], { label: string; tone: Tone }> = {
  added: { label: "Added", tone: "good" },
  removed: { label: "Removed", tone: "danger" },
  refused: { label: "Cannot be held", tone: "danger" },
  version: { label: "Other version", tone: "warn" },
  selector: { label: "Same version, different range, tag or pin", tone: "neutral" },
  selection: { label: "Other components", tone: "warn" },
  none: { label: "Same", tone: "neutral" },
};

function Side({ side }: { side: Difference["before"] }) {
  if (!side) return <span className="text-muted">not in it</span>;
  return (
    <span className="flex items-center gap-1.5">
      {side.version ? <code className="text-code">{side.version}</code> : "delivers nothing"}
      <SelectorBadge selector={side.selector} />
    </span>
  );
}

function DifferenceRow({ item }: { item: Difference }) {
  const { label, tone } = CHANGES[item.change];
  const sides = (
    <>
      <Side side={item.before} />
      <ArrowRight role="img" aria-label="becomes" className="size-4 text-muted" />
      <Side side={item.after} />
    </>
  );
  return (
    <Row end={sides}>
      <p className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
        <Link href={`${packagePath(item)}/versions`} className="hover:text-accent">
          <PackageName team={item.team} name={item.name} />
        </Link>
        <Badge tone={tone}>{label}</Badge>
      </p>
      <p className="text-sm text-muted wrap-anywhere empty:hidden">{selectionChange(item)}</p>
      {item.warning && (
        <p className="flex gap-1.5 text-sm text-warn">
          <TriangleAlert className="mt-0.5 size-4 shrink-0" /> {item.warning}
        </p>
      )}
    </Row>
  );
}

/** What is worth a row: the changes and the warnings, the warnings first. */
export function notable(items: readonly Difference[]): Difference[] {
  return items
    .filter(({ change, warning }) => change !== "none" || warning)
    .toSorted((a, b) => Number(!a.warning) - Number(!b.warning));
}

export function Differences({ items, query }: { items: readonly Difference[]; query: Query }) {
  return (
    <PagedRows items={items} query={query} name="differences">
      {(item) => <DifferenceRow key={labelOf(item)} item={item} />}
    </PagedRows>
  );
}

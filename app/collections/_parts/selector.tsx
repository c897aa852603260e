import { Pin, Tag } from "lucide-react";
import { Badge } from "@/app/_components/badge";
import { isNewest, type Selector } from "@/lib/api/selectors";
import type { Selection } from "@/lib/core/delivery/selection";

export function SelectorBadge({ selector }: { selector: Selector }) {
  if (isNewest(selector)) return <Badge>Newest</Badge>;
  if (selector.kind === "range") return <Badge tone="info">Range {selector.value}</Badge>;
  const pinned = selector.kind === "pin";
  return (
    <Badge tone="info" icon={pinned ? Pin : Tag}>
      {pinned ? "Pinned" : "Tag"} {selector.value}
    </Badge>
  );
}

const NAMED = 4;

/** The first few of a list, and a count of the rest. */
export function someOf(names: readonly string[], separator = ", "): string {
  if (names.length <= NAMED + 1) return names.join(separator);
  return `${names.slice(0, NAMED).join(separator)} and ${names.length - NAMED} more`;
}

export function selectionInWords({ only, except = [], waived = [] }: Selection): string {
  const others = except.filter((id) => !waived.includes(id));
  const sentences = [
    only && `Only ${someOf(only)}.`,
    others.length > 0 && `Without ${someOf(others)}.`,
    waived.length > 0 && `Without the restrictions of ${waived.join(", ")}.`,
  ];
  return sentences.filter(Boolean).join(" ") || "Every component.";
}

type Side = { readonly selection: Selection } | null;

/** What becomes of an entry's components, unless they stay as they are. */
export function selectionChange({ before, after }: { before: Side; after: Side }): string | undefined {
  const was = before?.selection ?? {};
  if (!after || JSON.stringify(was) === JSON.stringify(after.selection)) return undefined;
  const now = selectionInWords(after.selection);
  return before
    ? `${now} Before: ${selectionInWords(was).replace(/^./, (first) => first.toLowerCase())}`
    : now;
}

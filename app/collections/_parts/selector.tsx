import { Pin, Tag } from "lucide-react";
import { Badge } from "@/app/_components/badge";
import { isNewest, type Selector } from "@/lib/api/selectors";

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

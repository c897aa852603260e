import type { Offer } from "@/lib/core/publishing/offers";
import { Badge } from "../badge";

const LABELS: Record<Offer["kind"], string> = {
  single: "One component",
  folder: "A whole folder",
  completed: "Completed",
  trimmed: "Trimmed",
  incomplete: "Incomplete",
  contributors: "For contributors",
  template: "Template",
  empty: "Empty",
  alias: "Another name",
};

export function OfferBadge({ offer }: { offer: Pick<Offer, "kind" | "suggested"> }) {
  return <Badge tone={offer.suggested ? "info" : "neutral"}>{LABELS[offer.kind]}</Badge>;
}

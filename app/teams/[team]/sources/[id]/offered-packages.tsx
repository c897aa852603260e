import { FilteredChoices } from "@/app/_components/filtered-choices";
import { ActionForm, Submit } from "@/app/_components/form";
import { OfferBadge } from "@/app/_components/package/offer-badge";
import { Section } from "@/app/_components/structure";
import { isSuggested } from "@/lib/core/publishing/offers";
import type { SourceRecord } from "@/lib/services/intake/sources/find";
import { followAction } from "../actions";

/** A reviewer has to read each, so more than this are not ticked beforehand. */
const MOST_TICKED = 20;

export function OfferedPackages({ source }: { source: SourceRecord }) {
  const { team, id, offered, packages, may, madeBy } = source;
  const startsTicked = packages.length === 0 && offered.filter(isSuggested).length <= MOST_TICKED;
  const options = offered.map((pkg) => ({
    value: pkg.name,
    text: `${pkg.root} ${pkg.description ?? ""}`,
    isTicked: startsTicked && isSuggested(pkg),
    disabled: !may.manage,
    hint: (
      <>
        <span className="line-clamp-2">{pkg.description}</span>
        <code className="text-xs">{pkg.root}</code> {pkg.offer && <OfferBadge offer={pkg.offer} />}{" "}
        {pkg.offer?.why}
      </>
    ),
  }));
  const lead = may.manage
    ? "Nothing here has been submitted. Each one that you follow goes to review now, and again whenever it changes."
    : `${madeBy.name} or an owner of the team can choose to follow these.`;
  return (
    <Section title="Choose packages to follow" count={offered.length} lead={lead}>
      <ActionForm action={followAction.bind(null, { team, id })}>
        <FilteredChoices name="names" what="packages" options={options} />
        {may.manage && <Submit>Follow and submit</Submit>}
      </ActionForm>
    </Section>
  );
}

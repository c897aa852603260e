import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_components/button";
import { counted, figure } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { PackageName } from "@/app/_components/package/package-list";
import { PagedRows } from "@/app/_components/paged-rows";
import { Disclosure, EmptyNote, Row } from "@/app/_components/structure";
import { compatibilityPath, reviewPath } from "@/app/_http/paths";
import { BudgetMeter } from "@/app/collections/_parts/budget-meter";
import { withQuery } from "@/lib/api/url";
import { groupBy } from "@/lib/core/lists";
import type { CollectionDescription } from "@/lib/services/distribution/collections/describe";
import { labelOf } from "@/lib/services/platform/labels";
import { Trim } from "../budgets";
import type { ListProps } from "./exceptions";

export type Target = CollectionDescription["targets"][number];
type Listing = NonNullable<Target["listing"]>;
type Withheld = ReturnType<typeof withheldFrom>[number];
type Waiting = ReturnType<typeof waitingIn>[number];

const NAMED_LOSSES = 3;

const CAUSES: Record<Withheld["code"] | "waiting", string> = {
  waiting: "It gets the rest, and these components wait until a reviewer accepts a lost restriction",
  losses_not_accepted: "A restriction would be lost, and no approver has accepted that",
  dependency_unmet: "A package that it needs is withheld from this harness",
  render_failed: "The hub could not convert it",
  unsupported: "It holds nothing that this harness can use",
};

export function withheldFrom({ entries }: CollectionDescription, target: string) {
  return entries.flatMap(({ team, name, version, withheld }) =>
    withheld.flatMap((item) => (version && item.target === target ? { ...item, team, name, version } : [])),
  );
}

export function waitingIn({ entries }: CollectionDescription, target: string) {
  return entries.flatMap(({ team, name, waiting }) =>
    waiting.flatMap((item) => (item.target === target ? { ...item, team, name } : [])),
  );
}

function WithheldRow({ item, reviews }: { item: Withheld | Waiting; reviews: boolean }) {
  const reasons = [...new Set(item.losses.map(({ why }) => why))];
  const review = reviews && reasons.length > 0 && (
    <ButtonLink
      small
      href={`${reviewPath(item)}#losses`}
      aria-label={`Review the losses of ${labelOf(item)}`}
    >
      Review
    </ButtonLink>
  );
  return (
    <Row end={review}>
      <Link
        href={withQuery(compatibilityPath(item), { target: item.target })}
        className="text-sm hover:text-accent"
      >
        <PackageName team={item.team} name={item.name} /> <code className="text-xs">{item.version}</code>
      </Link>
      <ul className="space-y-1 text-sm text-muted empty:hidden">
        {"components" in item && <li className="text-ink">{item.components.join(", ")}</li>}
        {"code" in item && item.code === "render_failed" && <li>{item.message}</li>}
        {"keeps" in item && item.keeps && <li>It keeps receiving {item.keeps}.</li>}
        {reasons.slice(0, NAMED_LOSSES).map((why) => (
          <li key={why}>{why}</li>
        ))}
        {reasons.length > NAMED_LOSSES && <li>And {reasons.length - NAMED_LOSSES} more.</li>}
      </ul>
    </Row>
  );
}

function ListingCard({ listing, children }: { listing: Listing; children: ReactNode }) {
  const { size, budget, unit, cut, perDescription } = listing;
  return (
    <div className="card space-y-3 p-4 text-sm">
      <BudgetMeter title="The list of skills that the model sees" listing={listing} />
      {size > budget && <p>{listing.whenOver}</p>}
      {children}
      <p className="text-xs text-muted">
        An estimate, for a context of {figure(listing.assumedContextTokens)} tokens and without the user's
        other skills. The budget was read in the harness's documentation or source.
      </p>
      {cut.length > 0 ? (
        <Disclosure
          summary={`${counted(cut.length, "description")} cut at ${figure(perDescription)} ${unit}`}
        >
          <ul className="divide-y">
            {cut.map(({ plugin, name, length }) => (
              <li key={`${plugin}:${name}`} className="flex justify-between gap-3 py-1.5">
                <code className="text-code">
                  {plugin}:{name}
                </code>
                <span className="whitespace-nowrap text-muted">loses {figure(length - perDescription)}</span>
              </li>
            ))}
          </ul>
        </Disclosure>
      ) : (
        <p>
          No description is longer than its limit of {figure(perDescription)} {unit}.
        </p>
      )}
    </div>
  );
}

export function TargetDetail({ collection, target, query }: ListProps & { target: Target }) {
  const withheld = withheldFrom(collection, target.id);
  const groups: [keyof typeof CAUSES, (Withheld | Waiting)[]][] = [
    ["waiting", waitingIn(collection, target.id)],
    ...groupBy(withheld, ({ code }) => code),
  ];
  const heldBack = groups.filter(([, items]) => items.length > 0);
  const emptied = collection.withdrawn.filter((each) => each.target === target.id).map(({ name }) => name);
  return (
    <div className="space-y-5">
      {target.listing && (
        <ListingCard listing={target.listing}>
          <Trim collection={collection} target={target} />
        </ListingCard>
      )}
      {heldBack.length === 0 && <EmptyNote>Nothing is withheld from it.</EmptyNote>}
      {heldBack.map(([name, items]) => (
        <div key={name} className="space-y-2">
          <h3 className="text-sm font-semibold">
            {CAUSES[name]} <span className="font-normal text-muted">{items.length}</span>
          </h3>
          <PagedRows items={items} query={query} name={name} size={10}>
            {(item) => (
              <WithheldRow
                key={labelOf(item)}
                item={item}
                reviews={collection.may.edit && item.team === collection.team}
              />
            )}
          </PagedRows>
        </div>
      ))}
      {emptied.length > 0 && (
        <Disclosure summary={`${counted(emptied.length, "withdrawn name")} served empty`}>
          <p className="text-sm text-muted">
            Some harnesses keep loading a package after it is removed from a catalog. To stop that, the hub
            serves these names with no content:{" "}
            <code className="text-code">{[...new Set(emptied)].join(", ")}</code>
          </p>
        </Disclosure>
      )}
    </div>
  );
}

import { Link } from "@/app/_components/link";
import { collectionPath } from "@/app/_http/paths";
import { BudgetMeter, shareOfBudget } from "@/app/collections/_parts/budget-meter";
import type { DeliveredCollection } from "@/lib/services/distribution/collections/describe";

type Target = DeliveredCollection["targets"][number];

/** How to bring a listing that is over its budget under it. */
export function Trim({ collection, target }: { collection: DeliveredCollection; target: Target }) {
  const { listing, largest } = target;
  if (!listing || listing.size <= listing.budget) return null;
  const path = collectionPath(collection);
  if (collection.automatic) {
    return (
      <p className="text-sm">
        This collection always holds everything. To leave out components,{" "}
        {collection.may.edit ? (
          <Link className="link" href={`${path}/copy`}>
            copy it
          </Link>
        ) : (
          "a reviewer can copy it"
        )}
        .
      </p>
    );
  }
  return (
    <div className="space-y-1 text-sm">
      <p className="text-muted">These take the most:</p>
      <ul className="space-y-1">
        {largest.map(({ package: label, size }) => (
          <li key={label} className="flex flex-wrap gap-x-3">
            <span className="min-w-0 flex-1 font-mono wrap-anywhere">{label}</span>
            <span className="tabular-nums">{shareOfBudget({ ...listing, size })}%</span>
            {collection.may.edit && (
              <Link
                className="link"
                href={`${path}/entries/${label}`}
                aria-label={`Choose components of ${label}`}
              >
                Choose components
              </Link>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The listing budgets of the team's harnesses. */
export function Budgets({ collection }: { collection: DeliveredCollection }) {
  const targets = collection.targets.filter(
    ({ id, listing }) => listing && collection.harnesses.includes(id),
  );
  if (targets.length === 0) return null;
  return (
    <section
      aria-label="Listing budget"
      className="card grid grid-cols-1 gap-x-10 gap-y-5 p-4 md:grid-cols-2"
    >
      {targets.map((target) => (
        <div key={target.id} className="space-y-3">
          {target.listing && (
            <BudgetMeter title={`${target.title}'s list of skills`} listing={target.listing} />
          )}
          <Trim collection={collection} target={target} />
        </div>
      ))}
      <Link className="link text-sm md:col-span-2" href={`${collectionPath(collection)}/uses`}>
        See which skills take the room, and which are used
      </Link>
    </section>
  );
}

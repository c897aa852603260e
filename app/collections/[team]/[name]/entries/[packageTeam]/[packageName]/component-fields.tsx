"use client";

import { type ReactNode, useState } from "react";
import { Badge } from "@/app/_components/badge";
import { Button } from "@/app/_components/button";
import { Choice } from "@/app/_components/fields";
import { Notice } from "@/app/_components/notice";
import { Disclosure } from "@/app/_components/structure";
import { BudgetMeter, shareOfBudget } from "@/app/collections/_parts/budget-meter";
import { brokenReferences, chosenBy } from "@/lib/core/delivery/chosen";
import { type Accepted, planDelivery } from "@/lib/core/delivery/plan";
import { componentId, isSelected, type Selection, unknownIn } from "@/lib/core/delivery/selection";
import type { EntryContents } from "@/lib/services/distribution/collections/open-entry";

type Budget = EntryContents["budgets"][number];

function sizeOf({ skills }: Budget, has: (id: string) => boolean): number {
  return skills.reduce((sum, { component, size }) => sum + (has(component) ? size : 0), 0);
}

interface BudgetsProps extends Pick<EntryContents, "budgets" | "harnesses"> {
  readonly selection: Selection;
  readonly accepted: Accepted;
}

function Budgets({ budgets, harnesses, selection, accepted }: BudgetsProps) {
  function meterOf(budget: Budget) {
    const { target, title, outline, others, heldByUpgrade } = budget;
    const { delivered, withheld } = planDelivery(outline, { ...accepted, heldByUpgrade }, selection);
    // A skill that no component accounts for comes with the package.
    const size = others + (withheld ? 0 : sizeOf(budget, (id) => !id || delivered.includes(id)));
    return <BudgetMeter key={target} title={title} listing={{ ...budget, size }} />;
  }
  const folded = budgets.filter(({ target }) => !harnesses.includes(target));
  return (
    <section aria-label="Listing budget" className="card space-y-4 p-4 lg:sticky lg:top-20 lg:self-start">
      <div>
        <h2 className="font-semibold">Listing budget</h2>
        <p className="text-xs text-muted">
          An estimate of the whole collection's list of skills, with these ticks.
        </p>
      </div>
      {budgets.filter((budget) => !folded.includes(budget)).map(meterOf)}
      {folded.length > 0 && <Disclosure summary="Other harnesses">{folded.map(meterOf)}</Disclosure>}
    </section>
  );
}

interface Props extends EntryContents {
  readonly saved: Selection;
  /** The form's button. */
  readonly children: ReactNode;
}

/** Sends `later`, and a field `only` or `except` for each component that those lists name. */
export function ComponentFields({
  version,
  components,
  noGuards,
  budgets,
  harnesses,
  saved,
  children,
}: Props) {
  const accepted: Accepted = { loss: () => false, isNoGuard: (id) => noGuards.includes(id) };
  const dropped = unknownIn(saved, components);
  const ids = [...components.map(componentId), ...dropped];
  const guards = components
    .filter(({ restricts }) => restricts)
    .map(componentId)
    .filter((id) => !noGuards.includes(id));
  const [later, setLater] = useState(saved.only ? "out" : "in");
  const [ticked, setTicked] = useState([
    ...chosenBy(saved, components, accepted),
    ...dropped.filter((id) => isSelected(saved, id)),
  ]);

  const unticked = ids.filter((id) => !ticked.includes(id));
  const waived = unticked.filter((id) => guards.includes(id));
  const selection = later === "out" ? { only: ticked, except: waived, waived } : { except: unticked, waived };
  const broken = brokenReferences(components, ticked);
  const measure = budgets.find(({ target }) => harnesses.includes(target));

  function rowOf(id: string) {
    const size = measure ? sizeOf(measure, (each) => each === id) : 0;
    const refersTo = broken.find(({ component }) => component === id)?.refersTo;
    const description = components.find((each) => componentId(each) === id)?.description;
    return (
      <li key={id} className="space-y-1 px-4 py-2.5">
        <div className="flex items-start justify-between gap-3">
          <Choice
            label={<span className="font-mono wrap-anywhere">{id}</span>}
            hint={description && <span className="line-clamp-1 wrap-anywhere">{description}</span>}
            checked={ticked.includes(id)}
            onChange={({ target }) =>
              setTicked(target.checked ? [...ticked, id] : ticked.filter((each) => each !== id))
            }
          />
          {guards.includes(id) && <Badge tone="warn">Restricts</Badge>}
          {dropped.includes(id) && <Badge tone="warn">Not in {version}</Badge>}
          {measure && size > 0 && (
            <span
              className="text-xs whitespace-nowrap text-muted tabular-nums"
              title={`Of the budget of ${measure.title}`}
            >
              {shareOfBudget({ ...measure, size })}%
            </span>
          )}
        </div>
        {refersTo && (
          <p className="pl-6.5 text-sm text-warn">It refers to {refersTo.join(", ")}, which you left out.</p>
        )}
      </li>
    );
  }

  return (
    <div className="grid grid-cols-1 gap-x-10 gap-y-6 lg:grid-cols-[minmax(0,1fr)_20rem]">
      <fieldset className="min-w-0 space-y-3">
        <legend className="text-sm font-medium">Which components of {version} to deliver</legend>
        <div className="flex flex-wrap items-center gap-2 text-sm text-muted">
          <Button small onClick={() => setTicked(ids)}>
            Tick all
          </Button>
          <Button small onClick={() => setTicked(ticked.filter((id) => guards.includes(id)))}>
            Untick all
          </Button>
          A selection needs no new review.
        </div>
        <ul className="card divide-y">{ids.map(rowOf)}</ul>
        {waived.length > 0 && (
          <Notice
            tone="warn"
            title={`Every harness gets the package without the restrictions of ${waived.join(", ")}.`}
          >
            The audit log records that you accepted this.
          </Notice>
        )}
        <Choice
          type="radio"
          name="later"
          value="in"
          label="Components that a later version adds arrive too"
          checked={later === "in"}
          onChange={() => setLater("in")}
        />
        <Choice
          type="radio"
          name="later"
          value="out"
          label="Only the ticked components arrive"
          hint="New guards and rules always arrive."
          checked={later === "out"}
          onChange={() => setLater("out")}
        />
        {(["only", "except"] as const).map((list) =>
          selection[list]?.map((id) => <input key={`${list} ${id}`} type="hidden" name={list} value={id} />),
        )}
      </fieldset>
      {budgets.length > 0 && (
        <Budgets budgets={budgets} harnesses={harnesses} selection={selection} accepted={accepted} />
      )}
      <div className="min-w-0 lg:col-start-1">{children}</div>
    </div>
  );
}

import type { ReactNode } from "react";
import { countInWords, groupVerdicts, type Outcome, verdictWord } from "@/lib/core/delivery/verdicts";
import { counted } from "../format";
import { Disclosure } from "../structure";
import { VerdictBadge, WithheldBadge } from "./badges";
import type { RouteOutcome } from "./targets";

/** A route's verdict and count. No page shows them any other way. */
export function RouteVerdict({ outcome }: { outcome: Outcome }) {
  const word = verdictWord(outcome);
  return (
    <span className="inline-flex flex-wrap items-center gap-x-2 gap-y-1">
      {word === "withheld" ? <WithheldBadge /> : <VerdictBadge verdict={word} />}{" "}
      <span className="text-xs text-muted">{countInWords(outcome)}</span>
    </span>
  );
}

export function Waiting({ outcome: { waiting, withheld } }: { outcome: Outcome }) {
  if (withheld || waiting.length === 0) return null;
  return (
    <p className="text-sm text-muted">
      Left out until a reviewer accepts a lost restriction:{" "}
      {waiting.map((id) => id.replace(":", " ")).join(", ")}.
    </p>
  );
}

/** Folds away what is shown of the harnesses that are not in use. */
export function OtherHarnesses({
  routes,
  open,
  children,
}: {
  routes: readonly RouteOutcome[];
  open?: boolean;
  children: ReactNode;
}) {
  const { size } = new Set(routes.map(({ harness }) => harness));
  return (
    size > 0 && (
      <Disclosure open={open} summary={counted(size, "other harness", "other harnesses")}>
        {children}
      </Disclosure>
    )
  );
}

function Groups({ routes }: { routes: readonly RouteOutcome[] }) {
  return (
    <dl className="space-y-3 text-sm">
      {groupVerdicts(routes).map(({ outcome, names }) => (
        <div key={names.join()} className="space-y-1">
          <dt>
            <RouteVerdict outcome={outcome} />
          </dt>
          <dd>{names.join("; ")}</dd>
        </div>
      ))}
    </dl>
  );
}

export function VerdictSummary({ ours, others }: Record<"ours" | "others", readonly RouteOutcome[]>) {
  return (
    <div className="space-y-3">
      <Groups routes={ours} />
      <OtherHarnesses routes={others}>
        <Groups routes={others} />
      </OtherHarnesses>
    </div>
  );
}

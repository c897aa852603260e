import { splitByUse } from "@/lib/core/delivery/verdicts";
import { uniqueBy } from "@/lib/core/lists";
import { leadingHarnesses, ROUTES } from "@/lib/harnesses/serve/routes";
import { Choice } from "./fields";
import { Disclosure } from "./structure";

const NAME = "harnesses";

export const HARNESSES_LEAD =
  "Reviews, packages and collections show these first. Every other harness still gets what is approved.";

export const tickedHarnesses = (form: FormData) => form.getAll(NAME);

/** A box for each harness. Those in use, or else the usual ones, are in view. */
export function HarnessChoices({ chosen }: { chosen: readonly string[] }) {
  const harnesses = uniqueBy(ROUTES, ({ harness }) => harness);
  const { ours, others } = splitByUse(harnesses, [...chosen, ...leadingHarnesses([])]);
  const boxes = (some: typeof harnesses) => (
    <div className="grid grid-cols-2 gap-2">
      {some.map(({ harness, title }) => (
        <Choice
          key={harness}
          name={NAME}
          value={harness}
          label={title}
          defaultChecked={chosen.includes(harness)}
        />
      ))}
    </div>
  );
  return (
    <fieldset key={chosen.join()} aria-label="Harnesses we use" className="min-w-0 space-y-2">
      {boxes(ours)}
      {others.length > 0 && <Disclosure summary="More harnesses">{boxes(others)}</Disclosure>}
    </fieldset>
  );
}

import { ActionForm, Submit } from "@/app/_components/form";
import { HARNESSES_LEAD, HarnessChoices } from "@/app/_components/harness-choices";
import { Disclosure, Section } from "@/app/_components/structure";
import { splitByUse } from "@/lib/core/delivery/verdicts";
import { leadingHarnesses, ROUTES } from "@/lib/harnesses/serve/routes";
import { chooseHarnessesAction } from "../actions";

interface Props {
  readonly team: string;
  readonly used: readonly string[];
  readonly followsHub: boolean;
  readonly manages: boolean;
}

export function Harnesses({ team, used, followsHub, manages }: Props) {
  const titles = new Set(splitByUse(ROUTES, leadingHarnesses(used)).ours.map(({ title }) => title));
  return (
    <Section id="harnesses" title="Harnesses we use" lead={HARNESSES_LEAD}>
      <p className="text-sm">
        {followsHub && "As the hub: "}
        {[...titles].join(", ")}
      </p>
      {manages && (
        <Disclosure summary="Change the harnesses">
          <ActionForm action={chooseHarnessesAction.bind(null, team)} done="Harnesses saved.">
            <HarnessChoices chosen={leadingHarnesses(used)} />
            <div className="flex flex-wrap gap-2">
              <Submit variant="secondary">Save harnesses</Submit>
              {!followsHub && (
                <Submit variant="quiet" name="asHub" value="yes">
                  Use the hub’s
                </Submit>
              )}
            </div>
          </ActionForm>
        </Disclosure>
      )}
    </Section>
  );
}

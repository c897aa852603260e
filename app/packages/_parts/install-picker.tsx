"use client";

import { Plug } from "lucide-react";
import { useState } from "react";
import { ButtonLink } from "@/app/_components/button";
import { SelectField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { Link } from "@/app/_components/link";
import { VERDICTS } from "@/app/_components/package/badges";
import { GroupedOptions } from "@/app/_components/package/grouped-options";
import type { RouteOutcome } from "@/app/_components/package/targets";
import { RouteVerdict, Waiting } from "@/app/_components/package/verdicts";
import { Snippet } from "@/app/_components/snippet";
import { useHarness } from "@/app/_components/use-harness";
import type { FormAction } from "@/app/_http/action-state";
import type { OwnSteps } from "@/app/connect/setup-options";
import { Steps } from "@/app/connect/steps";
import { verdictWord } from "@/lib/core/delivery/verdicts";

export interface InstallChoice {
  readonly value: string;
  readonly label: string;
  readonly route: RouteOutcome;
  readonly command: string;
  /** The harness can install this one package by itself. */
  readonly hasOwnCommand: boolean;
}

interface Props {
  readonly ours: readonly InstallChoice[];
  readonly others: readonly InstallChoice[];
  readonly remembered?: string;
  readonly detailsHref: string;
  readonly connectHref?: string;
  readonly keyAction: FormAction<OwnSteps>;
}

export function InstallPicker({ ours, others, remembered, detailsHref, connectHref, keyAction }: Props) {
  const [target, choose] = useHarness(remembered);
  const [steps, setSteps] = useState<OwnSteps>();
  const choices = [...ours, ...others];
  const chosen = choices.find((choice) => choice.value === target) ?? choices[0];
  if (!chosen) return null;
  const { route } = chosen;
  const word = verdictWord(route);

  const ownSteps = steps?.[chosen.value];
  // The key outlives the form, so that it serves whichever harness is chosen next.
  const makeKey: FormAction<OwnSteps> = async (previous, form) => {
    const answer = await keyAction(previous, form);
    if (answer.status === "done") setSteps(answer.result);
    return answer;
  };
  return (
    <section className="card space-y-3 p-4">
      <h2 className="eyebrow">Use it</h2>
      <SelectField
        name="harness"
        label="Your harness"
        value={chosen.value}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        <GroupedOptions ours={ours} others={others} />
      </SelectField>
      <p aria-live="polite" className="text-sm text-muted">
        <span className="block font-medium">{route.label}</span>
        <span className="block">
          <RouteVerdict outcome={route} />
        </span>
        {word === "withheld"
          ? "That harness cannot enforce one of the package's restrictions, and no reviewer has accepted the loss."
          : VERDICTS[word].meaning}{" "}
        <Link className="link" href={`${detailsHref}?target=${route.harness}#notes`}>
          Details
        </Link>
      </p>
      <Waiting outcome={route} />
      {ownSteps && <Steps steps={ownSteps} />}
      {ownSteps && (
        <p role="status" className="text-xs text-muted">
          This holds a new pull key of yours, which is not shown again.
        </p>
      )}
      {chosen.hasOwnCommand && !ownSteps && (
        <ActionForm action={makeKey}>
          <Submit className="w-full">Show the {chosen.label} command</Submit>
        </ActionForm>
      )}
      {!route.withheld && (
        <Snippet
          label={chosen.hasOwnCommand ? "Or add it to one project" : "Add to a project"}
          text={chosen.command}
        />
      )}
      {!route.withheld && (
        <p className="text-xs text-muted">The npx line needs only Node.js 20.20 or later.</p>
      )}
      {connectHref && (
        <ButtonLink href={connectHref}>
          <Plug /> Get all of the team’s packages
        </ButtonLink>
      )}
    </section>
  );
}

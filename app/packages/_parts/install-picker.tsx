"use client";

import { Plug } from "lucide-react";
import { useState } from "react";
import { ButtonLink } from "@/app/_components/button";
import { SelectField } from "@/app/_components/fields";
import { Link } from "@/app/_components/link";
import { VERDICTS } from "@/app/_components/package/badges";
import { GroupedOptions } from "@/app/_components/package/grouped-options";
import type { RouteOutcome } from "@/app/_components/package/targets";
import { RouteVerdict, Waiting } from "@/app/_components/package/verdicts";
import { HARNESS_COOKIE, remember } from "@/app/_components/remember";
import { Snippet } from "@/app/_components/snippet";
import { verdictWord } from "@/lib/core/delivery/verdicts";

export interface InstallChoice {
  readonly value: string;
  readonly label: string;
  readonly route: RouteOutcome;
  readonly command: string;
}

interface Props {
  readonly ours: readonly InstallChoice[];
  readonly others: readonly InstallChoice[];
  readonly remembered?: string;
  readonly detailsHref: string;
  readonly connectHref?: string;
}

export function InstallPicker({ ours, others, remembered, detailsHref, connectHref }: Props) {
  const [target, setTarget] = useState(remembered);
  const choices = [...ours, ...others];
  const chosen = choices.find((choice) => choice.value === target) ?? choices[0];
  if (!chosen) return null;
  const { route } = chosen;
  const word = verdictWord(route);

  function choose(next: string) {
    setTarget(next);
    remember(HARNESS_COOKIE, next);
  }
  return (
    <section className="card space-y-3 p-4">
      <h2 className="eyebrow">Use it</h2>
      <SelectField
        name="harness"
        label="Your harness"
        defaultValue={remembered}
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
      {!route.withheld && <Snippet label="Add to a project" text={chosen.command} />}
      {connectHref && (
        <ButtonLink href={connectHref}>
          <Plug /> Get all of the team’s packages
        </ButtonLink>
      )}
    </section>
  );
}

"use client";

import { Plug } from "lucide-react";
import { useState } from "react";
import { ButtonLink } from "@/app/_components/button";
import { SelectField } from "@/app/_components/fields";
import { Link } from "@/app/_components/link";
import { VERDICTS, VerdictBadge, WithheldBadge } from "@/app/_components/package/badges";
import { HARNESS_COOKIE, remember } from "@/app/_components/remember";
import { Snippet } from "@/app/_components/snippet";
import type { Verdict } from "@/lib/core/analysis/report";

export interface InstallChoice {
  readonly target: string;
  readonly title: string;
  readonly verdict: Verdict;
  readonly withheld: boolean;
  readonly command: string;
}

interface Props {
  readonly choices: readonly InstallChoice[];
  readonly remembered?: string;
  readonly detailsHref: string;
  readonly connectHref?: string;
}

export function InstallPicker({ choices, remembered, detailsHref, connectHref }: Props) {
  const [target, setTarget] = useState(remembered);
  const chosen = choices.find((choice) => choice.target === target) ?? choices[0];
  if (!chosen) return null;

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
        {choices.map((choice) => (
          <option key={choice.target} value={choice.target}>
            {choice.title}
          </option>
        ))}
      </SelectField>
      <p aria-live="polite" className="text-sm text-muted">
        <VerdictBadge verdict={chosen.verdict} /> {chosen.withheld && <WithheldBadge />}{" "}
        {chosen.withheld
          ? "That harness cannot enforce one of the package's restrictions, and no reviewer has accepted the loss."
          : VERDICTS[chosen.verdict].meaning}{" "}
        <Link className="link" href={`${detailsHref}?target=${chosen.target}#notes`}>
          Details
        </Link>
      </p>
      {!chosen.withheld && chosen.verdict !== "unsupported" && (
        <Snippet label="Add to a project" text={chosen.command} />
      )}
      {connectHref && (
        <ButtonLink href={connectHref}>
          <Plug /> Get all of the team’s packages
        </ButtonLink>
      )}
    </section>
  );
}

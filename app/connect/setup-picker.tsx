"use client";

import { type ReactNode, useState } from "react";
import { Badge } from "@/app/_components/badge";
import { counted } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { Disclosure } from "@/app/_components/structure";
import { useHarness } from "@/app/_components/use-harness";
import type { HarnessSetup, SetupOption } from "./setup-options";
import { Cautions, OptionButtons } from "./steps";

interface Props {
  readonly harnesses: readonly HarnessSetup[];
  readonly remembered?: string;
  /** Shows the steps of the chosen way. */
  readonly children: (setup: SetupOption) => ReactNode;
}

/** The choice of a harness and of a way to connect it. The harnesses that the team does not use are folded away. */
export function SetupPicker({ harnesses, remembered, children }: Props) {
  const [harnessId, setHarnessId] = useHarness(remembered);
  const [setupTitle, setSetupTitle] = useState<string>();
  const used = harnesses.filter(({ isUsed }) => isUsed);
  const others = harnesses.filter(({ isUsed }) => !isUsed);
  const harness = harnesses.find(({ id }) => id === harnessId) ?? used[0] ?? others[0];
  const [startsOpen] = useState(!harness?.isUsed);
  const setup = harness?.options.find(({ title }) => title === setupTitle) ?? harness?.options[0];
  if (!harness || !setup) return null;

  function chooseHarness(id: string) {
    setHarnessId(id);
    setSetupTitle(undefined);
  }

  return (
    <div className="card divide-y">
      <div className="space-y-2 p-5">
        <OptionButtons label="Harness" options={used} chosen={harness.id} onChoose={chooseHarness} />
        {others.length > 0 && (
          <Disclosure summary="Other harnesses" open={startsOpen}>
            <OptionButtons
              label="Other harness"
              options={others}
              chosen={harness.id}
              onChoose={chooseHarness}
            />
          </Disclosure>
        )}
      </div>
      <div className="space-y-4 p-5">
        <h3 className="flex flex-wrap items-center gap-2 font-semibold">
          {harness.title}
          {!harness.triedOn && <Badge tone="warn">Not tested with this harness</Badge>}
        </h3>
        {harness.options.length > 1 && (
          <OptionButtons
            label="Way to connect"
            options={harness.options.map(({ title }) => ({ id: title, title }))}
            chosen={setup.title}
            onChoose={setSetupTitle}
          />
        )}
        {harness.options.every(({ kind }) => kind !== "native") && (
          <p className="text-sm">{harness.title} has no catalog of its own that the hub can serve.</p>
        )}
        {children(setup)}
        {setup.withheld && (
          <Notice tone="warn">
            It will not get {counted(setup.withheld.count, "package")} of this collection.{" "}
            <Link className="link" href={setup.withheld.href} target="_blank">
              See why, in a new tab
            </Link>
          </Notice>
        )}
        <Cautions cautions={setup.cautions} />
      </div>
    </div>
  );
}

"use client";

import { useState } from "react";
import { Badge } from "@/app/_components/badge";
import { TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import { counted } from "@/app/_components/format";
import { Link } from "@/app/_components/link";
import { Notice } from "@/app/_components/notice";
import { HARNESS_COOKIE, remember } from "@/app/_components/remember";
import type { FormAction } from "../_http/action-state";
import { FirstPull } from "./first-pull";
import type { HarnessSetup } from "./setup-options";
import { Cautions, OptionButtons, Steps } from "./steps";

interface Connection {
  readonly keyId: string;
  readonly harnesses: readonly HarnessSetup[];
}

interface Props {
  readonly action: FormAction<Connection>;
  /** Without the steps that need a key. */
  readonly harnesses: readonly HarnessSetup[];
  readonly remembered?: string;
}

export function Connector({ action, harnesses, remembered }: Props) {
  const [harnessId, setHarnessId] = useState(remembered);
  const [setupTitle, setSetupTitle] = useState<string>();
  const [connection, setConnection] = useState<Connection>();
  const offered = harnesses.find(({ id }) => id === harnessId) ?? harnesses[0];
  const harness = connection?.harnesses.find(({ id }) => id === offered?.id) ?? offered;
  const setup = harness?.options.find(({ title }) => title === setupTitle) ?? harness?.options[0];
  if (!harness || !setup) return null;
  const needsKey = setup.kind !== "client";

  function chooseHarness(id: string) {
    setHarnessId(id);
    setSetupTitle(undefined);
    remember(HARNESS_COOKIE, id);
  }

  // The key outlives the form, so that one key serves whichever harness is chosen next.
  const connect: FormAction<Connection> = async (previous, form) => {
    const state = await action(previous, form);
    if (state.status === "done") setConnection(state.result);
    return state;
  };

  return (
    <div className="card divide-y">
      <div className="p-5">
        <OptionButtons label="Harness" options={harnesses} chosen={harness.id} onChoose={chooseHarness} />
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
        {needsKey && !connection && (
          <ActionForm action={connect}>
            <div className="grid items-end gap-3 sm:grid-cols-[minmax(0,1fr)_auto]">
              <TextField name="name" label="Key name (optional)" placeholder="My laptop" autoComplete="off" />
              <Submit>Make a key and show snippets</Submit>
            </div>
          </ActionForm>
        )}
        {needsKey && connection && (
          <p role="status" className="text-sm font-medium">
            Your new pull key is in these snippets. It is not shown again once you leave this page.
          </p>
        )}
        <Steps steps={setup.steps} />
        {needsKey && connection && <FirstPull keyId={connection.keyId} />}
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

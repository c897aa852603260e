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
import type { HarnessWays } from "./setup-options";
import { Cautions, Pills, Steps } from "./steps";

interface Connection {
  readonly keyId: string;
  readonly harnesses: readonly HarnessWays[];
}

interface Props {
  readonly action: FormAction<Connection>;
  /** Without the steps that need a key. */
  readonly harnesses: readonly HarnessWays[];
  readonly remembered?: string;
}

export function Connector({ action, harnesses, remembered }: Props) {
  const [harnessId, setHarnessId] = useState(remembered);
  const [wayTitle, setWayTitle] = useState<string>();
  const [connection, setConnection] = useState<Connection>();
  const offered = harnesses.find(({ id }) => id === harnessId) ?? harnesses[0];
  const harness = connection?.harnesses.find(({ id }) => id === offered?.id) ?? offered;
  const way = harness?.ways.find(({ title }) => title === wayTitle) ?? harness?.ways[0];
  if (!harness || !way) return null;
  const needsKey = way.kind !== "client";

  function chooseHarness(id: string) {
    setHarnessId(id);
    setWayTitle(undefined);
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
        <Pills label="Harness" options={harnesses} chosen={harness.id} onChoose={chooseHarness} />
      </div>
      <div className="space-y-4 p-5">
        <h3 className="flex flex-wrap items-center gap-2 font-semibold">
          {harness.title}
          {!harness.triedOn && <Badge tone="warn">Not tried on the real program</Badge>}
        </h3>
        {harness.ways.length > 1 && (
          <Pills
            label="Way to connect"
            options={harness.ways.map(({ title }) => ({ id: title, title }))}
            chosen={way.title}
            onChoose={setWayTitle}
          />
        )}
        {harness.ways.every(({ kind }) => kind !== "native") && (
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
        <Steps steps={way.steps} />
        {needsKey && connection && <FirstPull keyId={connection.keyId} />}
        {way.withheld && (
          <Notice tone="warn">
            It will not get {counted(way.withheld.count, "package")} of this collection.{" "}
            <Link className="link" href={way.withheld.href} target="_blank">
              See why, in a new tab
            </Link>
          </Notice>
        )}
        <Cautions cautions={way.cautions} />
      </div>
    </div>
  );
}

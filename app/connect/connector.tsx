"use client";

import { useState } from "react";
import { TextField } from "@/app/_components/fields";
import { ActionForm, Submit } from "@/app/_components/form";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import type { FormAction } from "../_http/action-state";
import { connectAction } from "./actions";
import { FirstPull, useFirstPull } from "./first-pull";
import type { HarnessSetup, SetupOption } from "./setup-options";
import { SetupPicker } from "./setup-picker";
import { Steps } from "./steps";

interface Connection {
  readonly keyId: string;
  readonly harnesses: readonly HarnessSetup[];
}

interface Props {
  readonly collection: CollectionRef;
  /** Without the steps that need a key. */
  readonly harnesses: readonly HarnessSetup[];
  readonly remembered?: string;
  /** By the hub's clock. */
  readonly shownAt: string;
}

function ByClient({
  collection,
  since,
  steps,
}: { collection: CollectionRef; since: string } & Pick<SetupOption, "steps">) {
  const state = useFirstPull(collection, { since });
  return (
    <>
      <Steps steps={steps} />
      <FirstPull state={state} byClient />
    </>
  );
}

export function Connector({ collection, harnesses, remembered, shownAt }: Props) {
  const [since] = useState(shownAt);
  const [made, setMade] = useState<Connection>();
  const state = useFirstPull(collection, { key: made?.keyId });
  const connection = state === "ended" ? undefined : made;

  // The key outlives the form, so that one key serves whichever harness is chosen next.
  const connect: FormAction<Connection> = async (previous, form) => {
    const answer = await connectAction(collection, previous, form);
    if (answer.status === "done") setMade(answer.result);
    return answer;
  };

  function withKey({ steps }: SetupOption) {
    return (
      <>
        {connection && (
          <p role="status" className="text-sm font-medium">
            Your new pull key is in these snippets. It is not shown again once you leave this page.
          </p>
        )}
        {connection && <Steps steps={steps} />}
        {made && <FirstPull state={state} />}
        {!connection && (
          <ActionForm action={connect}>
            <div className="grid items-end gap-3 sm:grid-cols-[minmax(0,1fr)_auto]">
              <TextField name="name" label="Key name (optional)" placeholder="My laptop" autoComplete="off" />
              <Submit>Make a key and show snippets</Submit>
            </div>
          </ActionForm>
        )}
      </>
    );
  }

  const offered = harnesses.map((each) => connection?.harnesses.find(({ id }) => id === each.id) ?? each);
  return (
    <SetupPicker harnesses={offered} remembered={remembered}>
      {(setup) =>
        setup.kind === "client" ? (
          <ByClient collection={collection} since={since} steps={setup.steps} />
        ) : (
          withKey(setup)
        )
      }
    </SetupPicker>
  );
}

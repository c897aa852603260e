"use client";

import { type ReactNode, useState } from "react";
import type { ConnectSnippet } from "@/lib/harnesses";
import { ActionForm } from "../_components/form";
import { Snippet } from "../_components/snippet";
import type { FormAction } from "../_http/action-state";
import type { HarnessSetup } from "./setup-options";
import { SetupPicker } from "./setup-picker";
import { Cautions, OptionButtons, Steps } from "./steps";

interface IssuedKey {
  readonly key: string;
  /** The managed settings, for a service key. */
  readonly snippets?: readonly ConnectSnippet[];
  /** The ways to connect, for a person's key. */
  readonly harnesses?: readonly HarnessSetup[];
  readonly remembered?: string;
}

function ManagedSettings({ snippets = [] }: Pick<IssuedKey, "snippets">) {
  const [target, setTarget] = useState<string>();
  const shown = snippets.find((snippet) => snippet.target === target) ?? snippets[0];
  if (!shown) return null;
  const options = snippets.map(({ target: id, title }) => ({ id, title }));
  return (
    <>
      <OptionButtons label="Harness" options={options} chosen={shown.target} onChoose={setTarget} />
      <Steps steps={shown.steps} />
      <Cautions cautions={shown.cautions} />
    </>
  );
}

interface Props {
  readonly action: FormAction<IssuedKey>;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A form that issues a key, and shows it this once with the snippets that hold it. */
export function NewKeyForm(props: Props) {
  return (
    <ActionForm
      {...props}
      done="Copy it now. It is not shown again."
      showResult={({ key, snippets, harnesses, remembered }) => (
        <>
          <Snippet label="New key" text={key} />
          <ManagedSettings snippets={snippets} />
          {harnesses && (
            <SetupPicker harnesses={harnesses} remembered={remembered}>
              {({ steps }) => <Steps steps={steps} />}
            </SetupPicker>
          )}
        </>
      )}
    />
  );
}

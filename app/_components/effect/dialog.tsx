"use client";

import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import type { FormAction } from "../../_http/action-state";
import { Button, type ButtonLook } from "../button";
import { ActionForm, useForm } from "../form";
import { EffectSubmit } from "./submit";

interface Props extends Pick<ButtonLook, "variant"> {
  /** Built on `decisionAction`. */
  readonly action: FormAction;
  readonly verb: string;
  /** Tells the buttons of a list apart. */
  readonly what: string;
  /** Text or fields, above the effect. */
  readonly children?: ReactNode;
}

function CloseWhenDone({ close }: { close(): void }) {
  const { status } = useForm().state;
  useEffect(() => {
    if (status === "done") close();
  });
  return null;
}

/** A decision on one row of a list. Its effect is worked out only once the button has opened the dialog. */
export function EffectDialog({ action, verb, what, variant = "danger", children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isOpen, setOpen] = useState(false);
  const id = useId();
  const close = () => dialog.current?.close();
  useEffect(() => {
    if (isOpen) dialog.current?.showModal();
  }, [isOpen]);
  return (
    <>
      <Button
        small
        variant={variant}
        aria-label={`${verb} ${what}`}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {verb}
      </Button>
      <dialog
        ref={dialog}
        aria-labelledby={id}
        onClose={() => setOpen(false)}
        className="card m-auto w-xl max-w-[calc(100vw-2rem)] p-5 text-left text-ink backdrop:bg-black/50"
      >
        {isOpen && (
          <ActionForm action={action}>
            <h2 id={id} className="font-semibold wrap-anywhere">
              {verb} {what}?
            </h2>
            {children}
            <EffectSubmit variant={variant} beside={<Button onClick={close}>Cancel</Button>}>
              {verb}
            </EffectSubmit>
            <CloseWhenDone close={close} />
          </ActionForm>
        )}
      </dialog>
    </>
  );
}

"use client";

import { LoaderCircle } from "lucide-react";
import { type ComponentProps, type MouseEvent, type ReactNode, useRef } from "react";
import { Button } from "../button";
import { Submit, useForm } from "../form";
import { type Preview, usePreview, valuesOf } from "./use-preview";
import { EffectView } from "./view";

/** Matches no effect. A form whose preview was refused can be sent, to be refused beside the field at fault. */
const NO_EFFECT = "none";

interface Props extends ComponentProps<typeof Submit> {
  /** The fields that do not change the effect. The preview is asked without them. */
  readonly ignore?: readonly string[];
  /** Other buttons, to stand in the same row. */
  readonly beside?: ReactNode;
}

function Shown({ preview, retry }: { preview: Preview; retry(): void }) {
  const { state } = useForm();
  if (preview.status === "previewed") return <EffectView effect={preview.effect} />;
  if (preview.status === "incomplete")
    return <p className="text-muted">Fill in the form to see the effect.</p>;
  if (preview.status === "refused") {
    const isSaid = state.status === "refused" && state.message === preview.message;
    return <p className="text-danger">This would be refused. {!isSaid && preview.message}</p>;
  }
  return (
    <p className="flex flex-wrap items-center gap-3 text-danger">
      The hub did not say what this would change.
      <Button small onClick={retry}>
        Try again
      </Button>
    </p>
  );
}

/**
 * The button of a decision, under its effect. Use it in place of `Submit`:
 *
 *     <ActionForm action={yankAction.bind(null, ref)}>… <EffectSubmit>Yank</EffectSubmit></ActionForm>
 *
 *     export async function yankAction(ref: VersionRef, _: unknown, form: FormData) {
 *       return decisionAction(form, "yank", ({ reason }) => ({ params: ref, body: { reason } }));
 *     }
 *
 * It calls the form's action for the preview too, with the button's `name` and `value`. For a row of a list,
 * use `EffectDialog`.
 */
export function EffectSubmit({ ignore = ["reason", "override"], beside, disabled, ...props }: Props) {
  const button = useRef<HTMLButtonElement>(null);
  const { preview, current, values, retry } = usePreview(button, ignore);
  const fingerprint = current && preview?.status === "previewed" ? preview.effect.fingerprint : NO_EFFECT;

  // Enter in a field clicks the button too, and may come before a change has been noticed.
  function checkValues(event: MouseEvent) {
    if (valuesOf(button.current, ignore) !== values) event.preventDefault();
  }

  return (
    <div className="w-full space-y-4">
      <section
        aria-label="Effect"
        aria-live="polite"
        aria-busy={!current}
        className="space-y-2 rounded-lg border bg-sunken px-3.5 py-3 text-sm"
      >
        <p className="flex items-center gap-1.5 font-semibold">
          {current ? "What this changes" : "Working out what this changes…"}
          {!current && <LoaderCircle className="size-4 motion-safe:animate-spin" />}
        </p>
        {preview && (
          <div className={current ? undefined : "invisible"}>
            <Shown preview={preview} retry={retry} />
          </div>
        )}
      </section>
      <input type="hidden" name="effect" value={fingerprint} />
      <div className="flex flex-wrap items-center gap-2">
        <Submit
          {...props}
          ref={button}
          onClick={checkValues}
          disabled={disabled || !current || preview?.status === "failed"}
        />
        {beside}
      </div>
    </div>
  );
}

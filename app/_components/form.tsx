"use client";

import { LoaderCircle } from "lucide-react";
import { unstable_rethrow } from "next/navigation";
import {
  type ComponentProps,
  createContext,
  type ReactNode,
  type SubmitEvent,
  startTransition,
  useActionState,
  useContext,
  useEffect,
  useRef,
  useState,
} from "react";
import type { ActionState, FormAction } from "../_http/action-state";
import { Button, type ButtonLook } from "./button";
import { Notice } from "./notice";
import { useStalePageNotice } from "./stale-page";

const FormContext = createContext<{ state: ActionState; pending: boolean; action?: FormAction }>({
  state: { status: "idle" },
  pending: false,
});

/** The surrounding `ActionForm`: its action, and what came of that. */
export function useForm() {
  return useContext(FormContext);
}

/** The refusal of the surrounding form if it is about this field, and what was typed there. */
export function useField(name: string): { error?: string; typed?: string } {
  const { state } = useContext(FormContext);
  if (state.status !== "refused") return {};
  return { error: state.field === name ? state.message : undefined, typed: state.typed[name] };
}

const NO_ANSWER =
  "The hub did not answer, so this may not have been done. What you typed is still here. Check your connection, and send it again.";

/** Left to itself, a failed request would replace the page, and the form with it. */
function keepingTheForm<Result>(
  action: FormAction<Result>,
  answered: (state: ActionState) => void,
): FormAction<Result> {
  // The server renders the action itself into the page, so that the form works before any script has loaded.
  if (typeof window === "undefined") return action;
  return async (previous, form) => {
    try {
      const state = await action(previous, form);
      answered(state);
      return state;
    } catch (error) {
      unstable_rethrow(error);
      return { status: "refused", code: "no_answer", message: NO_ANSWER, typed: {} };
    }
  };
}

interface Props<Result> {
  readonly action: FormAction<Result>;
  readonly children: ReactNode;
  readonly className?: string;
  /** Said once the action has succeeded. */
  readonly done?: string;
  /** Shows what the action returned. Only a client component can pass it. */
  readonly showResult?: (result: Result) => ReactNode;
  /** A question to answer first, for what cannot be undone. */
  readonly confirm?: string;
}

/** A form for a server action built on `formAction`. A refusal appears beside its field, and the input stays. */
export function ActionForm<Result>(props: Props<Result>) {
  const { action, children, className = "space-y-4", done, showResult, confirm } = props;
  const form = useRef<HTMLFormElement>(null);
  const { answered, drawn } = useStalePageNotice(form);
  const [state, dispatch, pending] = useActionState(keepingTheForm(action, answered), { status: "idle" });
  // A refusal that names a field which this form lacks. That is known only once it has been drawn.
  const [withoutField, setWithoutField] = useState<ActionState>();

  useEffect(() => {
    drawn();
    if (state.status === "done") form.current?.reset();
    const field = form.current?.querySelector<HTMLElement>("[aria-invalid=true]");
    field?.focus();
    setWithoutField(field ? undefined : state);
  }, [state, drawn]);

  // Left to itself, React would empty the form after a refusal too.
  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (pending || (confirm && !window.confirm(confirm))) return;
    const data = new FormData(event.currentTarget, event.nativeEvent.submitter);
    startTransition(() => dispatch(data));
  }

  return (
    <FormContext value={{ state, pending, action: action as FormAction }}>
      <form ref={form} action={dispatch} onSubmit={submit} className={className}>
        {children}
        {state.status === "refused" && (!state.field || withoutField === state) && (
          <Notice tone="danger" role="alert">
            {state.message}
          </Notice>
        )}
        {state.status === "done" && done && !pending && <Notice tone="good" role="status" title={done} />}
        {state.status === "done" && showResult?.(state.result)}
      </form>
    </FormContext>
  );
}

export function Submit({ children, variant = "primary", ...props }: ButtonLook & ComponentProps<"button">) {
  const { pending } = useContext(FormContext);
  return (
    <Button type="submit" variant={variant} aria-disabled={pending} {...props}>
      {pending && <LoaderCircle className="motion-safe:animate-spin" />}
      {children}
    </Button>
  );
}

"use client";

import { usePathname } from "next/navigation";
import { createContext, type ReactNode, type RefObject, use, useEffect, useMemo, useState } from "react";
import { type ActionState, STALE_PAGE } from "../_http/action-state";
import { Button } from "./button";
import { Notice } from "./notice";

interface Refusal {
  readonly message: string;
  /** The text of the fields that are gone, so that it can be copied. */
  readonly written: string;
}

const ShowContext = createContext<(refusal?: Refusal) => void>(() => {});

const focus = (element: HTMLElement | null) => element?.focus();

/**
 * A page that proves stale is shown anew, and may then lack the refused form or some of its fields. The refusal and
 * their text stand here instead, above the page.
 */
export function StalePageNotice({ children }: { children: ReactNode }) {
  const [refusal, show] = useState<Refusal>();
  const path = usePathname();
  // It ends when the person leaves the page.
  useEffect(() => () => show(undefined), [path]);
  return (
    <ShowContext value={show}>
      {refusal && (
        // Taking the focus scrolls it into view.
        <div ref={focus} tabIndex={-1} className="mb-6 outline-none">
          <Notice
            tone="danger"
            role="alert"
            title="Nothing was changed, because this page was out of date"
            action={
              <Button small onClick={() => show(undefined)}>
                Dismiss
              </Button>
            }
          >
            <p>{refusal.message} The page now shows how things stand.</p>
            {refusal.written && (
              <p className="mt-2 whitespace-pre-wrap wrap-anywhere">You wrote: {refusal.written}</p>
            )}
          </Notice>
        </div>
      )}
      {children}
    </ShowContext>
  );
}

function watch(form: RefObject<HTMLFormElement | null>, show: (refusal?: Refusal) => void) {
  let refused: { message: string; fields: HTMLInputElement[] } | undefined;
  return {
    answered(state: ActionState) {
      show(undefined);
      if (state.status !== "refused" || !STALE_PAGE.includes(state.code)) return;
      const fields = form.current?.querySelectorAll<HTMLInputElement>("textarea, input:not([type])") ?? [];
      refused = { message: state.message, fields: [...fields] };
    },
    /** The page has been drawn with the answer, or without the form. */
    drawn() {
      if (!refused) return;
      const gone = refused.fields.filter(({ isConnected, value }) => !isConnected && value);
      const written = gone.map(({ value }) => value).join("\n\n");
      if (written || !form.current) show({ message: refused.message, written });
      refused = undefined;
    },
  };
}

/** Tells `StalePageNotice` of a refusal that took the form, or text in it, off the page. */
export function useStalePageNotice(form: RefObject<HTMLFormElement | null>) {
  const show = use(ShowContext);
  const watcher = useMemo(() => watch(form, show), [form, show]);
  useEffect(() => watcher.drawn, [watcher]);
  return watcher;
}

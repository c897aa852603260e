"use client";

import Form from "next/form";
import { type ComponentProps, type SubmitEvent, useEffect, useState } from "react";
import { Notice } from "./notice";

/**
 * A form whose fields go into a page's address. Sent while offline, it would give way to the browser's error page, and
 * take along whatever else was typed on this one.
 */
export function PageForm({
  children,
  onSubmit,
  action = "",
  ...props
}: Partial<ComponentProps<typeof Form>>) {
  const [isHeld, setHeld] = useState(false);
  useEffect(() => {
    const forget = () => setHeld(false);
    window.addEventListener("online", forget);
    return () => window.removeEventListener("online", forget);
  }, []);

  function submit(event: SubmitEvent<HTMLFormElement>) {
    if (navigator.onLine) return onSubmit?.(event);
    event.preventDefault();
    setHeld(true);
  }

  return (
    <Form {...props} action={action} prefetch={false} onSubmit={submit}>
      {children}
      {isHeld && (
        <div className="fixed inset-x-4 bottom-4 z-20 mx-auto max-w-md">
          <Notice tone="danger" role="alert">
            You are offline. What you typed is still here. Check your connection, and send it again.
          </Notice>
        </div>
      )}
    </Form>
  );
}

"use client";

import Form from "next/form";
import { type ComponentProps, type SubmitEvent, useRef, useState } from "react";
import { hubAnswers } from "../_http/call-api";
import { Notice } from "./notice";

export function NoAnswer() {
  return (
    <div className="fixed inset-x-4 bottom-4 z-20 mx-auto max-w-md">
      <Notice tone="danger" role="alert">
        The hub did not answer. What you typed is still here. Check your connection, and send it again.
      </Notice>
    </div>
  );
}

/** A form whose fields go into a page's address. It stays as it is while the hub is out of reach. */
export function PageForm({
  children,
  onSubmit,
  action = "",
  ...props
}: Partial<ComponentProps<typeof Form>>) {
  const [hasFailed, setFailed] = useState(false);
  const hasAnswer = useRef(false);

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    if (hasAnswer.current) return onSubmit?.(event);
    event.preventDefault();
    const form = event.currentTarget;
    setFailed(false);
    if (!(await hubAnswers())) return setFailed(true);
    hasAnswer.current = true;
    form.requestSubmit();
    hasAnswer.current = false;
  }

  return (
    <Form {...props} action={action} prefetch={false} onSubmit={submit}>
      {children}
      {hasFailed && <NoAnswer />}
    </Form>
  );
}

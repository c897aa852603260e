"use client";

import Form from "next/form";
import { type ComponentProps, type SubmitEvent, useRef } from "react";
import { useHubCheck } from "./use-hub-check";

/** A form whose fields go into a page's address. It stays as it is while the hub is out of reach. */
export function PageForm({
  children,
  onSubmit,
  action = "",
  ...props
}: Partial<ComponentProps<typeof Form>>) {
  const { check, notice } = useHubCheck();
  const hasAnswer = useRef(false);

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    if (hasAnswer.current) return onSubmit?.(event);
    event.preventDefault();
    const form = event.currentTarget;
    if (!(await check())) return;
    hasAnswer.current = true;
    form.requestSubmit();
    hasAnswer.current = false;
  }

  return (
    <Form {...props} action={action} prefetch={false} onSubmit={submit}>
      {children}
      {notice}
    </Form>
  );
}

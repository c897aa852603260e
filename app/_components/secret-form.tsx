"use client";

import type { ReactNode } from "react";
import type { FormAction } from "../_http/action-state";
import { ActionForm } from "./form";
import { Snippet } from "./snippet";

interface Props {
  /** Gives the secret. */
  readonly action: FormAction<string>;
  readonly label: string;
  readonly done?: string;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A form that makes a token or a link, and shows it this once. */
export function SecretForm({ label, done = "Copy it now. It is not shown again.", ...form }: Props) {
  return (
    <ActionForm {...form} done={done} showResult={(secret) => <Snippet label={label} text={secret} />} />
  );
}

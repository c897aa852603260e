import type { ComponentProps } from "react";
import type { FormAction } from "../_http/action-state";
import { ActionForm, Submit } from "./form";

interface Props extends ComponentProps<typeof Submit> {
  readonly action: FormAction;
  readonly confirm?: string;
}

/** A form that is one small button. */
export function PostButton({ action, confirm, ...button }: Props) {
  return (
    <ActionForm action={action} confirm={confirm}>
      <Submit small variant="secondary" {...button} />
    </ActionForm>
  );
}

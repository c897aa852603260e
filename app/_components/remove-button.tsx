import type { FormAction } from "../_http/action-state";
import { ActionForm, Submit } from "./form";

interface Props {
  readonly action: FormAction;
  readonly verb: "Remove" | "Revoke";
  /** Tells the buttons of a list apart. */
  readonly what: string;
  readonly effect: string;
}

/** Ends one row of a list, after asking. */
export function RemoveButton({ action, verb, what, effect }: Props) {
  return (
    <ActionForm action={action} confirm={`${verb} ${what}? ${effect}`} className="space-y-2">
      <Submit small variant="danger" aria-label={`${verb} ${what}`}>
        {verb}
      </Submit>
    </ActionForm>
  );
}

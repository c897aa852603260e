import type { ReactNode } from "react";
import { Button } from "../_components/button";
import { NoEnterSubmit } from "../_components/no-enter-submit";

interface Props {
  readonly alone: boolean;
  /** The person has seen the report on the settings as they stand. */
  readonly checked: boolean;
  readonly acceptsLosses?: boolean;
  readonly disabled?: boolean;
  readonly children?: ReactNode;
}

/** The end of a submission's form. */
export function SubmitControls({ alone, checked, acceptsLosses = true, disabled, children }: Props) {
  const finish = alone ? "Publish and approve" : "Submit for review";
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-2 border-t pt-4">
      {alone && checked && <NoEnterSubmit />}
      <Button type="submit" variant="primary" disabled={disabled}>
        {checked ? finish : "Check again"}
      </Button>
      <p className="min-w-0 flex-1 basis-64 text-sm text-muted">
        {children}
        {alone
          ? `You are the only person on this hub, so this also approves the version${acceptsLosses ? " and accepts every lost restriction" : ""}. It is recorded as an override.`
          : "Nothing is delivered until a reviewer approves it."}
      </p>
    </div>
  );
}

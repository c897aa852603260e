"use client";

import { CircleAlert } from "lucide-react";
import { type ComponentProps, type ReactNode, useId } from "react";
import { useField } from "./form";

interface Labelled {
  readonly name: string;
  readonly label: ReactNode;
  readonly hint?: ReactNode;
  /** For use outside an `ActionForm`, which supplies its own. */
  readonly error?: string;
}

/** Ties a control to its label, hint and error. `frame` puts those around it. */
function useControl<P extends Labelled & Pick<ComponentProps<"input">, "defaultValue">>(props: P) {
  const { label, hint, error: given, ...rest } = props;
  const id = useId();
  const { error = given, typed } = useField(props.name);
  const control = {
    className: "control",
    ...rest,
    id,
    defaultValue: typed ?? props.defaultValue,
    "aria-invalid": error ? true : undefined,
    "aria-describedby": error || hint ? `${id}-about` : undefined,
  };
  const frame = (input: ReactNode) => (
    <div className="min-w-0 space-y-1.5">
      <label htmlFor={id} className="block text-sm font-medium">
        {label}
      </label>
      {input}
      {error && (
        <p id={`${id}-about`} role="alert" className="flex gap-1.5 text-sm text-danger">
          <CircleAlert className="mt-0.5 size-4 shrink-0" />
          {error}
        </p>
      )}
      {!error && hint && (
        <p id={`${id}-about`} className="text-xs text-muted">
          {hint}
        </p>
      )}
    </div>
  );
  return { control, frame };
}

export function TextField(props: Labelled & ComponentProps<"input">) {
  const { control, frame } = useControl(props);
  return frame(<input {...control} />);
}

export function TextArea(props: Labelled & ComponentProps<"textarea">) {
  const { control, frame } = useControl(props);
  return frame(<textarea rows={3} {...control} />);
}

export function SelectField(props: Labelled & ComponentProps<"select">) {
  const { control, frame } = useControl(props);
  // React reads a select's default only once.
  return frame(<select key={String(props.defaultValue)} {...control} />);
}

/** A checkbox, or with `type="radio"` one of several options. */
export function Choice({
  label,
  hint,
  ...props
}: Pick<Labelled, "label" | "hint"> & ComponentProps<"input">) {
  return (
    <label className="flex min-w-0 gap-2.5 text-sm">
      <input type="checkbox" className="mt-0.5 size-4 shrink-0" {...props} />
      <span className="min-w-0">
        <span className="font-medium">{label}</span>{" "}
        {hint && <span className="block text-muted">{hint}</span>}
      </span>
    </label>
  );
}

export function NewPasswordField(props: Pick<Labelled, "name" | "label">) {
  return (
    <TextField
      {...props}
      type="password"
      autoComplete="new-password"
      hint="At least 8 characters."
      required
    />
  );
}

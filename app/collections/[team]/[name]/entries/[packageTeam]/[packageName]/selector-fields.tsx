"use client";

import { useState } from "react";
import { Choice, SelectField, TextField } from "@/app/_components/fields";

interface Option {
  readonly value: string;
  readonly label: string;
}

interface Props {
  /** A kind of selector, or `newest`. */
  readonly kind: string;
  readonly value?: string;
  /** The version to offer for a pin: the one delivered now, or the nearest to one that was recalled. */
  readonly pin?: string;
  readonly tags: readonly Option[];
  readonly versions: readonly Option[];
}

const KINDS = [
  {
    kind: "newest",
    label: "Newest",
    hint: "Always the newest approved version. If that is recalled, the one before it.",
  },
  {
    kind: "range",
    label: "Range",
    hint: "The highest approved version in a range. If that is recalled, the next highest.",
  },
  {
    kind: "tag",
    label: "Tag",
    hint: "The version that a tag names. If that is recalled, the package is not delivered.",
  },
  {
    kind: "pin",
    label: "Pin",
    hint: "One exact version, such as for a rollback. If it is recalled, the package is not delivered.",
  },
];

function optionsOf(options: readonly Option[]) {
  return options.map(({ value, label }) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

export function SelectorFields({ tags, versions, pin, ...current }: Props) {
  const [chosen, setChosen] = useState(current.kind);
  const defaultValue = chosen === current.kind ? current.value : undefined;
  return (
    <>
      <fieldset className="space-y-3">
        <legend className="text-sm font-medium">Which version to deliver</legend>
        {KINDS.map(({ kind, label, hint }) => {
          const barred = kind === "tag" && tags.length === 0;
          return (
            <Choice
              key={kind}
              type="radio"
              name="kind"
              value={kind}
              label={label}
              hint={barred ? "This package has no tags." : hint}
              disabled={barred}
              defaultChecked={kind === current.kind}
              onChange={() => setChosen(kind)}
            />
          );
        })}
      </fieldset>
      {chosen === "range" && (
        <TextField
          name="range"
          label="SemVer range"
          placeholder="^1.2"
          defaultValue={defaultValue}
          required
        />
      )}
      {chosen === "tag" && (
        <SelectField name="tag" label="Tag to follow" defaultValue={defaultValue} required>
          {defaultValue && !tags.some(({ value }) => value === defaultValue) && (
            <option value="">Choose a tag</option>
          )}
          {optionsOf(tags)}
        </SelectField>
      )}
      {chosen === "pin" && (
        <SelectField name="pin" label="Version to pin" defaultValue={pin} required>
          {!pin && <option value="">Choose a version</option>}
          {optionsOf(versions)}
        </SelectField>
      )}
    </>
  );
}

"use client";

import { type ReactNode, useState } from "react";
import { Button } from "./button";
import { Choice } from "./fields";

export const FILTER_FROM = 8;

export interface Option {
  readonly value: string;
  /** What the filter looks in, beside the value. */
  readonly text: string;
  readonly hint: ReactNode;
  readonly isTicked?: boolean;
  readonly disabled?: boolean;
}

/** A long list of checkboxes in a form. Selecting all takes those that the filter shows. */
export function FilteredChoices({
  name,
  what,
  options,
}: {
  name: string;
  what: string;
  options: readonly Option[];
}) {
  const [filter, setFilter] = useState("");
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map());
  const isTicked = ({ value, isTicked = false }: Option) => ticks.get(value) ?? isTicked;
  const isShown = ({ value, text }: Option) =>
    `${value} ${text}`.toLowerCase().includes(filter.trim().toLowerCase());
  const shown = options.filter((option) => isShown(option) && !option.disabled);
  const areAllTicked = shown.every(isTicked);
  const tick = (some: readonly Option[], ticked: boolean) =>
    setTicks(new Map([...ticks, ...some.map(({ value }) => [value, ticked] as const)]));
  return (
    <div className="space-y-2">
      <div className="flex flex-wrap items-center gap-2">
        {options.length >= FILTER_FROM && (
          <input
            type="search"
            className="control min-w-0 flex-1 basis-48"
            aria-label={`Filter ${what}`}
            placeholder="Filter"
            value={filter}
            onChange={({ target }) => setFilter(target.value)}
          />
        )}
        <Button small onClick={() => tick(shown, !areAllTicked)}>
          {areAllTicked ? "Select none" : "Select all"}
          {filter && ` of these ${shown.length}`}
        </Button>
        <span role="status" className="text-sm text-muted">
          {options.filter(isTicked).length} of {options.length} ticked
        </span>
      </div>
      <div className="card max-h-[32rem] space-y-3 overflow-y-auto p-4 wrap-anywhere">
        {options.map((option) => (
          <div key={option.value} hidden={!isShown(option)}>
            <Choice
              name={name}
              value={option.value}
              label={option.value}
              hint={option.hint}
              disabled={option.disabled}
              checked={isTicked(option)}
              onChange={({ target }) => tick([option], target.checked)}
            />
          </div>
        ))}
      </div>
    </div>
  );
}

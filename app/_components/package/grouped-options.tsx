interface Option {
  readonly value: string;
  readonly label: string;
}

/** The options of a list of harnesses, with those in use first. */
export function GroupedOptions({ ours, others }: Record<"ours" | "others", readonly Option[]>) {
  return Object.entries({ "Harnesses we use": ours, "Other harnesses": others }).map(
    ([title, options]) =>
      options.length > 0 && (
        <optgroup key={title} label={title}>
          {options.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </optgroup>
      ),
  );
}

interface Props<Value> {
  readonly values: readonly Value[];
  /** Without it, each value is shown as it is. */
  readonly label?: (value: Value) => string;
}

/** The options of a select. */
export function Options<Value extends string | number>({ values, label = String }: Props<Value>) {
  return values.map((value) => (
    <option key={value} value={value}>
      {label(value)}
    </option>
  ));
}

// `$2` is an argument to a harness, a column to awk, and part of a cell's address in a formula.

const AWK_PROGRAM = /\b[gmn]?awk\b(?: +-[Fv] ?(?:'[^'\n]{0,20}'|[^\s']{1,80})){0,8} +'[^']{1,2000}'/g;
const CELL_ADDRESS = /\$[A-Z]{1,3}\$\d+|(?<=[=(:!,])[A-Z]{1,2}\$\d+/g;

/** The offset of each `$` and digit that the author cannot have meant for an argument. */
export function literalDollars(text: string): Set<number> {
  if (!/\$\d/.test(text)) return new Set();
  const stretches = [...text.matchAll(AWK_PROGRAM), ...text.matchAll(CELL_ADDRESS)];
  return new Set(
    stretches.flatMap(({ 0: stretch, index }) =>
      Array.from(stretch.matchAll(/(?<!\\)\$\d/g), (dollar) => index + dollar.index),
    ),
  );
}

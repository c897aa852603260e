import { type Line, styled } from "./terminal";

/** Rows in aligned columns, under a heading. */
export function tableLines(heading: readonly string[], rows: readonly (readonly string[])[]): Line[] {
  const widths = heading.map((title, column) =>
    Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  const aligned = (row: readonly string[]) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd();
  return [[styled("dim", aligned(heading))], ...rows.map(aligned)];
}

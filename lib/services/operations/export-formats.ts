import { stringify } from "csv-stringify/sync";

type Cell = string | null | undefined;
export type Columns<Row> = Record<string, (row: Row) => Cell>;

export interface ExportFile {
  readonly type: string;
  readonly filename: string;
  readonly chunks: AsyncIterable<string>;
}

function csv(rows: Cell[][]): string {
  // A spreadsheet would run a cell that begins like a formula, even a quoted one.
  return stringify(rows, { quoted: true, escape_formulas: true, record_delimiter: "windows" });
}

/** A batch is read only when asked for, so a slow download holds neither memory nor a connection. */
export function exportFile<Row>(
  name: string,
  format: "csv" | "jsonl",
  columns: Columns<Row>,
  batches: AsyncIterable<readonly Row[]>,
): ExportFile {
  async function* chunks(): AsyncGenerator<string> {
    // Without the byte order mark, Excel reads UTF-8 as a local code page.
    if (format === "csv") yield `\uFEFF${csv([Object.keys(columns)])}`;
    for await (const rows of batches) {
      yield format === "csv"
        ? csv(rows.map((row) => Object.values(columns).map((cell) => cell(row))))
        : rows.map((row) => `${JSON.stringify(row)}\n`).join("");
    }
  }
  return {
    type: format === "csv" ? "text/csv; charset=utf-8" : "application/x-ndjson",
    filename: `skillcrib-${name}-${new Date().toISOString().slice(0, 10)}.${format}`,
    chunks: chunks(),
  };
}

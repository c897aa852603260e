import { type Context, EXIT, type ExitCode } from "./context";
import type { Line } from "./terminal";

/** Prints a command's result: the data with `--json`, and otherwise the lines. */
export function show(
  { out }: Context,
  { json }: { readonly json?: boolean },
  data: unknown,
  lines: readonly Line[],
): ExitCode {
  if (json) out.printJson(data);
  else out.print(lines);
  return EXIT.ok;
}

import type { Readable } from "node:stream";
import { AppError } from "@/lib/core/errors";
import { clip } from "@/lib/core/text/strings";
import { canAsk } from "./ask";
import type { Context } from "./context";
import { printable } from "./terminal";

export interface Choice {
  readonly value: string;
  readonly label?: string;
  readonly hint?: string;
  readonly isTicked?: boolean;
}

/** Lets the user tick at least one of a list. */
export async function chooseSome(
  context: Context,
  message: string,
  choices: readonly Choice[],
): Promise<string[]> {
  if (!canAsk(context))
    throw new AppError(
      "invalid",
      "no_terminal",
      "Choosing from a list needs a terminal. Name what you want instead.",
    );
  const { isCancel, multiselect } = await import("@clack/prompts");
  // Packages name their own components, so no control character of theirs may reach the terminal.
  const options = choices.map(({ value, label = value, hint }) => ({
    value,
    label: printable(label),
    hint: hint && printable(clip(hint, 70)),
  }));
  const input = context.stdin() as Readable;
  const ended = new AbortController();
  const onEnd = () => setImmediate(() => ended.abort());
  input.once("end", onEnd);
  const chosen = await multiselect({
    message: `${message} Space ticks one, "a" all, and Enter goes on.`,
    options,
    initialValues: choices.flatMap(({ value, isTicked }) => (isTicked ? value : [])),
    maxItems: 15,
    signal: ended.signal,
    input,
    output: context.err.asStream(),
  });
  input.off("end", onEnd);
  if (isCancel(chosen))
    throw new AppError("invalid", "cancelled", "Nothing was chosen, so nothing was changed.");
  return chosen;
}

import { createInterface } from "node:readline";
import { AppError } from "@/lib/core/errors";
import type { Context } from "./context";

export function canAsk({ stdin, err, env }: Context): boolean {
  return err.isInteractive && Boolean(stdin().isTTY) && !env.CI;
}

/** One line from the user. The end of the input is an empty answer. */
export async function ask(context: Context, question: string): Promise<string> {
  context.err.prompt(`${question} `);
  const lines = createInterface({ input: context.stdin(), terminal: false });
  const { value = "" } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return String(value).trim();
}

export async function confirm(context: Context, question: string): Promise<boolean> {
  return /^y(es)?$/i.test(await ask(context, `${question} [y/N]`));
}

/** For a step that has just been shown, and that `--yes` agrees to. `refusal` is the error where nobody can be asked. */
export async function agreesFirst(
  question: string,
  { yes }: { readonly yes?: boolean },
  context: Context,
  refusal = "There is no terminal to ask in. Read the above, then add --yes.",
): Promise<boolean> {
  if (yes) return true;
  if (canAsk(context)) return confirm(context, question);
  throw new AppError("invalid", "confirmation_needed", refusal);
}

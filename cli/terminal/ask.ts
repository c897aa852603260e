import { createInterface } from "node:readline";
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

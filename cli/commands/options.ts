import { type Command, InvalidArgumentError } from "commander";
import type { ExitCode } from "../terminal/context";

export type Finish = (code: ExitCode) => void;

/** For an option that takes a comma-separated list, and may be repeated. */
export function listOf<T>(parse: (text: string) => T) {
  return (text: string, earlier: readonly T[] = []) => [
    ...earlier,
    ...text.split(",").map((part) => parse(part.trim())),
  ];
}

/** An unset variable in a script gives an empty value, which must not pass for no value. */
export function nonEmpty(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It is empty.");
  return text;
}

/** A command that ends in a sync, with the flags of `SyncOptions` that all of those share. */
export function syncingCommand(
  parent: Command,
  name: string,
  description: string,
  { hasUserScope = true } = {},
): Command {
  const command = parent.command(name).description(description);
  if (hasUserScope) command.option("--user", "work on your home folder, not on the project");
  return command
    .option("-y, --yes", "accept new hooks, scripts and servers without asking")
    .option("--force", "overwrite local edits, and files or entries of your own")
    .option("--dry-run", "show what would change, and change nothing")
    .option("--offline", "use only the cache, and do not contact the hub")
    .option("--json", "print the result as JSON")
    .option("--verbose", "print long lists in full");
}

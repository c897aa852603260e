import type { Command } from "commander";
import { diff, list } from "../packages/list";
import { propose } from "../packages/propose";
import type { Context } from "../terminal/context";
import { type Finish, nonEmpty } from "./options";

export function define(program: Command, context: Context, finish: Finish): void {
  const onInstalled = (name: string, description: string) =>
    program
      .command(name)
      .description(description)
      .option("--user", "look in your home folder, not in the project")
      .option("--json", "print the result as JSON");

  onInstalled("list", "show what is installed, from where, and what is edited, outdated or recalled")
    .option("--offline", "do not contact the hub")
    .action(async (options) => finish(await list(options, context)));

  onInstalled("diff", "show your edits of installed files")
    .argument("[names...]", "default: every package")
    .action(async (names, options) => finish(await diff(names, options, context)));

  onInstalled("propose", "send your edits to the package, as a new version for review")
    .argument("<name>", "team/name")
    .option("-m, --message <text>", "what you changed, and why", nonEmpty)
    .option("-y, --yes", "send them without asking")
    .option("--dry-run", "show what would be sent, and send nothing")
    .action(async (name, options) => finish(await propose(name, options, context)));
}

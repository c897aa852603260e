import type { Command } from "commander";
import { parseTarget } from "../authoring/targets";
import { info, search } from "../browse";
import type { Context } from "../terminal/context";
import { type Finish, nonEmpty } from "./options";

export function define(program: Command, context: Context, finish: Finish): void {
  program
    .command("search")
    .description("find packages on the hub")
    .argument("[words...]", "default: the most recently changed")
    .option("--team <team>", "only this team's", nonEmpty)
    .option("--target <target>", "only what this harness can use", parseTarget)
    .option("--limit <count>", "at most 200", "20")
    .option("--json", "print the results as JSON")
    .action(async (words, options) => finish(await search(words, options, context)));

  program
    .command("info")
    .description("show a package's versions, what it runs, and what each harness gets")
    .argument("<name>", "team/name, or team/name@ and a version, range or tag")
    .option("--target <target>", "also list what this harness loses", parseTarget)
    .option("--all", "show every harness, not only those in use")
    .option("--json", "print the records as JSON")
    .action(async (name, options) => finish(await info(name, options, context)));
}

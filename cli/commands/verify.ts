import { type Command, InvalidArgumentError } from "commander";
import { VERIFIERS } from "@/lib/harnesses/verify/verifiers";
import type { Context } from "../terminal/context";
import { verify } from "../verify";
import { type Finish, listOf } from "./options";

const TARGETS = VERIFIERS.map(({ target }) => target);

function parseTarget(text: string): string {
  if (TARGETS.includes(text)) return text;
  throw new InvalidArgumentError(`The targets that can be verified are ${TARGETS.join(", ")}.`);
}

function parseSeconds(text: string): number {
  const seconds = Number(text);
  if (Number.isInteger(seconds) && seconds >= 1 && seconds <= 600) return seconds;
  throw new InvalidArgumentError("Give a whole number of seconds, from 1 to 600.");
}

export function define(program: Command, context: Context, finish: Finish): void {
  program
    .command("verify")
    .description("load a package in the harnesses on this machine, fire its hooks, and post the result")
    .argument(
      "<name>",
      "team/name@version, by default the newest approved one; or the path of a folder or an archive",
    )
    .option("--target <targets>", `only these of ${TARGETS.join(", ")}`, listOf(parseTarget))
    .option("-y, --yes", "accept new hooks, scripts and servers without asking")
    .option("--dry-run", "show what would be tried, and start no harness")
    .option("--no-post", "load it, but do not post the result to the hub")
    .option("--timeout <seconds>", "how long a hook or a server may take to answer", parseSeconds, 30)
    .option("--as <name>", "with a path: the team/name@version that it is a copy of")
    .option("--json", "print the result as JSON")
    .action(async (name, options) => finish(await verify(name, options, context)));
}

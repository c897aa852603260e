import { type Command, InvalidArgumentError } from "commander";
import { VERIFIERS } from "@/lib/harnesses/install/verifying";
import type { Context } from "../terminal/context";
import { verify } from "../verify";
import { type Finish, listOf } from "./options";

const TARGETS = VERIFIERS.map(({ target }) => target);

function parseTarget(text: string): string {
  if (TARGETS.includes(text)) return text;
  throw new InvalidArgumentError(`The targets that can be verified are ${TARGETS.join(", ")}.`);
}

export function define(program: Command, context: Context, finish: Finish): void {
  program
    .command("verify")
    .description("load a version in the harnesses on this machine, and post the result")
    .argument("<name>", "team/name@version; without a version, the newest approved one")
    .option("--target <targets>", `only these of ${TARGETS.join(", ")}`, listOf(parseTarget))
    .option("-y, --yes", "accept new hooks, scripts and servers without asking")
    .option("--dry-run", "show what would be tried, and start no harness")
    .option("--no-post", "load it, but do not post the result to the hub")
    .option("--json", "print the result as JSON")
    .action(async (name, options) => finish(await verify(name, options, context)));
}

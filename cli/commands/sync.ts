import type { Command } from "commander";
import { sync } from "../sync";
import type { Context } from "../terminal/context";
import { type Finish, syncingCommand } from "./options";

export function define(program: Command, context: Context, finish: Finish): void {
  syncingCommand(program, "sync", "update every harness's files from the lockfile and .agents/")
    .option("--check", "change nothing, and fail if anything is out of date or edited")
    .option("--profile <name>", "only the servers of this profile, for this run")
    .option(
      "--unattended",
      "for a start-up hook: ask no questions, use short timeouts, and always exit with 0",
    )
    .action(async (options) => finish(await sync(options, context)));

  syncingCommand(program, "install", "install what the lockfile pins, as after a clone")
    .option("--frozen", "fail if the lockfile is out of date, or pins a revoked version")
    .action(async (options) => finish(await sync(options, context)));
}

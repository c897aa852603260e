import { Argument, type Command, Option } from "commander";
import { add, autosync, remove, update } from "../packages/changes";
import { withChoices } from "../packages/choose";
import { outdated } from "../packages/outdated";
import type { Context } from "../terminal/context";
import { type Finish, listOf, nonEmpty, syncingCommand } from "./options";

export function define(program: Command, context: Context, finish: Finish): void {
  syncingCommand(program, "add", "install packages or a collection from the hub, and pin them")
    .argument("<names...>", "team/name, or team/name@ and a version, range or tag")
    .option(
      "--target <targets>",
      "comma-separated; default: those in use, or found on this machine",
      listOf(nonEmpty),
    )
    .option("--collection", "the names are collections")
    .option(
      "--only <components>",
      "take only these, such as skill:pdf,docx; guards and rules come along",
      listOf(nonEmpty),
    )
    .option("--except <components>", "leave these out", listOf(nonEmpty))
    .addOption(new Option("--all", "take the whole package again").conflicts(["only", "except"]))
    .addOption(
      new Option("--choose", "tick the components and harnesses in a list").conflicts([
        "only",
        "except",
        "all",
      ]),
    )
    .action(async (names, options) =>
      finish(
        await add(names, options.choose ? await withChoices(names, options, context) : options, context),
      ),
    );

  syncingCommand(program, "remove", "uninstall packages or collections, and restore your files")
    .argument("<names...>", "team/name")
    .option("--target <targets>", "only for these targets", listOf(nonEmpty))
    .option("--collection", "the names are collections, not packages of the same name")
    .action(async (names, options) => finish(await remove(names, options, context)));

  syncingCommand(
    program,
    "update",
    "install the newest versions that your ranges, tags and collections allow",
  )
    .argument("[names...]", "default: everything")
    .action(async (names, options) => finish(await update(names, options, context)));

  program
    .command("outdated")
    .description("list the installed packages that have a newer version")
    .option("--user", "look in your home folder, not in the project")
    .option("--json", "print the list as JSON")
    .action(async (options) => finish(await outdated(options, context)));

  syncingCommand(program, "autosync", "sync whenever a harness starts, so that revoked versions are removed")
    .addArgument(new Argument("<setting>").choices(["on", "off"]))
    .action(async (setting, options) => finish(await autosync(setting, options, context)));
}

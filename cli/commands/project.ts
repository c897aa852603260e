import { type Command, InvalidArgumentError, Option } from "commander";
import { targetsWith } from "@/lib/harnesses/install/installing";
import { doctor } from "../project/doctor";
import { budget, testServers } from "../project/mcp-check";
import { addServer, removeServer } from "../project/mcp-edit";
import { pluginExport } from "../project/plugin-export";
import { pluginImport } from "../project/plugin-import";
import { listProfiles, removeProfile, setProfile, useProfile } from "../project/profiles";
import { reset } from "../project/reset";
import { start } from "../project/start";
import { status } from "../project/status";
import { undoStart } from "../project/undo-start";
import { watch } from "../project/watch";
import { type Context, EXIT } from "../terminal/context";
import { type Finish, listOf, nonEmpty, syncingCommand } from "./options";

const JSON_FLAG = ["--json", "print the result as JSON"] as const;

const projectCommand = (parent: Command, name: string, description: string) =>
  syncingCommand(parent, name, description, { hasUserScope: false });

function positive(text: string): number {
  if (Number(text) > 0 && Number(text) <= 1e6) return Number(text);
  throw new InvalidArgumentError("It must be a number from above 0 to a million.");
}

/** For an option of the form NAME=VALUE, which may be repeated. */
function pairs(separator: RegExp) {
  return (text: string, earlier: readonly (readonly string[])[] = []) => {
    const cut = text.search(separator);
    if (cut < 1) throw new InvalidArgumentError("Write it as NAME=VALUE.");
    return [...earlier, [text.slice(0, cut), text.slice(cut + 1).trimStart()]];
  };
}

function defineMaintenance(program: Command, context: Context, finish: Finish): void {
  const startCommand = projectCommand(
    program,
    "start",
    "set up .agents/ as the one source for all of this project's harnesses",
  )
    .option("--target <targets>", "comma-separated; default: those found on this machine", listOf(nonEmpty))
    .addOption(
      new Option("--git-mode <mode>", "whether git takes the generated files").choices([
        "source-only",
        "commit-generated",
      ]),
    )
    .option("--hide-generated", "hide the generated files in VS Code")
    .option("--no-hide-generated", "leave VS Code's settings alone")
    .option("--trust", "record the folder as trusted, for a harness that needs it")
    .option("--no-trust", "do not record the folder as trusted")
    .option("--no-adopt", "leave the skills, commands, agents and servers of each harness where they are")
    .option("--undo", "give each harness back the files that were moved to .agents/")
    .action(async (options) => finish(await (options.undo ? undoStart : start)(options, context)));
  for (const { flag, title, choices } of targetsWith("serverOption"))
    startCommand.addOption(new Option(flag, `where ${title}'s servers go`).choices(choices));

  program
    .command("status")
    .description("show the project's harnesses, servers and packages, and whether their files are up to date")
    .option(...JSON_FLAG)
    .action(async (options) => finish(await status(options, context)));

  projectCommand(program, "doctor", "look for problems in .agents/ and in the files generated from it")
    .option("--fix", "fix the problems that can be fixed automatically")
    .action(async (options) => finish(await doctor(options, context)));

  projectCommand(program, "reset", "remove the generated files, and keep .agents/")
    .addOption(new Option("--local-only", "only the harnesses' files and links").conflicts("hard"))
    .option("--hard", "also delete .agents and AGENTS.md, and the ignore rules")
    .action(async (options) => finish(await reset(options, context)));

  projectCommand(program, "watch", "sync whenever something in .agents/ changes")
    .option("--interval <ms>", "how often to look", positive, 500)
    .option("--profile <name>", "only the servers of this profile")
    .action(async (options) => {
      const stop = new AbortController();
      // Not `once`: the lock's own handler ends the process at a signal that nobody else listens for.
      const onSignal = () => (stop.signal.aborted ? process.exit(EXIT.error) : stop.abort());
      for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, onSignal);
      finish(await watch(options, context, stop.signal));
    });
}

function defineServers(program: Command, context: Context, finish: Finish): void {
  const mcp = program.command("mcp").description("add, test and measure the project's MCP servers");
  projectCommand(mcp, "add", "add a server, with its secrets kept out of git")
    .argument("<definition...>", "URL, or NAME URL, or NAME -- COMMAND ARGS")
    .option("--env <NAME=VALUE>", "a variable for a command", pairs(/=/))
    .option("--header <NAME=VALUE>", "a header for a URL", pairs(/[=:]/))
    .option(
      "--secret <names>",
      "variables or headers that are secret, though their names do not say so",
      listOf(nonEmpty),
    )
    .option("--sse", "the URL speaks the older SSE transport")
    .option("--target <targets>", "only for these harnesses", listOf(nonEmpty))
    .action(async (words, options) => finish(await addServer(words, options, context)));
  projectCommand(mcp, "remove", "remove a server and its secrets")
    .argument("<name>")
    .action(async (name, options) => finish(await removeServer(name, options, context)));

  const probing = (name: string, description: string) =>
    mcp
      .command(name)
      .description(description)
      .argument("[names...]", "default: all that are in use")
      .option("--profile <name>", "only the servers of this profile")
      .option("--timeout <seconds>", "for each server", positive, 30)
      .option("-y, --yes", "start servers that you have not agreed to yet")
      .option(...JSON_FLAG);
  probing("test", "check each server's command, address and variables")
    .option("--runtime", "also connect to each")
    .action(async (names, options) => finish(await testServers(names, options, context)));
  probing("budget", "estimate the context that each server's tools take up").action(async (names, options) =>
    finish(await budget(names, options, context)),
  );
}

function defineProfiles(program: Command, context: Context, finish: Finish): void {
  const profile = program.command("profile").description("switch between named sets of servers");
  profile
    .command("list", { isDefault: true })
    .description("list the profiles")
    .option(...JSON_FLAG)
    .action(async (options) => finish(await listProfiles(options, context)));
  projectCommand(profile, "set", "make or change a profile")
    .argument("<name>")
    .argument("[servers...]")
    .option("--description <text>", "what it is for")
    .action(async (name, servers, options) => finish(await setProfile(name, servers, options, context)));
  projectCommand(profile, "use", "keep only a profile's servers")
    .argument("<name>")
    .action(async (name, options) => finish(await useProfile(name, options, context)));
  projectCommand(profile, "clear", "use every server again").action(async (options) =>
    finish(await useProfile(undefined, options, context)),
  );
  projectCommand(profile, "remove", "delete a profile")
    .argument("<name>")
    .action(async (name, options) => finish(await removeProfile(name, options, context)));
}

function definePlugins(program: Command, context: Context, finish: Finish): void {
  const plugin = program
    .command("plugin")
    .description("export or import the project's skills and servers as an Agent Plugins package");
  plugin
    .command("export")
    .description("package the project's skills and servers, without secrets")
    .option("--out <folder>", "default: dist/agent-plugin", nonEmpty)
    .option("--name <name>", "default: the project folder's", nonEmpty)
    .option("--version <version>", "the package's version", nonEmpty, "0.1.0")
    .option("--description <text>", "what it is for")
    .option("--dry-run", "write nothing")
    .option(...JSON_FLAG)
    .action(async (options) => finish(await pluginExport(options, context)));
  projectCommand(plugin, "import", "bring a package's skills and servers into the project")
    .argument("<path>", "a folder or an archive", nonEmpty)
    .action(async (path, options) => finish(await pluginImport(path, options, context)));
}

export function define(program: Command, context: Context, finish: Finish): void {
  for (const group of [defineMaintenance, defineServers, defineProfiles, definePlugins])
    group(program, context, finish);
}

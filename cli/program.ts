import { Command, CommanderError } from "commander";
import { messageOf } from "@/lib/core/errors";
import { version } from "@/package.json";
import { defineCommands } from "./commands";
import { HubRefusal } from "./hub/hub-refusal";
import { type Context, EXIT, type ExitCode, type Stdin } from "./terminal/context";
import { type Environment, type Output, styled, Terminal } from "./terminal/terminal";
import { withPlainPaths } from "./writes/install-root";

export interface Process {
  readonly env: Environment;
  readonly platform: NodeJS.Platform;
  readonly stdin: Stdin;
  readonly stdout: Output;
  readonly stderr: Output;
  cwd(): string;
}

const EXIT_CODES = `
Exit codes:
  0  success
  1  a check failed, something was not installed or not removed, or you declined
  2  the command could not run: wrong usage, unreadable input, or a refused request`;

function contextOf(process: Process): Context {
  const { env, platform, stdout, stderr } = process;
  const terminals = { out: new Terminal(stdout, env), err: new Terminal(stderr, env) };
  return { env, platform, cwd: process.cwd(), stdin: () => process.stdin, ...terminals };
}

/** Runs one command line. It never throws: every failure becomes one line and an exit code. */
export async function run(args: readonly string[], process: Process): Promise<ExitCode> {
  const context = contextOf(process);
  const fail = (message: string) =>
    context.err.print([[styled("red", "error:"), ` ${withPlainPaths(message)}`]]);
  const program = new Command("skillcrib")
    .description("Install, check and publish the skills and plugins of AI coding harnesses.")
    .version(version)
    // Leaves `publish --version 1.2.0` to publish.
    .enablePositionalOptions()
    .exitOverride()
    .addHelpText("afterAll", EXIT_CODES)
    .configureOutput({
      writeOut: (text) => process.stdout.write(text),
      writeErr: (text) => process.stderr.write(text),
      outputError: (text) => fail(text.replace(/^error: /, "")),
    });

  let exitCode: ExitCode = EXIT.ok;
  try {
    await defineCommands(program, args[0] ?? "", context, (code) => {
      exitCode = code;
    });
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.error;
    fail(error instanceof HubRefusal ? `${error.message} (${error.code})` : messageOf(error));
    return EXIT.error;
  }
}

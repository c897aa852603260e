import { Command } from "commander";
import { isAppError } from "@/lib/core/errors";
import { version } from "@/package.json";
import { admin } from "./admin";
import { backupCommand, type FsckFlags, fsckCommand, restoreCommand } from "./backup/commands";
import type { Installation } from "./installation";
import { redactText } from "./redact";
import { serve } from "./serve";
import { type Flags, readSettings } from "./settings";

/** Runs `skillcrib-hub` with this process's arguments, then ends the process. */
export async function runHubCommand(installation: Installation): Promise<never> {
  const program = new Command("skillcrib-hub").description("Run a Skillcrib hub").version(version);
  program
    .command("serve")
    .description("start the hub")
    .option("--data <dir>", "folder for the database and the stored files")
    .option("--port <n>", "port to listen on; 0 picks a free one (default: 3000)")
    .option("--host <address>", "address to listen on (default: 127.0.0.1)")
    .action((flags: Flags) => serve(readSettings(process.env, flags), installation));
  const withData = (name: string, description: string) =>
    program.command(name).description(description).option("--data <dir>", "the hub's data folder");
  withData(
    "admin",
    "recover a hub: make EMAIL an admin and print a link that sets their password, or list the admins",
  )
    .argument("[email]")
    .option("--port <n>", "the hub's port, for the link (default: 3000)")
    .action((email: string | undefined, flags: Flags) => admin(readSettings(process.env, flags), email));

  withData("backup", "write a hub's records and files to one archive, while it runs or not")
    .argument("<file>")
    .action((file: string, flags: Flags) => backupCommand(readSettings(process.env, flags), file));
  withData("restore", "fill a new data folder, or an empty database and a bucket, from a backup")
    .argument("<file>")
    .action((file: string, flags: Flags) =>
      restoreCommand(readSettings(process.env, flags), installation, file),
    );
  withData("fsck", "check every hash and reference")
    .option("--repair-from <backup>", "put missing or corrupt files back from a backup")
    .option("--json", "print the result as JSON")
    .action(({ data, ...flags }: Flags & FsckFlags) =>
      fsckCommand(readSettings(process.env, { data }), installation, flags),
    );

  try {
    await program.parseAsync();
    process.exit(0);
  } catch (error) {
    await new Promise((written) => process.stderr.write(`${redactText(explain(error))}\n`, written));
    process.exit(1);
  }
}

/** A refusal is one line for the operator. Anything else is a fault, and its stack is worth reporting. */
function explain(error: unknown): string {
  if (isAppError(error)) return error.message;
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}

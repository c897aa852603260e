import type { Command } from "commander";
import { downloadReceipt } from "../receipts/download";
import { verifyReceipt } from "../receipts/verify";
import type { Context } from "../terminal/context";
import { type Finish, nonEmpty } from "./options";

export function define(program: Command, context: Context, finish: Finish): void {
  const receipt = program.command("receipt").description("check files against a signed approval");

  receipt
    .command("download")
    .description("save a version's receipt, its recall if it has one, and the hub's public keys")
    .argument("<name>", "team/name@version, by default the newest approved one")
    .option("--out <folder>", "default: the working folder", nonEmpty)
    .action(async (name, options) => finish(await downloadReceipt(name, options, context)));

  receipt
    .command("verify")
    .description("check that a folder or an archive holds exactly the approved files (offline)")
    .argument("<path>", "a folder, a zip, tar or tar.gz archive, or one Markdown file", nonEmpty)
    .requiredOption("--receipt <file>", "the signed approval", nonEmpty)
    .requiredOption("--key <file>", "the hub's public key or keys, as PEM", nonEmpty)
    .option("--recall <file>", "the signed recall, if the version has one", nonEmpty)
    .option("--ignore-modes", "do not compare which files are executable")
    .option("--json", "print the result as JSON")
    .action(async (path, options) => finish(await verifyReceipt(path, options, context)));
}

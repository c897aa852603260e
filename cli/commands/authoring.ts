import { type Command, InvalidArgumentError, Option } from "commander";
import { SELECTIONS } from "@/lib/core/publishing/offers";
import { check, FAIL_ON_KINDS, type FailOnKind } from "../authoring/check";
import { exportBundles } from "../authoring/export";
import { init } from "../authoring/init";
import { publish } from "../authoring/publish";
import { parseTarget } from "../authoring/targets";
import { exchangeIdToken } from "../hub/ci";
import { FORMS } from "../report/sections";
import { type Context, EXIT } from "../terminal/context";
import { type Finish, listOf, nonEmpty } from "./options";

function parseFailOn(text: string): FailOnKind {
  const kind = FAIL_ON_KINDS.find((known) => known === text);
  if (!kind) throw new InvalidArgumentError(`Choose from ${FAIL_ON_KINDS.join(", ")}.`);
  return kind;
}

/** Notes travel in the request's address, and servers refuse one of about 16 kB. */
const MAX_NOTES_BYTES = 12_000;

function parseNotes(text: string): string {
  if (new URLSearchParams({ text }).toString().length <= MAX_NOTES_BYTES) return text;
  throw new InvalidArgumentError(
    "They are too long. Shorten them, or add them on the version's page afterwards.",
  );
}

function commandWithInput(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument("<path>", "a folder, a zip, tar or tar.gz archive, or one Markdown file", nonEmpty)
    .option("--no-ignore", "also take the files that .gitignore names")
    .addOption(
      new Option(
        "--select <which>",
        "suggested: with loose components, without templates and the like",
      ).choices(SELECTIONS),
    )
    .option("--whole-folders", "with --select, neither complete nor trim a plugin")
    .option("--verbose", "print long lists in full");
}

export function define(program: Command, context: Context, finish: Finish): void {
  const form = (description: string) => new Option("--form <form>", description).choices(FORMS);

  program
    .command("init")
    .description("start a skill in a new folder")
    .argument("<folder>", "the folder's name becomes the skill's name", nonEmpty)
    .option("--description <text>", "what it does, and when to use it", nonEmpty)
    .action(async (folder, options) => finish(await init(folder, options, context)));

  commandWithInput(program, "check", "show what packages hold, run, and lose in each harness (offline)")
    .option("--target <targets>", "only these targets, comma-separated", listOf(parseTarget))
    .option("--all", "show every harness, not only those in use")
    .addOption(form("only this form"))
    .option(
      "--fail-on <kinds>",
      `fail on these as well as on errors: ${FAIL_ON_KINDS.join(", ")}`,
      listOf(parseFailOn),
    )
    .option("--json", "print the report as JSON")
    .addOption(new Option("--sarif", "print findings as SARIF 2.1.0").conflicts("json"))
    .action(async (path, options) => finish(await check(path, options, context)));

  commandWithInput(program, "export", "write packages as one harness would receive them (offline)")
    .requiredOption("--target <target>", "the harness or open format", parseTarget)
    .addOption(form("default: plugin where the target has it, otherwise project"))
    .requiredOption("--out <folder>", "a new or empty folder", nonEmpty)
    .option("--package <name>", "only the package with this name or root", nonEmpty)
    .action(async (path, options) => finish(await exportBundles(path, options, context)));

  commandWithInput(program, "publish", "submit packages to the hub for review")
    .option("--team <team>", "default: the only team that you may publish to", nonEmpty)
    .option("--version <version>", "default: the one that the files declare, or the next patch", nonEmpty)
    .option("--notes <text>", "release notes, which reviewers and the package's page show", parseNotes)
    .option("--only <names>", "only these packages, comma-separated", nonEmpty)
    .option("--except <names>", "not these packages, comma-separated", nonEmpty)
    .option("--choose", "tick the packages in a list")
    .option("--as-new", "publish an installed skill as a package of its own")
    .option("--no-commit", "do not tell the hub which git commit this is run in")
    .option("--dry-run", "show what would be published, and store nothing")
    .option("--new-origin", "confirm that a package now comes from another repository or marketplace")
    .option("--json", "print the hub's report as JSON")
    .action(async (path, options) => finish(await publish(path, options, context)));

  program
    .command("ci-token")
    .description("in a trusted CI workflow, print a token that publishes for 15 minutes")
    .option("--team <team>", "default: the only team that trusts the workflow", nonEmpty)
    .action(async ({ team }) => {
      context.out.print([(await exchangeIdToken(context, team)).token]);
      finish(EXIT.ok);
    });
}

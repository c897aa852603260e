import type { Command } from "commander";
import { approve, askAgain, comment, listReviews, showReview, turnDown, withdraw } from "../review";
import { parseAnswer } from "../review/questions";
import type { Context } from "../terminal/context";
import { type Finish, listOf, nonEmpty } from "./options";

const JSON_HELP = "print the hub's answer as JSON";

export function define(program: Command, context: Context, finish: Finish): void {
  const review = program.command("review").description("read and decide on submitted versions");
  const onVersion = (name: string, description: string) =>
    review
      .command(name)
      .description(description)
      .argument("<name>", "team/name@version; without a version, its only waiting one")
      .option("--json", JSON_HELP);

  review
    .command("list", { isDefault: true })
    .description("list the versions that wait for your review")
    .option("--json", JSON_HELP)
    .action(async (options) => finish(await listReviews(options, context)));

  onVersion(
    "show",
    "show a summary, what runs, the questions, the effect, the findings, the changed lines and the comments",
  )
    .option("--unused", "also show the tests and documents that nothing loads or runs")
    .action(async (name, options) => finish(await showReview(name, options, context)));

  onVersion("approve", "approve a version")
    .option("--digest <digest>", "the digest that you read; without it, the review is shown first", nonEmpty)
    .option(
      "--accept-losses [targets]",
      "deliver it although a restriction is lost, to all harnesses or only to these",
      listOf(nonEmpty),
    )
    .option(
      "--answer <id=choice>",
      "deliver, withhold or no-guard; end with :codex,gemini to name harnesses",
      parseAnswer,
    )
    .option("--effect <fingerprint>", "refuse if the effect is not the one that show --json gave", nonEmpty)
    .option("--override <reason>", "an admin's reason for approving their own version", nonEmpty)
    .action(async (name, options) => finish(await approve(name, options, context)));

  const refusals = [
    ["request-changes", "send a version back to its author"],
    ["reject", "refuse a version for good"],
  ] as const;
  for (const [verb, description] of refusals) {
    onVersion(verb, description)
      .requiredOption("--reason <text>", "what its author will read", nonEmpty)
      .action(async (name, options) => finish(await turnDown(verb, name, options, context)));
  }

  onVersion("withdraw", "take back your submission before it is approved")
    .option("--reason <text>", "what its reviewers will read", nonEmpty)
    .action(async (name, options) => finish(await withdraw(name, options, context)));

  onVersion(
    "ask-again",
    "return your version to the queue, after it was sent back, superseded or withdrawn",
  ).action(async (name, options) => finish(await askAgain(name, options, context)));

  onVersion("comment", "comment on a version, a file or a line")
    .requiredOption("-m, --message <text>", "the comment", nonEmpty)
    .option("--path <path>", "a file of the package", nonEmpty)
    .option("--line <number>", "a line of that file", nonEmpty)
    .option("--reply-to <thread>", "the id of a thread, as show prints it", nonEmpty)
    .action(async (name, options) => finish(await comment(name, options, context)));
}

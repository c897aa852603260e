import { InvalidArgumentError } from "commander";
import { type Effect, PREVIEW_EFFECT } from "@/lib/api/calls/effects";
import { type Answer, CHOICES, type ParsedQuestion as Question } from "@/lib/api/calls/review";
import { concernsUs, groupRoutes, remarksOn } from "@/lib/api/question-words";
import { counted } from "@/lib/core/text/counted";
import type { Hub } from "../hub/hub";
import type { VersionParams } from "../hub/records";
import { type Line, styled } from "../terminal/terminal";

/** Reads one `--answer`, such as `hook:guard=deliver:codex,gemini`. */
export function parseAnswer(text: string, earlier: readonly Answer[] = []): Answer[] {
  const [, restriction, word, harnesses] = /^(.+)=([a-z_-]+)(?::(.+))?$/s.exec(text) ?? [];
  const choice = CHOICES.find((each) => each === word?.replace("-", "_"));
  if (!restriction || !choice)
    throw new InvalidArgumentError(
      "Write ID=deliver, ID=withhold or ID=no-guard, as review show lists them.",
    );
  return [...earlier, { restriction, choice, harnesses: harnesses?.split(",") }];
}

export function effectOfApproving(
  hub: Hub,
  params: VersionParams,
  body: Record<string, unknown>,
): Promise<Effect> {
  const preview = { decision: "approve", params: { ...params }, body } as const;
  // A form or a state that a later hub adds only goes into sentences.
  return hub.call(PREVIEW_EFFECT, { body: preview }) as Promise<Effect>;
}

function linesOf(question: Question, used: readonly string[]): Line[] {
  const { id, title, restrictions, answer } = question;
  const groups = groupRoutes(question, used);
  const others = groups.filter(({ isUsed }) => !isUsed).length;
  const heading = [`    ${title}  `, styled("dim", answer ? `${id}=${answer.replace("_", "-")}` : "")];
  const details = [
    ...restrictions.map((each) =>
      [restrictions.length > 1 && each.id, ...each.what].filter(Boolean).join("  "),
    ),
    ...remarksOn(question),
    ...groups.flatMap(({ isUsed, lines }) =>
      isUsed ? lines.map(({ who, outcome }) => `${who}: ${outcome}`) : [],
    ),
    others > 0
      ? `It is also lost in ${counted(others, "harness", "harnesses")} that the team does not use.`
      : "",
  ];
  return [heading, ...details.filter(Boolean).map((text) => `      ${text}`)];
}

/** Those that concern the team's harnesses come first. */
export function questionLines(questions: readonly Question[], used: readonly string[]): Line[] {
  const rank = (question: Question) => Number(!concernsUs(question, used));
  return questions.toSorted((a, b) => rank(a) - rank(b)).flatMap((question) => linesOf(question, used));
}

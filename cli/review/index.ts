import { ADD_COMMENT } from "@/lib/api/calls/comments";
import type { Effect } from "@/lib/api/calls/effects";
import {
  type Answer,
  APPROVE_VERSION,
  ASK_AGAIN,
  LIST_REVIEW_QUEUE,
  REJECT_VERSION,
  REQUEST_CHANGES,
  type Seen,
  WITHDRAW_VERSION,
} from "@/lib/api/calls/review";
import type { ParsedResponse } from "@/lib/api/contract";
import { effectLines } from "@/lib/api/effect-words";
import { AppError } from "@/lib/core/errors";
import { counted } from "@/lib/core/text/counted";
import { HubRefusal } from "../hub/hub-refusal";
import { hubFor } from "../hub/named-hub";
import { fetchPackage } from "../hub/records";
import { idOf, parseSpec, refOf } from "../manifest/names";
import { section } from "../report/sections";
import { canAsk, confirm } from "../terminal/ask";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { show } from "../terminal/show";
import { tableLines } from "../terminal/table";
import { effectOfApproving } from "./questions";
import { openReview, reviewLines, seenIn } from "./show";

interface Output {
  readonly json?: boolean;
}

export interface ApproveOptions extends Output {
  readonly digest?: string;
  readonly override?: string;
  readonly acceptLosses?: true | readonly string[];
  readonly answer?: readonly Answer[];
  readonly effect?: string;
}

export interface CommentOptions extends Output {
  readonly message: string;
  readonly path?: string;
  readonly line?: string;
  readonly replyTo?: string;
}

/** Without a version, the package's only one in the queue, or else its only one that was sent back. */
async function locate(spec: string, context: Context) {
  const hub = hubFor(context);
  let { id, version } = parseSpec(spec);
  if (!version) {
    const current = (await fetchPackage(hub, id)).versions.filter(({ supersededBy }) => !supersededBy);
    const inState = (wanted: string) => current.filter(({ state }) => state === wanted);
    const pending = inState("pending");
    const waiting = pending.length > 0 ? pending : inState("changes_requested");
    if (waiting.length !== 1) {
      const found = pending.map((each) => each.version).join(", ") || "none";
      throw new AppError(
        "invalid",
        "version_needed",
        `Name a version, as in ${id}@1.0.0. Pending: ${found}.`,
      );
    }
    version = waiting[0]?.version ?? "";
  }
  return { hub, label: `${id}@${version}`, params: { ...refOf(id), version } };
}

export async function listReviews(options: Output, context: Context): Promise<ExitCode> {
  const hub = hubFor(context);
  const items: ParsedResponse<typeof LIST_REVIEW_QUEUE>["items"] = [];
  let cursor: string | undefined;
  do {
    const page = await hub.call(LIST_REVIEW_QUEUE, { query: { limit: "200", cursor } });
    items.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  if (items.length === 0) return show(context, options, { items }, ["Nothing waits for your review."]);
  const rows = items.map((item) => [
    `${idOf(item)}@${item.version}`,
    item.submittedAt.slice(0, 10),
    item.textOnly ? "text only" : "runs or restricts",
    item.isMine ? "you" : item.submittedBy.name,
    [
      item.ready && "has enough approvals",
      item.objections && counted(item.objections, "objection"),
      item.warnings?.length && counted(item.warnings.length, "warning"),
    ]
      .filter(Boolean)
      .join(", "),
  ]);
  return show(context, options, { items }, tableLines(["Version", "Submitted", "Kind", "By", "Notes"], rows));
}

/** For `catch`: passes over some of the hub's refusals. */
function unless(isExpected: (error: HubRefusal) => boolean) {
  return (error: unknown) => {
    if (error instanceof HubRefusal && isExpected(error)) return undefined;
    throw error;
  };
}

const indented = (effect?: Effect) => (effect ? effectLines(effect).map((line) => `    ${line}`) : []);

export async function showReview(
  spec: string,
  options: Output & { unused?: boolean },
  context: Context,
): Promise<ExitCode> {
  const { hub, params, label } = await locate(spec, context);
  const review = await openReview(hub, params);
  // Whoever may not approve it is refused the effect, and still reads the review.
  const effect = await effectOfApproving(hub, params, { digest: review.digest }).catch(unless(() => true));
  const asks = review.questions.some(({ answer }) => answer !== null);
  if (options.json) context.out.printJson({ ...review, effect: effect ?? null });
  else
    context.out.print([
      ...reviewLines(review, options.unused),
      ...section("If you approve with the present answers", indented(effect)),
      "",
      `To approve: skillcrib review approve ${label} --digest ${review.digest}`,
      ...(asks ? ["To answer, add --answer 'ID=deliver', =withhold or, for a hook, =no-guard."] : []),
    ]);
  return EXIT.ok;
}

/** An approval names a digest: one that was typed, or one that has just been shown. */
export async function approve(spec: string, options: ApproveOptions, context: Context): Promise<ExitCode> {
  const { hub, params, label } = await locate(spec, context);
  let { digest } = options;
  let seen: Seen | undefined;
  if (!digest) {
    if (!canAsk(context)) {
      throw new AppError(
        "invalid",
        "digest_needed",
        `Read "skillcrib review show ${label}", then give its digest with --digest.`,
      );
    }
    const review = await openReview(hub, params);
    context.err.print(reviewLines(review));
    digest = review.digest;
    seen = seenIn(review);
  }
  const { override, acceptLosses, answer: answers } = options;
  const body = { digest, override, acceptLosses, answers, seen };
  // An older hub has no effects. It would also pass over answers, so with those the refusal stands.
  const effect = await effectOfApproving(hub, params, body).catch(
    unless(({ code }) => code === "no_such_route" && !answers),
  );
  if (!options.json || !options.digest) context.err.print(section("What this changes", indented(effect)));
  if (!options.digest && !(await confirm(context, `Approve ${label}?`))) return EXIT.failed;

  const query = { effect: options.effect ?? effect?.fingerprint };
  const record = await hub.call(APPROVE_VERSION, { params, query, body }).catch(async (error) => {
    if (error instanceof HubRefusal && error.code === "effect_changed" && !options.json)
      context.err.print(
        section("What it would change now", indented(await effectOfApproving(hub, params, body))),
      );
    throw error;
  });
  const line = !record.approvedAt
    ? `Your approval of ${label} is recorded. The team's policy asks for more.`
    : `Approved ${label}.`;
  return show(context, options, record, [line]);
}

export async function turnDown(
  verb: "reject" | "request-changes",
  spec: string,
  options: Output & { readonly reason: string },
  context: Context,
) {
  const { hub, params, label } = await locate(spec, context);
  const contract = verb === "reject" ? REJECT_VERSION : REQUEST_CHANGES;
  const record = await hub.call(contract, { params, body: { reason: options.reason } });
  const line = verb === "reject" ? `Rejected ${label}.` : `Sent ${label} back for changes.`;
  return show(context, options, record, [line]);
}

export async function comment(spec: string, options: CommentOptions, context: Context): Promise<ExitCode> {
  const { hub, params, label } = await locate(spec, context);
  const line = options.line === undefined ? undefined : Number(options.line);
  const body = { body: options.message, path: options.path, line, replyTo: options.replyTo };
  const added = await hub.call(ADD_COMMENT, { params, body });
  const returned = added.askedAgain ? " It is back in the review queue." : "";
  return show(context, options, added, [`Commented on ${label}.${returned}`]);
}

export async function withdraw(
  spec: string,
  options: Output & { readonly reason?: string },
  context: Context,
) {
  const { hub, params, label } = await locate(spec, context);
  const record = await hub.call(WITHDRAW_VERSION, { params, body: { reason: options.reason } });
  const line = `Withdrew ${label}. To undo that: skillcrib review ask-again ${label}`;
  return show(context, options, record, [line]);
}

export async function askAgain(spec: string, options: Output, context: Context) {
  const { hub, params, label } = await locate(spec, context);
  return show(context, options, await hub.call(ASK_AGAIN, { params }), [`${label} is in the review queue.`]);
}

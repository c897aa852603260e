"use server";

import { decisionAction, type Fields, formAction } from "@/app/_http/form-action";
import { runQuery } from "@/app/_http/query";
import { ADD_COMMENT } from "@/lib/api/calls/comments";
import { countWrite } from "@/lib/services/identity/credentials/rate-limits";
import type { VersionRef } from "@/lib/services/packages/find";
import { parseInput } from "@/lib/services/platform/input";
import { addComment, resolveThread } from "@/lib/services/review/comments";
import { decideFinding } from "@/lib/services/review/findings";
import { markViewed } from "@/lib/services/review/last-reviewed";
import { rejectVersion, requestChanges } from "@/lib/services/review/withdraw";

/** The page sends its answers, and what it showed, as JSON. Anything else is left for the verb to refuse. */
function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

const commentIn = ({ reason }: Fields) =>
  reason?.trim() ? parseInput(ADD_COMMENT.body, { body: reason }) : undefined;

export async function decideAction(ref: VersionRef, _: unknown, form: FormData) {
  if (form.get("verdict") !== "approve") {
    return formAction(form, async (ctx, { verdict, reason }) => {
      if (verdict === "reject") await rejectVersion(ctx, ref, { reason });
      else if (verdict === "changes") await requestChanges(ctx, ref, { reason });
    });
  }
  return decisionAction(
    form,
    "approve",
    (fields) => {
      // Checked first, so that a message which is refused does not leave an approval behind.
      commentIn(fields);
      const { digest, override, answers = "[]", seen = "{}" } = fields;
      return { params: ref, body: { digest, override, answers: fromJson(answers), seen: fromJson(seen) } };
    },
    async (_approved, ctx, fields) => {
      const comment = commentIn(fields);
      if (comment) await addComment(ctx, ref, comment);
    },
  );
}

export async function endorseAction(ref: VersionRef, _: unknown, form: FormData) {
  return decisionAction(
    form,
    "endorse",
    ({ team, digest, override }) => ({ params: ref, body: { team, digest, override } }),
    (endorsed) => endorsed,
  );
}

export async function commentAction(
  ref: VersionRef,
  about: { path?: string; replyTo?: string },
  _: unknown,
  form: FormData,
) {
  return formAction(form, (ctx, { body, line }) =>
    addComment(ctx, ref, { ...about, body, line: line === undefined ? undefined : Number(line) }),
  );
}

export async function resolveAction(
  ref: VersionRef,
  id: string,
  resolved: boolean,
  _: unknown,
  form: FormData,
) {
  return formAction(form, (ctx) => resolveThread(ctx, ref, id, { resolved }));
}

export async function findingAction(
  ref: VersionRef,
  id: string,
  accepted: boolean,
  _: unknown,
  form: FormData,
) {
  // An author can accept only as an admin, and then the one reason is the override's too.
  return formAction(form, (ctx, { reason }) =>
    decideFinding(ctx, ref, id, { accepted, reason, override: reason }),
  );
}

export async function viewedAction(ref: VersionRef, path: string, viewed: boolean) {
  return runQuery(async (ctx) => {
    await countWrite(ctx);
    await markViewed(ctx, ref, { path, viewed });
  });
}

"use server";

import { formAction } from "@/app/_http/form-action";
import { acceptProposal } from "@/lib/services/intake/proposals";
import { closeFeedback, sendFeedback } from "@/lib/services/packages/community/feedback";
import { setFollowing } from "@/lib/services/packages/community/follow";
import type { PackageRef, VersionRef } from "@/lib/services/packages/find";
import { changeReleaseNotes } from "@/lib/services/packages/release-notes";
import { askAgain, withdrawVersion } from "@/lib/services/review/submission";

export async function followAction(ref: PackageRef, following: boolean, _: unknown, form: FormData) {
  return formAction(form, (ctx) => setFollowing(ctx, ref, following));
}

export async function sendFeedbackAction(ref: VersionRef, _: unknown, form: FormData) {
  return formAction(form, (ctx, fields) => sendFeedback(ctx, ref, fields));
}

export async function closeFeedbackAction(ref: PackageRef, id: string, _: unknown, form: FormData) {
  return formAction(form, (ctx, fields) => closeFeedback(ctx, ref, id, fields));
}

export async function releaseNotesAction(ref: VersionRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx, { releaseNotes = "" }) => {
    await changeReleaseNotes(ctx, ref, { releaseNotes });
  });
}

export async function askAgainAction(ref: VersionRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx) => void (await askAgain(ctx, ref)));
}

export async function withdrawAction(ref: VersionRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx) => void (await withdrawVersion(ctx, ref)));
}

export async function acceptProposalAction(ref: PackageRef, id: string, _: unknown, form: FormData) {
  return formAction(form, async (ctx) => void (await acceptProposal(ctx, ref, id)));
}

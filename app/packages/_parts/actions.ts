"use server";

import { formAction } from "@/app/_http/form-action";
import { stepsForPlugins } from "@/app/connect/setup-options";
import { describeDelivered } from "@/lib/services/distribution/collections/describe";
import { createKey } from "@/lib/services/distribution/keys/create";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { acceptProposal } from "@/lib/services/intake/proposals";
import { closeFeedback, sendFeedback } from "@/lib/services/packages/community/feedback";
import { setFollowing } from "@/lib/services/packages/community/follow";
import type { PackageRef, VersionRef } from "@/lib/services/packages/find";
import { changeReleaseNotes } from "@/lib/services/packages/release-notes";
import { labelOf } from "@/lib/services/platform/labels";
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

/** Makes a pull key, and gives each harness's command for this package and what it needs. */
export async function installStepsAction(from: CollectionRef, pkg: PackageRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx) => {
    const { entries, marketplace } = await describeDelivered(ctx, from);
    const wanted = new Set([labelOf(pkg)]);
    for (const label of wanted)
      for (const entry of entries) if (entry.neededBy.includes(label)) wanted.add(labelOf(entry));
    const plugins = entries.flatMap((entry) => (wanted.has(labelOf(entry)) && entry.pluginName) || []);
    const { key } = await createKey(ctx, from, { name: `For ${pkg.name}`.slice(0, 60) });
    return stepsForPlugins({ baseUrl: `${ctx.url}/k/${key}`, marketplace, plugins });
  });
}

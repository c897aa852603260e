"use server";

import { decisionAction, formAction } from "@/app/_http/form-action";
import { changePackage } from "@/lib/services/packages/change";
import type { PackageRef, VersionRef } from "@/lib/services/packages/find";
import { purgeVersion } from "@/lib/services/review/purge";

export async function setVisibilityAction(ref: PackageRef, _: unknown, form: FormData) {
  return decisionAction(form, "changePackage", ({ visibility }) => ({ params: ref, body: { visibility } }));
}

/** A form without a message takes the mark off. */
export async function setDeprecationAction(ref: PackageRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx, { deprecation = null }) => {
    await changePackage(ctx, ref, { deprecation });
  });
}

export async function yankAction(ref: VersionRef, _: unknown, form: FormData) {
  return decisionAction(form, "yank", ({ reason }) => ({ params: ref, body: { reason } }));
}

export async function unyankAction(ref: VersionRef, _: unknown, form: FormData) {
  return decisionAction(form, "unyank", () => ({ params: ref }));
}

export async function revokeAction(ref: VersionRef, _: unknown, form: FormData) {
  return decisionAction(form, "revoke", ({ reason }) => ({ params: ref, body: { reason } }));
}

export async function purgeAction(ref: VersionRef, _: unknown, form: FormData) {
  return formAction(form, (ctx, fields) => purgeVersion(ctx, ref, fields));
}

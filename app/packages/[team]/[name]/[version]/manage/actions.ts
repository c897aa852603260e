"use server";

import { formAction } from "@/app/_http/form-action";
import { changePackage } from "@/lib/services/packages/change";
import type { PackageRef, VersionRef } from "@/lib/services/packages/find";
import { purgeVersion } from "@/lib/services/review/purge";
import { revokeVersion, unyankVersion, yankVersion } from "@/lib/services/review/withdraw";

export async function setVisibilityAction(ref: PackageRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx, { visibility }) => {
    await changePackage(ctx, ref, { visibility });
  });
}

/** A form without a message takes the mark off. */
export async function setDeprecationAction(ref: PackageRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx, { deprecation = null }) => {
    await changePackage(ctx, ref, { deprecation });
  });
}

export async function yankAction(ref: VersionRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx, fields) => {
    await yankVersion(ctx, ref, fields);
  });
}

export async function unyankAction(ref: VersionRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx) => {
    await unyankVersion(ctx, ref);
  });
}

export async function revokeAction(ref: VersionRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx, fields) => {
    await revokeVersion(ctx, ref, fields);
  });
}

export async function purgeAction(ref: VersionRef, _: unknown, form: FormData) {
  return formAction(form, (ctx, fields) => purgeVersion(ctx, ref, fields));
}

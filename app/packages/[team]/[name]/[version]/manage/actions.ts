"use server";

import { redirect } from "next/navigation";
import { decisionAction, formAction } from "@/app/_http/form-action";
import { packagePath } from "@/app/_http/paths";
import { deletePackage } from "@/lib/services/distribution/delete-package";
import type { PackageRef, VersionRef } from "@/lib/services/packages/find";
import { changePackage } from "@/lib/services/review/change-package";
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

export async function renamePackageAction(ref: PackageRef, _: unknown, form: FormData) {
  return decisionAction(
    form,
    "changePackage",
    ({ name = "" }) => ({ params: ref, body: { name } }),
    (pkg) => redirect(packagePath(pkg)),
  );
}

export async function movePackageAction(ref: PackageRef, _: unknown, form: FormData) {
  return decisionAction(
    form,
    "changePackage",
    ({ team = "", name }) => ({ params: ref, body: { team, name } }),
    (pkg) => (pkg.team === ref.team ? undefined : redirect(packagePath(pkg))),
  );
}

export async function unshareAction(ref: PackageRef, _: unknown, form: FormData) {
  return decisionAction(form, "changePackage", () => ({
    params: ref,
    body: { sharedWithFormerTeams: false },
  }));
}

export async function archiveAction(ref: PackageRef, archived: boolean, _: unknown, form: FormData) {
  return formAction(form, async (ctx) => {
    await changePackage(ctx, ref, { archived });
  });
}

export async function deletePackageAction(ref: PackageRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx) => {
    await deletePackage(ctx, ref);
    redirect(`/teams/${ref.team}`);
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

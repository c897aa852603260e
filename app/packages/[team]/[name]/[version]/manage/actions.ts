"use server";

import { redirect } from "next/navigation";
import { decisionAction, formAction } from "@/app/_http/form-action";
import { packagePath } from "@/app/_http/paths";
import { AppError } from "@/lib/core/errors";
import { deletePackage } from "@/lib/services/distribution/delete-package";
import { findPackage, type PackageRef, type VersionRef } from "@/lib/services/packages/find";
import type { Context } from "@/lib/services/platform/context";
import { labelOf } from "@/lib/services/platform/labels";
import { changePackage } from "@/lib/services/review/change-package";
import { purgeVersion } from "@/lib/services/review/purge";

/** An old name leads to the package too, so a page from before a rename or a move could undo that, or delete it elsewhere. */
async function stillNamed(ctx: Context, ref: PackageRef): Promise<PackageRef> {
  const name = labelOf(await findPackage(ctx.hub.db, ctx.actor, ref, "package.read"));
  if (name === labelOf(ref)) return ref;
  const message = `This package has become ${name} since you opened the page. Nothing was changed. Reload the page.`;
  throw new AppError("conflict", "package_renamed", message);
}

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
    async ({ name = "" }, ctx) => ({ params: await stillNamed(ctx, ref), body: { name } }),
    (pkg) => redirect(packagePath(pkg)),
  );
}

export async function movePackageAction(ref: PackageRef, _: unknown, form: FormData) {
  return decisionAction(
    form,
    "changePackage",
    async ({ team = "", name }, ctx) => ({ params: await stillNamed(ctx, ref), body: { team, name } }),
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
    await deletePackage(ctx, await stillNamed(ctx, ref));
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

"use server";

import { redirect } from "next/navigation";
import { changeCollection, deleteCollection } from "@/lib/services/distribution/collections/change";
import { copyCollection, createCollection } from "@/lib/services/distribution/collections/create";
import { removeEntry, setEntry } from "@/lib/services/distribution/collections/edit";
import { promoteCollection } from "@/lib/services/distribution/collections/promote";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import type { PackageRef } from "@/lib/services/packages/find";
import { labelOf } from "@/lib/services/platform/labels";
import { formAction } from "../_http/form-action";
import { collectionPath } from "../_http/paths";

export async function createCollectionAction(_: unknown, form: FormData) {
  return formAction(form, async (ctx, fields) => {
    redirect(`${collectionPath(await createCollection(ctx, fields))}/add`);
  });
}

export async function copyCollectionAction(ref: CollectionRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx, fields) => {
    redirect(collectionPath(await copyCollection(ctx, ref, fields)));
  });
}

export async function changeCollectionAction(ref: CollectionRef, _: unknown, form: FormData) {
  return formAction(form, (ctx, { description = "", visibility }) =>
    changeCollection(ctx, ref, { description, visibility }),
  );
}

export async function deleteCollectionAction(ref: CollectionRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx) => {
    await deleteCollection(ctx, ref);
    redirect("/collections");
  });
}

export async function addEntryAction(ref: CollectionRef, pkg: PackageRef, _: unknown, form: FormData) {
  return formAction(form, (ctx) => setEntry(ctx, ref, pkg));
}

export async function setEntryAction(ref: CollectionRef, pkg: PackageRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx, { kind = "newest", ...values }) => {
    // An empty range is to be refused, not taken for the newest version.
    await setEntry(ctx, ref, pkg, kind === "newest" ? {} : { [kind]: values[kind] ?? "" });
    redirect(collectionPath(ref));
  });
}

export async function removeEntryAction(ref: CollectionRef, pkg: PackageRef, _: unknown, form: FormData) {
  return formAction(form, (ctx) => removeEntry(ctx, ref, pkg));
}

export async function promoteAction(ref: CollectionRef, to: CollectionRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx, { pin, fingerprint }) => {
    await promoteCollection(ctx, ref, { to: labelOf(to), pin: Boolean(pin), fingerprint });
    redirect(collectionPath(to));
  });
}

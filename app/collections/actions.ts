"use server";

import { redirect } from "next/navigation";
import { NEWEST } from "@/lib/api/selectors";
import { deleteCollection } from "@/lib/services/distribution/collections/change";
import { copyCollection, createCollection } from "@/lib/services/distribution/collections/create";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import type { PackageRef } from "@/lib/services/packages/find";
import { labelOf } from "@/lib/services/platform/labels";
import { changesTo, decisionAction, type Fields, formAction } from "../_http/form-action";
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

export async function changeCollectionAction(ref: CollectionRef, shown: Fields, _: unknown, form: FormData) {
  return decisionAction(form, "changeCollection", ({ description = "", visibility }) => ({
    params: ref,
    body: changesTo(shown, { description, visibility }),
  }));
}

export async function deleteCollectionAction(ref: CollectionRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx) => {
    await deleteCollection(ctx, ref);
    redirect("/collections");
  });
}

function entryOf({ team, name }: CollectionRef, pkg: PackageRef) {
  return { team, name, packageTeam: pkg.team, packageName: pkg.name };
}

export async function addEntryAction(ref: CollectionRef, pkg: PackageRef, _: unknown, form: FormData) {
  return decisionAction(form, "setEntry", () => ({ params: entryOf(ref, pkg), body: { revision: null } }));
}

export async function setEntryAction(ref: CollectionRef, pkg: PackageRef, _: unknown, form: FormData) {
  function callOf({ kind = "newest", revision, later, ...values }: Fields) {
    // An empty range is to be refused, not taken for the newest version.
    const selector = kind === "newest" ? { range: NEWEST.value } : { [kind]: values[kind] ?? "" };
    const lists = later && {
      only: later === "out" ? form.getAll("only") : null,
      except: form.getAll("except"),
    };
    return { params: entryOf(ref, pkg), body: { ...selector, ...lists, revision: revision ?? null } };
  }
  return decisionAction(form, "setEntry", callOf, () => redirect(collectionPath(ref)));
}

export async function removeEntryAction(ref: CollectionRef, pkg: PackageRef, _: unknown, form: FormData) {
  return decisionAction(form, "removeEntry", () => ({ params: entryOf(ref, pkg) }));
}

export async function promoteAction(ref: CollectionRef, to: CollectionRef, _: unknown, form: FormData) {
  return decisionAction(
    form,
    "promote",
    ({ pin, fingerprint }) => ({ params: ref, body: { to: labelOf(to), pin: Boolean(pin), fingerprint } }),
    () => redirect(collectionPath(to)),
  );
}

export async function restoreAction(ref: CollectionRef, state: number, _: unknown, form: FormData) {
  return decisionAction(
    form,
    "restoreCollection",
    () => ({ params: ref, body: { state, without: form.getAll("without") } }),
    () => redirect(collectionPath(ref)),
  );
}

export async function leaveOutAction(
  ref: CollectionRef,
  components: readonly { package: string; component: string }[],
  _: unknown,
  form: FormData,
) {
  return decisionAction(form, "leaveOut", () => ({ params: ref, body: { components } }));
}

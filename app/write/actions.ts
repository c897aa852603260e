"use server";

import { redirect } from "next/navigation";
import { discardDraft, editPackage } from "@/lib/services/intake/drafts/drafts";
import { draftFromTemplate } from "@/lib/services/intake/drafts/templates";
import type { VersionRef } from "@/lib/services/packages/find";
import { formAction } from "../_http/form-action";
import { draftPath } from "../_http/paths";

export async function startFromTemplateAction(_: unknown, form: FormData) {
  return formAction(form, async (ctx, { team = "", ...fields }) => {
    const { id, firstFile } = await draftFromTemplate(ctx, team, fields);
    redirect(draftPath(id, { file: firstFile }));
  });
}

export async function editVersionAction(ref: VersionRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx) => redirect(draftPath((await editPackage(ctx, ref)).id)));
}

export async function discardDraftAction(id: string, _: unknown, form: FormData) {
  return formAction(form, (ctx) => discardDraft(ctx, id));
}

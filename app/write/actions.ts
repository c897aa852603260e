"use server";

import { redirect } from "next/navigation";
import { createDraft, discardDraft, listDrafts } from "@/lib/services/intake/drafts/drafts";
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

/** Returns to one's draft of this version, if there is one. */
export async function editVersionAction({ team, name, version }: VersionRef, _: unknown, form: FormData) {
  return formAction(form, async (ctx) => {
    const { items } = await listDrafts(ctx);
    const begun = items.find((draft) => draft.team === team && draft.name === name && draft.from === version);
    redirect(draftPath((begun ?? (await createDraft(ctx, team, { name, from: version }))).id));
  });
}

export async function discardDraftAction(id: string, _: unknown, form: FormData) {
  return formAction(form, (ctx) => discardDraft(ctx, id));
}

"use server";

import { AppError } from "@/lib/core/errors";
import { releaseHeldBundles } from "@/lib/services/distribution/held";
import { approveTextOnly } from "@/lib/services/review/approve";
import { formAction } from "../_http/form-action";

function chosen(form: FormData, fields: string[], noun: string): string[] {
  const values = fields.flatMap((field) => form.getAll(field).map(String));
  if (values.length === 0) throw new AppError("invalid", "nothing_chosen", `Choose at least one ${noun}.`);
  return values;
}

/** A checkbox's value is the team, name, version and digest, between spaces. */
export async function approveTextOnlyAction(_: unknown, form: FormData) {
  return formAction(form, async (ctx, { override }) => {
    const items = chosen(form, ["version", "versionWithWarnings"], "version").map((value) => {
      const [team, name, version, digest] = value.split(" ");
      // The queue offers no version that has an objection or is superseded.
      return { team, name, version, digest, seen: {} };
    });
    const results = (await approveTextOnly(ctx, { items, override })).items;
    const approved = results.filter((each) => each.approved).length;
    return { approved, waiting: results.length - approved };
  });
}

export async function releaseAction(_: unknown, form: FormData) {
  return formAction(form, (ctx, { override }) =>
    releaseHeldBundles(ctx, { ids: chosen(form, ["id"], "bundle"), override }),
  );
}

import { AppError } from "@/lib/core/errors";
import type { PackageRef } from "@/lib/services/packages/find";
import type { Context } from "@/lib/services/platform/context";
import { previewRecall } from "../recall/recall";
import { previewEffect } from ".";

/** A recall's preview with its effect, which is null where the range has nothing to recall. */
export async function previewRecallEffect(
  ctx: Context,
  ref: PackageRef,
  query: Readonly<Record<string, string>>,
) {
  const preview = await previewRecall(ctx, ref, query);
  try {
    const params = { team: ref.team, name: ref.name };
    return { ...preview, effect: await previewEffect(ctx, { decision: "recall", params, body: query }) };
  } catch (error) {
    if (error instanceof AppError && error.code === "nothing_to_recall") return { ...preview, effect: null };
    throw error;
  }
}

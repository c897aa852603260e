import { eq } from "drizzle-orm";
import { z } from "zod";
import { packages } from "@/db/schema/packages";
import { VISIBILITIES } from "@/lib/core/access/permissions";
import { commitChange } from "../platform/changes";
import type { Context } from "../platform/context";
import { audit } from "../platform/events/audit";
import { parseInput, Reason } from "../platform/input";
import { labelOf } from "../platform/labels";
import { checkVisibilityAllowed } from "../platform/settings";
import type { PackageRef } from "./find";
import { lockPackage } from "./find";
import { getPackage } from "./read";

export const PackageChange = z.object({
  visibility: z.enum(VISIBILITIES).optional(),
  /** A message marks the package as deprecated; `null` takes the mark off. It is delivered either way. */
  deprecation: Reason.nullable().optional(),
});

export async function changePackage(ctx: Context, ref: PackageRef, raw: unknown) {
  await commitChange(ctx.hub, async (tx) => {
    const pkg = await lockPackage(tx, ctx.actor, ref, "package.curate");
    const { visibility = pkg.visibility, deprecation = pkg.deprecation } = parseInput(PackageChange, raw);
    const about = { subject: labelOf(pkg), teamId: pkg.teamId };
    if (visibility !== pkg.visibility) {
      await checkVisibilityAllowed(tx, visibility);
      await audit(tx, ctx, "package.visibility_changed", {
        ...about,
        details: { from: pkg.visibility, to: visibility },
      });
    }
    if (deprecation !== pkg.deprecation) {
      const action = deprecation ? "package.deprecated" : "package.undeprecated";
      await audit(tx, ctx, action, { ...about, details: { message: deprecation } });
    }
    await tx.update(packages).set({ visibility, deprecation }).where(eq(packages.id, pkg.id));
  });
  return getPackage(ctx, ref);
}

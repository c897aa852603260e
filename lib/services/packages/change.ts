import { eq } from "drizzle-orm";
import { packages } from "@/db/schema/packages";
import { CHANGE_PACKAGE } from "@/lib/api/calls/packages";
import type { Context } from "../platform/context";
import { inTransaction } from "../platform/events/transaction";
import { parseInput } from "../platform/input";
import { checkVisibilityAllowed } from "../platform/settings";
import { lockPackage, type PackageRef } from "./find";
import { getPackage } from "./read";

export async function changePackage(ctx: Context, ref: PackageRef, raw: unknown) {
  await inTransaction(ctx, async (tx) => {
    const pkg = await lockPackage(tx, ctx.actor, ref, "package.curate");
    const { visibility = pkg.visibility, deprecation = pkg.deprecation } = parseInput(
      CHANGE_PACKAGE.body,
      raw,
    );
    if (visibility !== pkg.visibility) {
      await checkVisibilityAllowed(tx, visibility);
      await tx.record("package.visibility_changed", pkg, { from: pkg.visibility, to: visibility });
    }
    if (deprecation !== pkg.deprecation) {
      const action = deprecation ? "package.deprecated" : "package.undeprecated";
      await tx.record(action, pkg, { message: deprecation });
    }
    await tx.update(packages).set({ visibility, deprecation }).where(eq(packages.id, pkg.id));
  });
  return getPackage(ctx, ref);
}

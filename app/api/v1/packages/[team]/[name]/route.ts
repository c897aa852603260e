import { route } from "@/app/_http/route";
import { changePackage, PackageChange } from "@/lib/services/packages/change";
import type { PackageRef } from "@/lib/services/packages/find";
import { getPackage } from "@/lib/services/packages/read";

export const GET = route<PackageRef>(({ ctx, params }) => getPackage(ctx, params), {
  summary: "Get a package and its versions",
});
export const PATCH = route<PackageRef>(
  async ({ ctx, params, json }) => changePackage(ctx, params, await json()),
  {
    summary: "Change a package's visibility, or deprecate it",
    body: PackageChange,
  },
);

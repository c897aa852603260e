import { route } from "@/app/_http/route";
import { removeEntry, setEntry } from "@/lib/services/distribution/collections/edit";
import type { CollectionRef } from "@/lib/services/identity/teams/collection-names";
import { SelectorInput } from "@/lib/services/packages/selector";

type Params = CollectionRef & { packageTeam: string; packageName: string };

const packageIn = ({ packageTeam, packageName }: Params) => ({ team: packageTeam, name: packageName });

export const PUT = route<Params>(
  async ({ ctx, params, json }) => setEntry(ctx, params, packageIn(params), await json()),
  {
    summary: "Add a package to a collection, or change its range, tag or pin",
    body: SelectorInput,
  },
);
export const DELETE = route<Params>(({ ctx, params }) => removeEntry(ctx, params, packageIn(params)), {
  summary: "Remove a package from a collection",
  status: 204,
});

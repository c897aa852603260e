import { route } from "@/app/_http/route";
import { REMOVE_ENTRY, SET_ENTRY } from "@/lib/api/calls/collections";
import { removeEntry, setEntry } from "@/lib/services/distribution/collections/edit";

const packageIn = ({ packageTeam, packageName }: { packageTeam: string; packageName: string }) => ({
  team: packageTeam,
  name: packageName,
});

export const PUT = route(SET_ENTRY, ({ ctx, params, body }) =>
  setEntry(ctx, params, packageIn(params), body),
);
export const DELETE = route(REMOVE_ENTRY, ({ ctx, params }) => removeEntry(ctx, params, packageIn(params)));

import { route } from "@/app/_http/route";
import { listSources } from "@/lib/services/intake/sources/find";
import { addSource, NewSource } from "@/lib/services/intake/sources/manage";

type Params = { team: string };

export const GET = route<Params>(({ ctx, params }) => listSources(ctx, params.team), {
  summary: "List a team's git sources",
});
export const POST = route<Params>(
  async ({ ctx, params, json }) => addSource(ctx, params.team, await json()),
  {
    summary: "Add a git source and start its first sync",
    body: NewSource,
    status: 201,
  },
);

import { route } from "@/app/_http/route";
import { listPeople, PeopleQuery } from "@/lib/services/identity/people/list";

export const GET = route(({ ctx, query }) => listPeople(ctx, query), {
  summary: "List the hub's people",
  query: PeopleQuery,
});

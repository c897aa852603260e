import { route } from "@/app/_http/route";
import { LIST_PEOPLE } from "@/lib/api/calls/people";
import { listPeople } from "@/lib/services/identity/people/list";

export const GET = route(LIST_PEOPLE, ({ ctx, query }) => listPeople(ctx, query));

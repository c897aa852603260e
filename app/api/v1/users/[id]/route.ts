import { route } from "@/app/_http/route";
import { CHANGE_USER, GET_PERSON } from "@/lib/api/calls/people";
import { changeUser } from "@/lib/services/identity/accounts/users";
import { getPerson } from "@/lib/services/identity/people/list";

export const GET = route(GET_PERSON, ({ ctx, params }) => getPerson(ctx, params.id));
export const PATCH = route(CHANGE_USER, ({ ctx, params, body }) => changeUser(ctx, params.id, body));

import { route } from "@/app/_http/route";
import { SUSPEND_PERSON } from "@/lib/api/calls/people";
import { suspendPerson } from "@/lib/services/identity/people/state";

export const POST = route(SUSPEND_PERSON, ({ ctx, params }) => suspendPerson(ctx, params.id));

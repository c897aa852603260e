import { route } from "@/app/_http/route";
import { REINSTATE_PERSON } from "@/lib/api/calls/people";
import { reinstatePerson } from "@/lib/services/identity/people/state";

export const POST = route(REINSTATE_PERSON, ({ ctx, params }) => reinstatePerson(ctx, params.id));

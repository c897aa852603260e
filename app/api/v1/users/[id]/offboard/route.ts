import { route } from "@/app/_http/route";
import { OFFBOARD_PERSON } from "@/lib/api/calls/people";
import { offboardPerson } from "@/lib/services/identity/people/state";

export const POST = route(OFFBOARD_PERSON, ({ ctx, params }) => offboardPerson(ctx, params.id));

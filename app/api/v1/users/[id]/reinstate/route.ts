import { route } from "@/app/_http/route";
import { REINSTATE_PERSON } from "@/lib/api/calls/people";
import { reinstateWithWayIn } from "@/lib/services/identity/accounts/password-reset";

export const POST = route(REINSTATE_PERSON, ({ ctx, params }) => reinstateWithWayIn(ctx, params.id));

import { route } from "@/app/_http/route";
import { CREATE_RESET_LINK } from "@/lib/api/calls/people";
import { createResetLink } from "@/lib/services/identity/accounts/password-reset";

export const POST = route(CREATE_RESET_LINK, ({ ctx, params }) => createResetLink(ctx, params.id));

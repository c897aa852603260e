import { route } from "@/app/_http/route";
import { REMOVE_TRUSTED_PUBLISHER } from "@/lib/api/calls/trusted-publishers";
import { removeTrustedPublisher } from "@/lib/services/identity/ci/publishers";

export const DELETE = route(REMOVE_TRUSTED_PUBLISHER, ({ ctx, params }) =>
  removeTrustedPublisher(ctx, params),
);

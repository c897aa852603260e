import { route } from "@/app/_http/route";
import { ADD_TRUSTED_PUBLISHER, LIST_TRUSTED_PUBLISHERS } from "@/lib/api/calls/trusted-publishers";
import { addTrustedPublisher, listTrustedPublishers } from "@/lib/services/identity/ci/publishers";

export const GET = route(LIST_TRUSTED_PUBLISHERS, ({ ctx, params }) =>
  listTrustedPublishers(ctx, params.team),
);

export const POST = route(ADD_TRUSTED_PUBLISHER, ({ ctx, params, body }) =>
  addTrustedPublisher(ctx, params.team, body),
);

import { route } from "@/app/_http/route";
import { ACCEPT_PROPOSAL } from "@/lib/api/calls/community";
import { acceptProposal } from "@/lib/services/intake/proposals";

export const POST = route(ACCEPT_PROPOSAL, ({ ctx, params }) => acceptProposal(ctx, params, params.id));

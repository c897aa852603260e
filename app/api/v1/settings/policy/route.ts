import { route } from "@/app/_http/route";
import { CHANGE_POLICY_FLOOR, GET_POLICY_FLOOR } from "@/lib/api/calls/policies";
import { changePolicyFloor, getPolicyFloor } from "@/lib/services/review/policies";

export const GET = route(GET_POLICY_FLOOR, ({ ctx }) => getPolicyFloor(ctx));
export const PATCH = route(CHANGE_POLICY_FLOOR, ({ ctx, body }) => changePolicyFloor(ctx, body));

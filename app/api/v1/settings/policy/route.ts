import { route } from "@/app/_http/route";
import { deciding } from "@/app/api/v1/deciding";
import { CHANGE_POLICY_FLOOR, GET_POLICY_FLOOR } from "@/lib/api/calls/policies";
import { getPolicyFloor } from "@/lib/services/review/policies";

export const GET = route(GET_POLICY_FLOOR, ({ ctx }) => getPolicyFloor(ctx));
export const PATCH = route(CHANGE_POLICY_FLOOR, deciding("changePolicyFloor"));

import { route } from "@/app/_http/route";
import { LIST_SKILL_USES } from "@/lib/api/calls/usage";
import { listSkillUses } from "@/lib/services/operations/usage/uses";

export const GET = route(LIST_SKILL_USES, ({ ctx, params, query }) => listSkillUses(ctx, params.team, query));

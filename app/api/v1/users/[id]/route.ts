import { route } from "@/app/_http/route";
import { changeUser, UserChange } from "@/lib/services/identity/accounts/users";
import { getPerson } from "@/lib/services/identity/people/list";

export const GET = route<{ id: string }>(({ ctx, params }) => getPerson(ctx, params.id), {
  summary: "Get a person, with their teams and credentials",
});
export const PATCH = route<{ id: string }>(
  async ({ ctx, params, json }) => changeUser(ctx, params.id, await json()),
  {
    summary: "Make someone an admin, or stop that",
    body: UserChange,
  },
);

import { route } from "@/app/_http/route";
import { offboardPerson } from "@/lib/services/identity/people/state";

export const POST = route<{ id: string }>(({ ctx, params }) => offboardPerson(ctx, params.id), {
  summary: "Offboard a person, keeping their packages",
});

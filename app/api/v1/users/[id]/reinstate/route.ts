import { route } from "@/app/_http/route";
import { reinstatePerson } from "@/lib/services/identity/people/state";

export const POST = route<{ id: string }>(({ ctx, params }) => reinstatePerson(ctx, params.id), {
  summary: "Reinstate a suspended person",
});

import { route } from "@/app/_http/route";
import { suspendPerson } from "@/lib/services/identity/people/state";

export const POST = route<{ id: string }>(({ ctx, params }) => suspendPerson(ctx, params.id), {
  summary: "Suspend a person",
});

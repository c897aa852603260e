import { route } from "@/app/_http/route";
import { createResetLink } from "@/lib/services/identity/accounts/password-reset";

export const POST = route<{ id: string }>(({ ctx, params }) => createResetLink(ctx, params.id), {
  summary: "Make a link that sets a person's password",
  status: 201,
});

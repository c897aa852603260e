import { route } from "@/app/_http/route";
import { getStatus } from "@/lib/services/operations/status";

export const GET = route(({ ctx }) => getStatus(ctx), {
  summary: "Get the hub's health and backlog",
});

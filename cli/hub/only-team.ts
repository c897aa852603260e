import { GET_PROFILE } from "@/lib/api/calls/account";
import { atLeast, ROLES } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";
import type { Hub } from "./hub";

/** The one team in which the caller may publish. */
export async function onlyTeam(hub: Hub): Promise<string> {
  const { teams } = await hub.call(GET_PROFILE, {});
  const mayPublish = (name?: string) => ROLES.some((role) => role === name && atLeast(role, "publisher"));
  const slugs = teams.filter(({ role }) => mayPublish(role)).map(({ slug }) => slug);
  const [only] = slugs;
  if (only === undefined) {
    const message =
      "You are a publisher in no team. Ask a team's owner for that role, or name one with --team.";
    throw new AppError("forbidden", "team_needed", message);
  }
  if (slugs.length > 1) throw new AppError("invalid", "team_needed", `Choose a --team: ${slugs.join(", ")}.`);
  return only;
}

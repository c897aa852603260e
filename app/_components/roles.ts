import { type Actor, type Role, teamsWithRole } from "@/lib/core/access/permissions";

/** Each completes "A publisher …". */
export const ROLE_DUTIES: Record<Role, string> = {
  reader: "uses approved packages",
  publisher: "submits new versions",
  reviewer: "publishes, approves and recalls",
  owner: "reviews, and manages the team",
};

export function holdsAnywhere(actor: Actor, role: Role): boolean {
  const teams = teamsWithRole(actor, role);
  return teams === "all" || teams.length > 0;
}

import {
  type Account,
  type Action,
  type Actor,
  type Resource,
  RULES,
  ruleOn,
} from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";

function signInRequired(): AppError {
  return new AppError("unauthenticated", "unauthenticated", "Sign in, or send an API token.");
}

/** The same answer for what does not exist and for what the actor may not see. */
export function notFound(actor: Actor): AppError {
  if (!actor) return signInRequired();
  return new AppError("not_found", "not_found", "This does not exist, or you do not have access to it.");
}

/** Refuses unless the actor may do this. */
export function authorize(actor: Actor, action: Action, resource?: Resource): void {
  const { needs, scope } = RULES[action];
  switch (ruleOn(actor, action, resource)) {
    case "allowed":
      return;
    case "hidden":
      throw notFound(actor);
    case "needs_account":
      throw signInRequired();
    case "needs_role": {
      const who = needs === "admin" ? "an admin of the hub" : `the ${needs} role in the team`;
      throw new AppError("forbidden", "forbidden", `This takes ${who}.`, { needs });
    }
    case "other_team":
      throw new AppError("forbidden", "insufficient_scope", "This token is limited to another team.");
    case "needs_scope":
      throw new AppError("forbidden", "insufficient_scope", `This takes a token with the "${scope}" scope.`, {
        scope,
      });
  }
}

/** `authorize`, for a verb that goes on to use the account. */
export function authorizedAccount(actor: Actor, action: Action, resource?: Resource): Account {
  authorize(actor, action, resource);
  if (!actor) throw signInRequired();
  return actor;
}

import type { CiRun } from "../publishing/provenance";

/** From least to most. Each role may do all that the ones before it may. */
export const ROLES = ["reader", "publisher", "reviewer", "owner"] as const;
export type Role = (typeof ROLES)[number];

/** What an API token may be used for. Every token reads; none exceeds its owner's roles. */
export const SCOPES = ["read", "publish", "review", "manage", "admin"] as const;
export type Scope = (typeof SCOPES)[number];

/** From narrowest to widest. */
export const VISIBILITIES = ["team", "hub", "public"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export type Credential =
  | { readonly kind: "session"; readonly id: string }
  | {
      readonly kind: "token";
      readonly id: string;
      readonly scopes: readonly Scope[];
      readonly teamId: string | null;
      /** The person who made a service account's token. */
      readonly madeBy?: string | null;
      /** The CI job that got this token for its ID token. */
      readonly ciRun?: CiRun | null;
      readonly expiresAt: Date;
    }
  | {
      readonly kind: "key";
      readonly id: string;
      readonly collectionId: string;
      readonly expiresAt: Date | null;
    }
  /** A git source's sync, which acts for the source's maker. */
  | {
      readonly kind: "source";
      readonly id: string;
      readonly otherAuthors: readonly string[];
      readonly expiresAt?: undefined;
    };

export interface Account {
  readonly id: string;
  readonly name: string;
  readonly email: string | null;
  readonly isAdmin: boolean;
  /** By team id. */
  readonly roles: Readonly<Record<string, Role>>;
  readonly credential: Credential;
}

/** Who is asking; `null` is an anonymous caller. */
export type Actor = Account | null;

/** What is acted on. The hub itself is `{}`. */
export interface Resource {
  readonly teamId?: string;
  /** Who outside the team may see it. Absent means nobody. */
  readonly visibility?: Visibility;
  /** Other teams whose members may see it. */
  readonly sharedWith?: readonly string[];
  /** The least role in the team that may see it. Absent means any. */
  readonly hiddenBelow?: Role;
  readonly collectionId?: string;
  readonly authorIds?: readonly string[];
}

interface Rule {
  /** A role in the resource's team; `sight` is anyone who can see it, `account` anyone of them who is signed in. */
  readonly needs: Role | "sight" | "account" | "admin";
  readonly scope: Scope;
  readonly orScope?: Scope;
  readonly orAuthor?: true;
}

export const RULES = {
  "account.read": { needs: "account", scope: "read" },
  "account.manage": { needs: "account", scope: "manage" },
  "hub.manage": { needs: "admin", scope: "admin" },
  "team.create": { needs: "account", scope: "manage" },
  "team.read": { needs: "sight", scope: "read" },
  "team.manage": { needs: "owner", scope: "manage" },
  "audit.read": { needs: "owner", scope: "read" },
  "package.read": { needs: "sight", scope: "read" },
  "package.publish": { needs: "publisher", scope: "publish" },
  "package.propose": { needs: "account", scope: "publish", orScope: "manage" },
  "package.curate": { needs: "reviewer", scope: "review" },
  "version.read": { needs: "sight", scope: "read" },
  /** Reading the files of a version that is not being delivered. */
  "version.inspect": { needs: "reviewer", scope: "read", orAuthor: true },
  /** Commenting on a version, or attaching a scanner's results to it. */
  "version.comment": { needs: "reviewer", scope: "publish", orScope: "review", orAuthor: true },
  /** Marking files as viewed, or notices as read, for oneself. */
  "version.mark": { needs: "account", scope: "publish", orScope: "review" },
  "version.review": { needs: "reviewer", scope: "review" },
  "collection.read": { needs: "sight", scope: "read" },
  "collection.edit": { needs: "reviewer", scope: "review" },
  "source.read": { needs: "publisher", scope: "read" },
  /** Seeing who pulled what. */
  "usage.inspect": { needs: "reviewer", scope: "read" },
  "key.create": { needs: "account", scope: "manage" },
} as const satisfies Record<string, Rule>;

export type Action = keyof typeof RULES;
export type Ruling = "allowed" | "hidden" | "needs_account" | "needs_role" | "needs_scope" | "other_team";

export function atLeast(role: Role | undefined, least: Role): boolean {
  return role !== undefined && ROLES.indexOf(role) >= ROLES.indexOf(least);
}

/** The one team that the actor's token is limited to, if any. */
export function teamLimitOf(actor: Actor): string | null {
  return actor?.credential.kind === "token" ? actor.credential.teamId : null;
}

/** Whether the actor acts as an admin of the whole hub. */
function governsHub(actor: Actor): boolean {
  return actor?.isAdmin === true && teamLimitOf(actor) === null;
}

/** An admin acts as an owner of every team. */
export function roleIn(actor: Actor, teamId: string): Role | undefined {
  if (!actor || (teamLimitOf(actor) ?? teamId) !== teamId) return undefined;
  return actor.isAdmin ? "owner" : actor.roles[teamId];
}

function wrote(actor: Actor, { authorIds = [] }: Resource): boolean {
  return actor !== null && authorIds.includes(actor.id);
}

function sees(actor: Actor, resource: Resource): boolean {
  const { teamId, visibility, hiddenBelow, sharedWith } = resource;
  if (actor?.credential.kind === "key" && actor.credential.collectionId !== resource.collectionId)
    return false;
  if (teamId === undefined) return true;
  const role = roleIn(actor, teamId);
  if (hiddenBelow) return atLeast(role, hiddenBelow) || (role !== undefined && wrote(actor, resource));
  if (sharedWith?.some((other) => roleIn(actor, other))) return true;
  return role !== undefined || visibility === "public" || (visibility === "hub" && actor !== null);
}

function holds(actor: Account, rule: Rule, resource: Resource): boolean {
  if (rule.needs === "sight" || rule.needs === "account") return true;
  if (rule.needs === "admin") return governsHub(actor);
  const role = resource.teamId === undefined ? undefined : roleIn(actor, resource.teamId);
  if (rule.orAuthor && role !== undefined && wrote(actor, resource)) return true;
  return atLeast(role, rule.needs);
}

function inScope({ credential }: Account, action: Action): boolean {
  if (credential.kind === "session") return true;
  if (credential.kind === "key") return action === "collection.read";
  if (credential.kind === "source") return action === "package.publish";
  const { scope, orScope }: Rule = RULES[action];
  return scope === "read" || credential.scopes.some((held) => held === scope || held === orScope);
}

function isBeyondTeamLimit(actor: Actor, { teamId }: Resource): boolean {
  const limit = teamLimitOf(actor);
  return limit !== null && teamId !== undefined && teamId !== limit;
}

/** The one access decision, for pages, the API and delivery alike. */
export function ruleOn(actor: Actor, action: Action, resource: Resource = {}): Ruling {
  const rule: Rule = RULES[action];
  if (!sees(actor, resource)) return "hidden";
  if (!actor) return rule.needs === "sight" ? "allowed" : "needs_account";
  if (!holds(actor, rule, resource)) return "needs_role";
  if (!inScope(actor, action)) return "needs_scope";
  return rule.scope !== "read" && isBeyondTeamLimit(actor, resource) ? "other_team" : "allowed";
}

export function can(actor: Actor, action: Action, resource?: Resource): boolean {
  return ruleOn(actor, action, resource) === "allowed";
}

/** The ids of the teams in which the actor holds at least this role, for filtering lists. */
export function teamsWithRole(actor: Actor, least: Role): string[] | "all" {
  if (governsHub(actor)) return "all";
  const limit = teamLimitOf(actor);
  const candidates = limit ? [limit] : Object.keys(actor?.roles ?? {});
  return candidates.filter((teamId) => atLeast(roleIn(actor, teamId), least));
}

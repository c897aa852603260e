import type { packages, versions } from "@/db/schema/packages";
import { labelOf, labelOfUser } from "../labels";
import { CREDENTIALS, packagesOfTeam } from "./change-log";

/** What an event is about, with the name that it had at the time. */
export interface Entity {
  readonly type: string;
  /** Null for what has no row, such as the hub. */
  readonly id: string | null;
  readonly label: string;
  /** Lets that team's owners read the event. */
  readonly teamId?: string | null;
  /** What a change to it concerns, where that is not just its id. */
  readonly concerns?: readonly string[];
}

interface InTeam {
  readonly id: string;
  readonly teamId: string;
  readonly team: string;
  readonly name: string;
}

interface User {
  readonly id: string;
  readonly email: string | null;
  readonly name: string;
}

export interface VersionSubject {
  readonly pkg: typeof packages.$inferSelect & { readonly team: string };
  readonly version: typeof versions.$inferSelect;
  /** The team that reviews it, where that is not the package's own. */
  readonly teamId?: string;
}

// Each of these turns what a verb has in hand into the entity of its event.

export const hub = (_: null): Entity => ({ type: "hub", id: null, label: "hub" });

export function user(user: User & { readonly teamId?: string }): Entity {
  return { type: "user", id: user.id, label: labelOfUser(user), teamId: user.teamId };
}

export function team({ id, slug }: { readonly id: string; readonly slug: string }): Entity {
  return { type: "team", id, label: slug, teamId: id };
}

const concernsOfPackage = ({ id, teamId }: InTeam) => [id, packagesOfTeam(teamId)];

export function pkg(pkg: InTeam): Entity {
  return {
    type: "package",
    id: pkg.id,
    label: labelOf(pkg),
    teamId: pkg.teamId,
    concerns: concernsOfPackage(pkg),
  };
}

export function version({ pkg, version, teamId = pkg.teamId }: VersionSubject): Entity {
  return {
    type: "version",
    id: version.id,
    label: labelOf(pkg, version),
    teamId,
    concerns: concernsOfPackage(pkg),
  };
}

export function collection(collection: InTeam): Entity {
  return { type: "collection", id: collection.id, label: labelOf(collection), teamId: collection.teamId };
}

/** The audit log files a key under its collection, whose other keys and catalogs stay as they are. */
export function keyOfCollection(key: InTeam & { readonly keyId: string }): Entity {
  return { ...collection(key), concerns: [key.keyId] };
}

interface RevokedToken extends Pick<Entity, "label" | "teamId"> {
  readonly id: string;
  /** What ended with it. */
  readonly ended?: { readonly tokens: number; readonly keys: number };
}

export function revokedToken({ ended, ...token }: RevokedToken): Entity {
  const endedAlone = ended && ended.tokens + ended.keys === 0;
  return { type: "token", ...token, concerns: [endedAlone ? token.id : CREDENTIALS] };
}

/** For an entity whose label the verb gives. */
export function labelled(type: string) {
  return ({ id, label, teamId }: Omit<Entity, "type">): Entity => ({ type, id, label, teamId });
}

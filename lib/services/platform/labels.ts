/** `team/name` for a package or a collection, and `team/name@1.0.0` for a version. */
export function labelOf(named: { team: string; name: string }, version?: { version: string }): string {
  return `${named.team}/${named.name}${version ? `@${version.version}` : ""}`;
}

/** A service account has no email address. */
export function labelOfUser(user: { email: string | null; name: string }): string {
  return user.email ?? user.name;
}

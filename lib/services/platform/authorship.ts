import type { Account } from "@/lib/core/access/permissions";
import { AppError } from "@/lib/core/errors";

interface Authored {
  readonly submittedBy: string;
  readonly otherAuthors: readonly string[];
}

export function authorsOf({ submittedBy, otherAuthors }: Authored): string[] {
  return [submittedBy, ...otherAuthors];
}

export function isAuthor({ id }: Account, version: Authored): boolean {
  return authorsOf(version).includes(id);
}

/** Whoever made a service account's token answers for what it submits. */
export function makersOf({ credential }: Account): string[] {
  if (credential.kind === "source") return [...credential.otherAuthors];
  return credential.kind === "token" && credential.madeBy ? [credential.madeBy] : [];
}

/** Nobody approves their own version, except an admin who gives a reason. Returns the reason to record. */
export function checkNotOwn(
  reviewer: Account,
  version: Authored,
  override: string | undefined,
): string | null {
  if (!isAuthor(reviewer, version)) return null;
  if (reviewer.isAdmin && override) return override;
  const way = reviewer.isAdmin ? ', or give your reason as "override"' : "";
  const part =
    reviewer.id === version.submittedBy ? "You submitted this version" : "You are an author of this version";
  const message = `${part}, so you cannot approve it. Ask another reviewer${way}.`;
  throw new AppError("forbidden", "own_version", message, { field: "override" });
}

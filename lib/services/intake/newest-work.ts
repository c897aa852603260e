// A change to a package must start from all that was done to it before, or it would undo that.

import semver from "semver";
import { AppError } from "@/lib/core/errors";
import type { FileConflict } from "@/lib/core/files/merge";
import { highestFirst } from "@/lib/core/publishing/version-numbers";
import { allows } from "@/lib/core/publishing/version-states";
import { clip } from "@/lib/core/text/strings";
import type { Version } from "../packages/find";
import { authorsOf } from "../platform/authorship";

export const isWaiting = ({ state }: Pick<Version, "state">) => allows(state, "approve");

/** The highest version that is approved or waits for review. A prerelease counts only for work that starts from one. */
export function newestWork(history: readonly Version[], from?: Version): Version | undefined {
  const live = highestFirst(history.filter((version) => version.state === "approved" || isWaiting(version)));
  const stable = live.find(({ version }) => !semver.prerelease(version));
  return from && semver.prerelease(from.version) ? live[0] : (stable ?? live[0]);
}

/** Those who wrote unapproved work are authors of whatever builds on it, so they cannot approve that. */
export function coAuthorsFrom(version: Version | undefined): string[] {
  return version && !version.approvedAt ? authorsOf(version) : [];
}

export function conflictInWords({ path, kind, lines: [first] }: FileConflict): string {
  if (kind === "removed") return `${path} was removed on one side and changed on the other`;
  if (!first) return `${path} was changed on both sides`;
  const quoted = (text: string) => JSON.stringify(clip(text.trim(), 80));
  return `${path}:${first.line} has ${quoted(first.theirs)} there, and ${quoted(first.mine)} here`;
}

export function mergeConflict(
  version: Version,
  conflicts: readonly FileConflict[],
  advice: string,
): AppError {
  const message = `Version ${version.version} changed the same lines: ${conflicts.slice(0, 3).map(conflictInWords).join("; ")}. ${advice}`;
  return new AppError("conflict", "merge_conflict", message, { version: version.version, conflicts });
}

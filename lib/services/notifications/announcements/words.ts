import { groupBy } from "@/lib/core/lists";
import type { WebhookEvent } from "@/lib/core/publishing/notifications";
import { labelOf } from "@/lib/services/platform/labels";
import type { Announced } from "./events";

/** What is said of one version, and of several. */
const PREDICATES: Readonly<Record<WebhookEvent, readonly [string, string]>> = {
  "review.requested": ["waits for review", "wait for review"],
  "version.approved": ["was approved", "were approved"],
  "version.changes_requested": ["needs changes", "need changes"],
  "version.rejected": ["was rejected", "were rejected"],
  "version.yanked": ["was yanked", "were yanked"],
  "version.revoked": ["was recalled", "were recalled"],
};

/** Events of one type, from one transaction, and so with one actor and one reason. */
export type Story = readonly [Announced, ...Announced[]];

export function storiesOf(events: readonly Announced[]): Story[] {
  const groups = groupBy(events, ({ type }) => type);
  return [...groups.values()].flatMap(([first, ...rest]): Story[] => (first ? [[first, ...rest]] : []));
}

/** Holds only names that the hub has checked, never free text. */
export function headlineOf(story: Story): string {
  const [{ type, pkg, version }] = story;
  const [one, several] = PREDICATES[type];
  if (story.length === 1) return `${labelOf(pkg, version)} ${one}`;
  const oneTeam = story.every((event) => event.pkg.team === pkg.team);
  return `${story.length} versions${oneTeam ? ` in ${pkg.team}` : ""} ${several}`;
}

/** Pairs of a label and free text. */
export function particularsOf([{ type, actor, reason, version }]: Story): [string, string][] {
  const particulars: [string, string][] = [];
  // In the fast lane, the actor is the submitter and nobody approved.
  const unreviewed = type === "version.approved" && version.approvedBy === null;
  if (actor)
    particulars.push([type === "review.requested" || unreviewed ? "Submitted by" : "By", actor.name]);
  if (reason) particulars.push(["Reason", reason]);
  return particulars;
}

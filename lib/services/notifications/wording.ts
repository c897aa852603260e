import { groupBy } from "@/lib/core/lists";
import type { WebhookEvent } from "@/lib/core/publishing/notifications";
import { labelOf } from "../platform/labels";
import type { OutboxEvent } from "./outbox";

/** What is said of one version, and of several. */
const PHRASES: Readonly<Record<WebhookEvent, readonly [string, string]>> = {
  "review.requested": ["waits for review", "wait for review"],
  "version.approved": ["was approved", "were approved"],
  "version.changes_requested": ["needs changes", "need changes"],
  "version.rejected": ["was rejected", "were rejected"],
  "version.yanked": ["was yanked", "were yanked"],
  "version.revoked": ["was recalled", "were recalled"],
};

/** Events of one type, from one transaction, and so with one actor and one reason. */
export type EventGroup = readonly [OutboxEvent, ...OutboxEvent[]];

export function groupByType(events: readonly OutboxEvent[]): EventGroup[] {
  const groups = groupBy(events, ({ type }) => type);
  return [...groups.values()].flatMap(([first, ...rest]): EventGroup[] => (first ? [[first, ...rest]] : []));
}

/** Holds only names that the hub has checked, never free text. */
export function headlineOf(group: EventGroup): string {
  const [{ type, pkg, version }] = group;
  const [one, several] = PHRASES[type];
  if (group.length === 1) return `${labelOf(pkg, version)} ${one}`;
  const oneTeam = group.every((event) => event.pkg.team === pkg.team);
  return `${group.length} versions${oneTeam ? ` in ${pkg.team}` : ""} ${several}`;
}

/** Pairs of a label and free text. */
export function factsOfGroup([{ type, actor, reason, version }]: EventGroup): [string, string][] {
  const facts: [string, string][] = [];
  // In the fast lane, the actor is the submitter and nobody approved.
  const unreviewed = type === "version.approved" && version.approvedBy === null;
  if (actor) facts.push([type === "review.requested" || unreviewed ? "Submitted by" : "By", actor.name]);
  if (reason) facts.push(["Reason", reason]);
  return facts;
}

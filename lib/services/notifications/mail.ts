import { and, eq, inArray, isNull } from "drizzle-orm";
import type { Transaction } from "@/db/client";
import { memberships, users } from "@/db/schema/accounts";
import { mailPreferences } from "@/db/schema/notifications";
import { bundles } from "@/db/schema/packages";
import { pulls } from "@/db/schema/pulls";
import { atLeast } from "@/lib/core/access/permissions";
import { groupBy } from "@/lib/core/lists";
import type { MailTopic } from "@/lib/core/publishing/notifications";
import { authorsOf } from "../platform/authorship";
import type { Hub } from "../platform/hub";
import { labelOf } from "../platform/labels";
import { enqueueMail } from "../platform/mail/queue";
import type { OutboxEvent } from "./outbox";
import { type EventGroup, factsOfGroup, groupByType, headlineOf } from "./wording";

const LISTED = 100;

async function pullersOf(tx: Transaction, events: readonly OutboxEvent[]) {
  const recalled = events.filter(({ type }) => type === "version.revoked").map(({ version }) => version.id);
  return tx
    .selectDistinct({ userId: pulls.userId, versionId: bundles.versionId })
    .from(pulls)
    .innerJoin(bundles, eq(bundles.id, pulls.bundleId))
    .where(inArray(bundles.versionId, recalled));
}

/** Everyone with a mailbox whom these events could concern. */
async function audienceOf(tx: Transaction, events: readonly OutboxEvent[]) {
  const teamIds = [...new Set(events.map(({ pkg }) => pkg.teamId))];
  const members = await tx.select().from(memberships).where(inArray(memberships.teamId, teamIds));
  const pullers = await pullersOf(tx, events);
  const ids = [
    ...[...members, ...pullers].flatMap(({ userId }) => userId ?? []),
    ...events.flatMap(({ version }) => authorsOf(version)),
  ];
  const people = await tx
    .select({ id: users.id, email: users.email, isAdmin: users.isAdmin, muted: mailPreferences.muted })
    .from(users)
    .leftJoin(mailPreferences, eq(mailPreferences.userId, users.id))
    .where(and(inArray(users.id, [...new Set(ids)]), isNull(users.disabledAt)));
  const membershipsOf = groupBy(members, ({ userId }) => userId);
  const pullsOf = groupBy(pullers, ({ userId }) => userId);
  return people.map((person) => ({
    ...person,
    roles: new Map(membershipsOf.get(person.id)?.map(({ teamId, role }) => [teamId, role])),
    pulled: new Set(pullsOf.get(person.id)?.map(({ versionId }) => versionId)),
  }));
}

type Person = Awaited<ReturnType<typeof audienceOf>>[number];

/** Why this person would hear of the event. Nobody hears of their own doing, or of what they may not see. */
function topicFor(person: Person, { type, pkg, version, actor }: OutboxEvent): MailTopic | undefined {
  if (person.id === actor?.id) return undefined;
  const role = person.isAdmin ? "owner" : person.roles.get(pkg.teamId);
  const isAuthor = role !== undefined && authorsOf(version).includes(person.id);
  const isMember = person.roles.has(pkg.teamId);
  switch (type) {
    case "review.requested":
      return atLeast(role, "reviewer") && !isAuthor ? "reviewRequests" : undefined;
    case "version.revoked": {
      const pulledIt = person.pulled.has(version.id) && (role !== undefined || pkg.visibility !== "team");
      return isAuthor || pulledIt || (isMember && version.approvedAt) ? "recalls" : undefined;
    }
    case "version.approved":
      if (isAuthor) return "decisions";
      return isMember ? "newVersions" : undefined;
    default:
      return isAuthor ? "decisions" : undefined;
  }
}

function textOf(hub: Hub, group: EventGroup): string {
  const listed = group.slice(0, LISTED).map(({ pkg, version, url }) => `${labelOf(pkg, version)}\n${url}`);
  const paragraphs = [
    `${headlineOf(group)}.`,
    factsOfGroup(group)
      .map(([label, text]) => `${label}: ${text}`)
      .join("\n"),
    ...listed,
    group.length > LISTED ? `And ${group.length - LISTED} more.` : "",
    `-- \nChoose which mail you get: ${hub.config.url}/settings/notifications`,
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}

/** One message a person for each kind of event in the batch, however many versions it covers. */
export async function mailEvents(tx: Transaction, hub: Hub, events: readonly OutboxEvent[]): Promise<void> {
  for (const person of await audienceOf(tx, events)) {
    if (!person.email) continue;
    const wanted = events.filter((event) => {
      const topic = topicFor(person, event);
      return topic !== undefined && !person.muted?.includes(topic);
    });
    for (const group of groupByType(wanted)) {
      await enqueueMail(tx, { to: person.email, subject: headlineOf(group), text: textOf(hub, group) });
    }
  }
}

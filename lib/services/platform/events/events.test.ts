import { expect, test } from "vitest";
import { createKey } from "@/lib/services/distribution/keys/create";
import { revokeKey } from "@/lib/services/distribution/keys/revoke";
import { listAuditEvents } from "@/lib/services/operations/audit/list";
import { sendFeedback } from "@/lib/services/packages/community/feedback";
import { setFollowing } from "@/lib/services/packages/community/follow";
import { changePackage } from "@/lib/services/review/change-package";
import { addComment } from "@/lib/services/review/comments";
import { purgeVersion } from "@/lib/services/review/purge";
import { yankVersion } from "@/lib/services/review/withdraw";
import { aTeam, skillNamed } from "@/test/hub";
import { aCompany } from "@/test/identity";
import { readChanges } from "./change-log";
import { inTransaction } from "./transaction";

const ALL = { team: "acme", name: "all" };

/** Everything that follows from the events that `act` records. Whatever did not happen is left out. */
async function consequencesOf({ hub, sql }, act) {
  await sql`delete from notices`;
  await sql`delete from announcements`;
  const [{ last }] = await sql`select max(id) as last from audit_events`;
  const before = await readChanges(hub);
  let signals = 0;
  hub.signals.addEventListener("change", () => signals++);
  await act();
  const after = await readChanges(hub);
  const texts = async (query) => (await query.values()).map(([text]) => text);
  const all = {
    audit: await texts(sql`select action from audit_events where id > ${last} order by id`),
    notices: await texts(sql`
      select concat_ws(': ', notices.kind || ' to ' || name, text) from notices join users on users.id = user_id order by 1`),
    outbox: await texts(sql`select concat_ws(': ', type, reason) from announcements order by id`),
    changes: after.count - before.count,
    signals,
    erased: after.erasedAt > before.erasedAt,
  };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value && value.length !== 0));
}

const INVALIDATED = { changes: 1, signals: 1 };

test("each step of a version's life has the consequences of its type, and no others", async () => {
  const world = await aTeam();
  const { admin, publisher, reviewer, reader } = world;
  let lint: Awaited<ReturnType<typeof publisher.submit>>;
  const submit = async () => {
    lint = await publisher.submit("acme", skillNamed("lint"), { notes: "First." });
  };
  const of = (act) => consequencesOf(world, act);

  expect(await of(submit)).toEqual({ audit: ["version.submitted"], outbox: ["review.requested"] });
  expect(await of(() => reviewer.does(addComment, lint, { body: "Why?" }))).toEqual({
    audit: ["version.commented"],
    notices: ["commented to acme-publisher: Why?"],
  });
  await world.owner.does(setFollowing, lint, true);
  expect(await of(() => reviewer.approve(lint))).toEqual({
    audit: ["version.approved"],
    notices: ["approved to acme-publisher", "released to acme-owner: First."],
    outbox: ["version.approved"],
    ...INVALIDATED,
  });
  expect(await of(() => reviewer.approve(lint))).toEqual(INVALIDATED);
  expect(await of(() => reader.does(sendFeedback, lint, { body: "Slow." }))).toEqual({
    audit: ["feedback.sent"],
    notices: ["feedback to acme-owner: Slow.", "feedback to acme-publisher: Slow."],
  });
  expect(await of(() => reviewer.does(yankVersion, lint, { reason: "Old." }))).toEqual({
    audit: ["version.yanked"],
    outbox: ["version.yanked: Old."],
    ...INVALIDATED,
  });
  // The owner follows the package, but is not told of their own doing.
  expect(await of(() => world.owner.revoke(lint, "Bad."))).toEqual({
    audit: ["version.revoked"],
    notices: ["revoked to acme-publisher: Bad."],
    outbox: ["version.revoked: Bad."],
    ...INVALIDATED,
  });
  expect(await of(() => admin.does(purgeVersion, lint, { reason: "A secret." }))).toEqual({
    audit: ["version.purged"],
    erased: true,
    ...INVALIDATED,
  });
});

test("a transaction counts one change however many events it has, and none if it changes nothing", async () => {
  const world = await aTeam();
  const lint = await world.release(skillNamed("lint"));
  const change = () => world.owner.does(changePackage, lint, { visibility: "hub", deprecation: "Old." });
  expect(await consequencesOf(world, change)).toEqual({
    audit: ["package.visibility_changed", "package.deprecated"],
    ...INVALIDATED,
  });
  expect(await consequencesOf(world, change)).toEqual({});
});

test("ending a credential invalidates caches, and making one does not", async () => {
  const world = await aTeam();
  const { id } = await world.owner.does(createKey, ALL);
  expect(await consequencesOf(world, () => world.owner.does(createKey, ALL))).toEqual({
    audit: ["key.created"],
  });
  expect(await consequencesOf(world, () => world.owner.does(revokeKey, { ...ALL, id }))).toEqual({
    audit: ["key.revoked"],
    ...INVALIDATED,
  });
});

test("signing in through a provider invalidates caches only when it changes the account", async () => {
  const world = await aCompany();
  const signIn = () => world.arrive("admin");
  expect(await consequencesOf(world, signIn)).toEqual({
    audit: ["person.connected", "user.signed_in"],
    ...INVALIDATED,
  });
  expect(await consequencesOf(world, signIn)).toEqual({ audit: ["user.signed_in"] });
});

test("an event in a transaction that fails has no consequences", async () => {
  const world = await aTeam();
  const failing = () =>
    inTransaction(world.anonymous, async (tx) => {
      await tx.record("hub.settings_changed", null);
      throw new Error("Too late.");
    });
  expect(await consequencesOf(world, () => expect(failing()).rejects.toThrow("Too late."))).toEqual({});
});

test("events keep their entities and labels after renames, and after the package and team are deleted", async () => {
  const { sql, admin, reviewer, release } = await aTeam();
  await release(skillNamed("lint"));
  const [{ id: versionId }] = await sql`select id from versions`;
  const [{ id: teamId }] = await sql`select id from teams`;
  const log = async () => (await admin.does(listAuditEvents, {})).items;
  await sql`update users set email = 'renamed@example.com' where id = ${reviewer.id}`;
  const before = await log();
  expect(before).toMatchObject([
    {
      action: "version.approved",
      entityType: "version",
      entityId: versionId,
      subject: "acme/lint@0.1.0",
      team: "acme",
      actor: { id: reviewer.id, email: "renamed@example.com" },
      actorLabel: "acme-reviewer@example.com",
    },
    { action: "version.submitted" },
    { action: "team.created", entityType: "team", entityId: teamId, subject: "acme" },
  ]);

  await sql`update teams set slug = 'renamed'`;
  expect(await log()).toEqual(before);

  const waiting = () => sql`select from notices union all select from announcements`;
  expect(await waiting()).toHaveLength(3);
  await sql`update packages set latest_version_id = null`;
  const ofPackage = [
    "search_entries",
    "search_parts",
    "last_looks",
    "approvals",
    "inventory",
    "analyses",
    "versions",
    "packages",
  ];
  for (const table of [...ofPackage, "collections", "memberships", "teams"])
    await sql`delete from ${sql(table)}`;
  expect(await log()).toEqual(before);
  expect(await waiting()).toHaveLength(0);
});

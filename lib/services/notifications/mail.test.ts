import { expect, test } from "vitest";
import { aHub, aTeam, skillNamed } from "@/test/hub";
import { aMailServer } from "@/test/receivers";
import { removeMember } from "../identity/teams/members";
import { createTeam } from "../identity/teams/teams";
import { requestChanges } from "../review/withdraw";
import { changeMailPreferences } from "./mail-preferences";

async function withMail(world) {
  const server = await aMailServer();
  world.hub.config.mail = server;
  /** The messages since the last call. */
  const mail = async () => {
    await world.runJobs();
    return server.messages.splice(0).sort((a, b) => a.recipients[0].localeCompare(b.recipients[0]));
  };
  const told = async () => (await mail()).map(({ recipients }) => recipients[0].replace(/^acme-|@.*/g, ""));
  return { ...world, mail, told };
}

test("an upload of many packages makes one message for each reviewer", async () => {
  const { publisher, reviewer, owner, mail } = await withMail(await aTeam());
  await publisher.upload(
    "acme",
    Object.assign({}, ...Array.from({ length: 30 }, (_, n) => skillNamed(`s${n}`))),
  );
  const messages = await mail();
  const subject = "30 versions in acme wait for review";
  expect(messages).toMatchObject([owner, reviewer].map(({ email }) => ({ recipients: [email], subject })));
  expect(messages[0].text.match(/\/review\/acme\//g)).toHaveLength(30);
});

test("a decision goes to the author, and a new version or a recall to the team, but never to who acted", async () => {
  const { publisher, reviewer, mail, told } = await withMail(await aTeam());
  const first = await publisher.submit("acme", skillNamed("lint"));
  await mail();
  await reviewer.does(requestChanges, first, { reason: "Say when to use it." });
  expect(await mail()).toMatchObject([
    { recipients: [publisher.email], text: expect.stringContaining("Reason: Say when to use it.") },
  ]);
  const second = await publisher.submit("acme", skillNamed("lint", { body: "Use it daily." }));
  await mail();
  await reviewer.approve(second);
  expect(await told()).toEqual(["owner", "publisher", "reader"]);
  await reviewer.revoke(second);
  expect(await told()).toEqual(["owner", "publisher", "reader"]);
});

test("nobody gets mail that they turned off, or mail about a team that they left", async () => {
  const { publisher, reviewer, reader, owner, told } = await withMail(await aTeam());
  await reader.does(changeMailPreferences, { newVersions: false });
  expect(await reader.does(changeMailPreferences, { decisions: false })).toMatchObject({
    newVersions: false,
    recalls: true,
  });
  const submitted = await publisher.submit("acme", skillNamed("lint"));
  await told();
  await owner.does(removeMember, "acme", publisher.id);
  await reviewer.approve(submitted);
  expect(await told()).toEqual(["owner"]);
});

test("a version that is approved as it arrives asks nobody for a review", async () => {
  const { addPerson, sql, runJobs, hub } = await aHub();
  const admin = await addPerson("admin", { isAdmin: true });
  await admin.does(createTeam, { slug: "acme" });
  await admin.upload("acme", skillNamed("lint"), { approve: true });
  await addPerson("late", { team: "acme", role: "reviewer" });
  const { mail } = await withMail({ hub, runJobs });
  expect((await mail()).map(({ subject }) => subject)).toEqual(["acme/lint@0.1.0 was approved"]);
  expect(await sql`select from announcements`).toHaveLength(0);
});

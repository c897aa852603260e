import { expect, test } from "vitest";
import { aTeam } from "@/test/hub";
import { aMailServer } from "@/test/receivers";
import { refusedAs } from "@/test/refusals";
import { suspendPerson } from "../people/state";
import { createResetLink, describeResetLink, resetPassword } from "./password-reset";
import { requestPasswordReset } from "./reset-mail";
import { signInWithPassword } from "./sessions";
import { changeUser } from "./users";

const password = "a password for tests";
const linkFor = async (admin, { id }) => (await admin.does(createResetLink, id)).url.split("/").at(-1);

test("an admin's link sets the password once, even when two race, and signs out every browser", async () => {
  const { admin, reader, anonymous } = await aTeam();
  const secret = await linkFor(admin, reader);
  await refusedAs(resetPassword(anonymous, secret, { password: "short" }), "invalid_input");
  const race = await Promise.allSettled([1, 2].map(() => resetPassword(anonymous, secret, { password })));
  expect(race.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect((await reader.ctx()).actor).toBeNull();
  await expect(signInWithPassword(anonymous, { email: reader.email, password })).resolves.toHaveProperty(
    "sessionId",
  );
});

test.each([
  ["a newer link", ({ admin, reader }) => linkFor(admin, reader)],
  ["its time", ({ sql }) => sql`update password_resets set expires_at = now()`],
  ["the person's suspension", ({ admin, reader }) => admin.does(suspendPerson, reader.id)],
  [
    "its maker's admin rights",
    ({ admin, outsider }) => admin.does(changeUser, outsider.id, { isAdmin: false }),
  ],
])("a link ends with %s", async (_, end) => {
  const world = await aTeam();
  await world.admin.does(changeUser, world.outsider.id, { isAdmin: true });
  const secret = await linkFor(world.outsider, world.reader);
  expect(await describeResetLink(world.anonymous, secret)).toEqual({ email: world.reader.email });
  await end(world);
  await refusedAs(describeResetLink(world.anonymous, secret), "link_invalid");
});

async function aTeamWithMail(options = {}) {
  const world = await aTeam();
  const server = await aMailServer(options);
  await world.sql`update users set password_hash = 'unused' where id = ${world.reader.id}`;
  const secretMailed = () => /^http:\/\/localhost:3000\/reset\/(\w+)$/m.exec(server.messages.at(-1).text)[1];
  return { ...world, server, secretMailed };
}

test("the form treats all addresses alike, and mails the hub's own address to those with a password", async () => {
  const { hub, sql, anonymous, reader, publisher, server, runJobs, secretMailed } = await aTeamWithMail();
  const visitor = { ...anonymous, url: "http://forged.example.net" };
  await refusedAs(requestPasswordReset(visitor, { email: reader.email }), "mail_not_set_up");

  hub.config.mail = server;
  for (const email of ["nobody@example.com", publisher.email, reader.email, reader.email]) {
    expect(await requestPasswordReset(visitor, { email })).toBeUndefined();
  }
  expect(await sql`select from jobs where kind = 'reset_link'`).toHaveLength(4);
  await runJobs();

  expect(server.messages).toMatchObject([{ recipients: [reader.email] }]);
  expect(await resetPassword(anonymous, secretMailed(), { password })).toEqual({ email: reader.email });
});

test("while the mail server is busy, the database holds no link", async () => {
  let busy = true;
  const { hub, sql, anonymous, reader, server, runJobs, secretMailed } = await aTeamWithMail({
    onMailFrom: (_from, _session, done) =>
      done(busy ? Object.assign(new Error("Too busy"), { responseCode: 451 }) : null),
  });
  hub.config.mail = server;
  await requestPasswordReset(anonymous, { email: reader.email });
  await runJobs();
  const waiting = JSON.stringify(await sql`select * from jobs`);
  expect(waiting).toContain("Too busy");
  expect(waiting).not.toContain("/reset/");

  busy = false;
  await sql`update jobs set run_at = now()`;
  await runJobs();
  expect(await describeResetLink(anonymous, secretMailed())).toEqual({ email: reader.email });
});

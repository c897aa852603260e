import { expect, test } from "vitest";
import { startJobRunner } from "@/lib/services/operations/jobs/runner";
import { aHub } from "@/test/hub";
import { aMailServer } from "@/test/receivers";
import { enqueueMail, mailIsSetUp } from "./queue";

const hello = { to: "reader@example.com", subject: "Hello", text: "Grüße\n.\nBye" };

async function aHubWithMail(options = {}) {
  const world = await aHub();
  const server = await aMailServer(options);
  world.hub.config.mail = server;
  const health = async () => (await world.sql`select * from integration_health where name = 'Mail'`)[0];
  return { ...world, server, health };
}

test("mail is off until a server is named", async () => {
  expect(mailIsSetUp((await aHub()).hub)).toBe(false);
});

test("mail arrives after a login, and a subject cannot add a header", async () => {
  const { hub, server, runJobs, health } = await aHubWithMail({
    authOptional: false,
    onAuth: ({ username, password }, _, done) =>
      done(null, username === "hub" && password === "p@ss" ? { user: username } : {}),
  });
  hub.config.mail = { ...server, url: `smtp://hub:p%40ss@127.0.0.1:${server.port}` };
  await enqueueMail(hub.db, { ...hello, subject: "Hello\r\nBcc: other@example.com" });
  await runJobs();
  expect(server.messages).toMatchObject([
    { recipients: [hello.to], subject: "Hello Bcc: other@example.com", text: `${hello.text}\n` },
  ]);
  expect(await health()).toMatchObject({ failures_in_a_row: 0 });
});

test("a busy server shows with its cause, and gets the message later", async () => {
  let busy = true;
  const { hub, sql, server, runJobs, health } = await aHubWithMail({
    onMailFrom: (_from, _session, done) =>
      done(busy ? Object.assign(new Error("Too busy"), { responseCode: 451 }) : null),
  });
  await enqueueMail(hub.db, hello);
  await runJobs();
  expect(await health()).toMatchObject({ failures_in_a_row: 1, cause: expect.stringContaining("Too busy") });
  busy = false;
  await sql`update jobs set run_at = now()`;
  await runJobs();
  expect(server.messages).toHaveLength(1);
});

test("a mailbox that does not exist is not tried again", async () => {
  const { hub, sql, runJobs, health } = await aHubWithMail({
    onRcptTo: (_to, _session, done) => done(new Error("No such mailbox")),
  });
  await enqueueMail(hub.db, hello);
  await runJobs();
  expect((await health()).cause).toContain("No such mailbox");
  expect(await sql`select from jobs`).toHaveLength(0);
});

test("smtps refuses a server whose certificate is not trusted", async () => {
  const { hub, server, runJobs, health } = await aHubWithMail({ secure: true });
  hub.config.mail = { ...server, url: `smtps://127.0.0.1:${server.port}` };
  await enqueueMail(hub.db, hello);
  await runJobs();
  expect((await health()).cause).toMatch(/certificate/);
  expect(server.messages).toEqual([]);
});

test("a server that never greets does not hold up shutdown", async () => {
  let connections = 0;
  const { hub, sql } = await aHubWithMail({ onConnect: () => connections++ });
  await enqueueMail(hub.db, hello);
  const runner = startJobRunner(hub);
  await expect.poll(() => connections, { timeout: 20_000 }).toBe(1);
  await runner.stop();
  expect(await sql`select attempts from jobs where kind = 'mail'`).toEqual([{ attempts: 0 }]);
});

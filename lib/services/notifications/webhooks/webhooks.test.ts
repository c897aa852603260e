import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { startJobRunner } from "@/lib/services/operations/jobs/runner";
import { MAX_ATTEMPTS } from "@/lib/services/platform/job-queue";
import { listIntegrations } from "@/lib/services/platform/outbound/health";
import { rejectVersion } from "@/lib/services/review/withdraw";
import { addTeam, aTeam, skillNamed } from "@/test/hub";
import { allow, aReceiver } from "@/test/receivers";
import { listWebhooks } from "./find";
import { listDeliveries, pingWebhook, redeliver } from "./log";
import { changeWebhook, createWebhook, rotateWebhookSecret } from "./manage";

async function aHookedTeam(options = {}, answer = undefined) {
  const world = await aTeam();
  const receiver = await aReceiver(answer);
  allow(world.hub, receiver);
  const webhook = await world.owner.does(createWebhook, "acme", {
    url: `${receiver.url}/T0/hunter2`,
    ...options,
  });
  return {
    ...world,
    receiver,
    webhook,
    /** The messages so far, each checked by the Standard Webhooks library. */
    async received(secret = webhook.secret) {
      await world.runJobs();
      return receiver.requests.map(({ body, headers }) => new Webhook(secret).verify(body, headers));
    },
    log: async () => (await world.owner.does(listDeliveries, webhook)).items,
  };
}

test("a team's review requests, decisions and recalls arrive signed, and no other team's", async () => {
  const world = await aHookedTeam();
  const submitted = await world.release(skillNamed("lint"));
  await world.reviewer.revoke(submitted, "It leaks.");
  await (await addTeam(world, "other")).release(skillNamed("theirs"));
  const data = { team: "acme", name: "lint", version: "0.1.0", digest: submitted.digest };
  expect(await world.received()).toMatchObject([
    { type: "review.requested", data: { ...data, url: "http://localhost:3000/review/acme/lint/0.1.0" } },
    { type: "version.approved", data: { ...data, actor: { id: world.reviewer.id } } },
    { type: "version.revoked", data: { ...data, reason: "It leaks." } },
  ]);
});

test("only chosen events arrive, and none for a refused change or while it is off", async () => {
  const { webhook, owner, publisher, reviewer, release, received } = await aHookedTeam({
    events: ["version.approved"],
  });
  const submitted = await publisher.submit("acme", skillNamed("lint"));
  await expect(reviewer.approve({ ...submitted, digest: "other" })).rejects.toThrow();
  await owner.does(changeWebhook, webhook, { active: false });
  await release(skillNamed("deploy"));
  expect(await received()).toEqual([]);
});

test("a chat gets one message for a large upload, and people's text stays text", async () => {
  const { publisher, reviewer, received } = await aHookedTeam({ format: "slack" });
  const skills = Array.from({ length: 25 }, (_, n) => skillNamed(`skill-${n}`));
  const { packages } = await publisher.upload("acme", Object.assign({}, ...skills));
  await reviewer.does(rejectVersion, packages[0], {
    reason: "<!channel> & `@all`\n<https://a.example|here>",
  });
  const [upload, rejection, ...rest] = await received();
  expect(upload.text).toMatch(/^25 versions in acme wait for review\n.*And 5 more\.$/s);
  expect(rejection.text).toContain("Reason: `&lt;!channel&gt; &amp; '@all' &lt;https://a.example|here&gt;`");
  expect(rest).toEqual([]);
});

test("a failing receiver is tried again, logged and shown to admins; a redelivery keeps the message id", async () => {
  let status = 500;
  const world = await aHookedTeam({}, (_, response) => response.writeHead(status).end());
  const { sql, webhook, receiver, owner, admin, runJobs, log } = world;
  await world.publisher.submit("acme", skillNamed("lint"));
  for (let round = 0; round <= MAX_ATTEMPTS; round++) {
    await runJobs();
    await sql`update jobs set run_at = now()`;
  }
  const [failed] = await log();
  expect(failed.state).toBe("failed");
  expect(failed.attempts.map((attempt) => attempt.status)).toEqual(Array(MAX_ATTEMPTS).fill(500));
  expect((await admin.does(listIntegrations)).items).toMatchObject([{ cause: "The receiver answered 500." }]);

  status = 204;
  await owner.does(redeliver, webhook, String(failed.id));
  await runJobs();
  expect(await log()).toMatchObject([{ state: "delivered" }, { state: "failed" }]);
  expect(new Set(receiver.requests.map(({ headers }) => headers["webhook-id"]))).toEqual(
    new Set([failed.messageId]),
  );
  expect((await admin.does(listIntegrations)).items).toMatchObject([{ ok: true }]);
});

test("a ping is signed with the current secret, and neither secret nor address is stored or listed", async () => {
  const { sql, webhook, owner, received } = await aHookedTeam();
  const { secret } = await owner.does(rotateWebhookSecret, webhook);
  await owner.does(pingWebhook, webhook);
  expect(await received(secret)).toMatchObject([{ type: "ping" }]);
  const tables = [
    sql`select * from webhooks`,
    sql`select * from audit_events`,
    sql`select * from integration_health`,
  ];
  expect(JSON.stringify(await Promise.all([...tables, owner.does(listWebhooks, "acme")]))).not.toMatch(
    /hunter2|whsec_/,
  );
});

test("a host that is not allowed gets no request: not directly, by redirect, or once it is struck off", async () => {
  const barred = await aReceiver();
  const { hub, receiver, webhook, owner, runJobs, log } = await aHookedTeam({}, (_, response) =>
    response.writeHead(307, { location: barred.url }).end(),
  );
  await expect(owner.does(createWebhook, "acme", { url: barred.url })).rejects.toMatchObject({
    code: "host_not_allowed",
  });
  await owner.does(pingWebhook, webhook);
  await runJobs();
  allow(hub);
  await owner.does(pingWebhook, webhook);
  await runJobs();
  expect((await log()).map(({ attempts }) => attempts[0].error)).toEqual([
    expect.stringContaining("SKILLCRIB_ALLOWED_HOSTS"),
    expect.stringContaining("follows no redirect"),
  ]);
  expect([receiver.requests.length, barred.requests.length]).toEqual([1, 0]);
});

test("a receiver that never answers holds up neither another receiver nor rendering", async () => {
  const { hub, sql, receiver: silent, owner, release } = await aHookedTeam({}, () => {});
  const prompt = await aReceiver();
  allow(hub, silent, prompt);
  await owner.does(createWebhook, "acme", { url: prompt.url });
  await release(skillNamed("lint"));
  const runner = startJobRunner(hub);
  try {
    const progress = async () => [prompt.requests.length, (await sql`select from bundles limit 1`).length];
    await expect.poll(progress, { timeout: 30_000 }).toEqual([2, 1]);
    await expect.poll(() => silent.requests.length, { timeout: 30_000 }).toBeGreaterThan(0);
  } finally {
    await runner.stop();
  }
});

test("a webhook that gets a new address is not said to work there", async () => {
  const { webhook, owner, release, received, receiver } = await aHookedTeam();
  await release(skillNamed("lint"));
  await received();
  expect(await owner.does(changeWebhook, webhook, {})).toMatchObject({ lastState: "delivered" });
  expect(await owner.does(changeWebhook, webhook, { url: `${receiver.url}/elsewhere` })).toMatchObject({
    lastState: null,
  });
});

import { expect, test } from "vitest";
import { aTeam, skillNamed } from "@/test/hub";
import { getStatus, retryFailedJobs } from "./status";

test("the status names a store that is down and the jobs that gave up, which can be retried", async () => {
  const { hub, sql, admin, publisher, release } = await aTeam();
  await release(skillNamed("done"));
  await publisher.submit("acme", skillNamed("waiting"));
  await sql`update jobs set failed_at = now(), last_error = 'no luck' where kind = 'render'`;
  hub.blobs = { ...hub.blobs, ping: () => Promise.reject(new Error("bucket gone")) };

  expect(await admin.does(getStatus)).toMatchObject({
    database: { ok: true },
    storage: { ok: false, cause: "bucket gone", files: 2 },
    content: { packages: 2 },
    backlog: { jobsFailed: 1, versionsPending: 1 },
    failingJobs: [{ kind: "render", lastError: "no luck" }],
  });
  expect(await admin.does(retryFailedJobs)).toEqual({ retried: 1 });
  expect((await admin.does(getStatus)).backlog.jobsFailed).toBe(0);
});

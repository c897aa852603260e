import { readdir } from "node:fs/promises";
import { expect, test } from "vitest";
import { purgeVersion } from "@/lib/services/review/purge";
import { zipOf } from "@/test/archives";
import { aTeam, skillNamed } from "@/test/hub";
import { forgetOldUploads, getUpload, listUploads, startUpload } from "./background";
import { publishUpload } from "./upload";

const TWO = zipOf({ ...skillNamed("lint"), ...skillNamed("test") });
const PATIENTLY = { timeout: 20_000 };

const start = (person, bytes, options = {}) =>
  person.does(startUpload, "acme", { chunks: [bytes] }, options, ({ code }) => ({ code }));

async function ended(person, { id }) {
  await expect.poll(async () => (await person.does(getUpload, id)).state, PATIENTLY).not.toBe("running");
  return person.does(getUpload, id);
}

/** Holds back the result of each task, until the function that it gives is called. */
function holdTasks(hub) {
  const { runTask } = hub;
  let release;
  const held = new Promise((resolve) => (release = resolve));
  hub.runTask = (name, input) => runTask(name, input).finally(() => held);
  return release;
}

test("an upload goes on without its sender, who finds its progress and then the report of the call that waits", async () => {
  const { hub, publisher, owner, admin, dir } = await aTeam();
  const expected = await publisher.does(publishUpload, "acme", { chunks: [TWO] }, { dryRun: true });
  const release = holdTasks(hub);
  const upload = await start(publisher, TWO, { fileName: "two.zip" });
  expect(upload).toMatchObject({ state: "running", report: null, problem: null });
  await expect
    .poll(async () => (await publisher.does(listUploads)).items, PATIENTLY)
    .toMatchObject([{ id: upload.id, fileName: "two.zip", stage: "inspecting", done: 2, total: 2 }]);
  await expect(owner.does(getUpload, upload.id)).rejects.toMatchObject({ code: "not_found" });
  expect((await owner.does(listUploads)).items).toEqual([]);

  release();
  const { report } = await ended(publisher, upload);
  expect(report).toEqual(JSON.parse(JSON.stringify({ ...expected, dryRun: false })));
  await expect.poll(() => readdir(dir), PATIENTLY).toEqual(["blobs"]);

  await admin.does(purgeVersion, report.packages[0], { reason: "A secret." });
  await expect(publisher.does(getUpload, upload.id)).rejects.toMatchObject({ code: "not_found" });
});

test("what cannot be received is refused at once, and what cannot be read ends as a problem", async () => {
  const { publisher, reader } = await aTeam({ limits: { uploadBytes: 100 } });
  await expect(start(reader, TWO)).rejects.toMatchObject({ code: "forbidden" });
  await expect(start(publisher, TWO)).rejects.toMatchObject({ kind: "too_large" });
  expect((await publisher.does(listUploads)).items).toEqual([]);
  expect(await ended(publisher, await start(publisher, new Uint8Array()))).toMatchObject({
    state: "failed",
    problem: { code: "upload_empty" },
  });
});

test("one person runs five at most, and an upload whose replica stopped says so until it is forgotten", async () => {
  const { hub, sql, publisher } = await aTeam();
  await sql`insert into uploads (team_id, owner_id, dry_run, stage)
    select teams.id, ${(await publisher.ctx()).actor.id}, false, 'storing' from teams, generate_series(1, 5)`;
  await expect(start(publisher, TWO)).rejects.toMatchObject({ code: "too_many_uploads" });

  const [{ id }] = await sql`update uploads set updated_at = now() - interval '2 days' returning id`;
  expect(await publisher.does(getUpload, id)).toMatchObject({
    state: "failed",
    problem: { code: "upload_interrupted" },
  });
  const next = await ended(publisher, await start(publisher, TWO));
  await forgetOldUploads(hub);
  expect((await publisher.does(listUploads)).items).toMatchObject([{ id: next.id, state: "done" }]);
});

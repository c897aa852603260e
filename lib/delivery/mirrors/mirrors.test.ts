import { expect, test } from "vitest";
import { laggingMirrors, listMirrors } from "@/lib/services/distribution/mirrors/find";
import { addMirror, changeMirror } from "@/lib/services/distribution/mirrors/manage";
import { changePackage } from "@/lib/services/review/change-package";
import { ALL, aServedTeam, pluginNamed } from "@/test/delivery";
import { addTeam } from "@/test/hub";
import { pusherOf } from "@/test/mirrors";
import { aGitHost, allow } from "@/test/receivers";
import { refusedAs } from "@/test/refusals";

const TOKEN = "push-token";

async function aMirror({ files = undefined, ...settings } = {}) {
  const world = await aServedTeam();
  const host = await aGitHost({ password: TOKEN });
  allow(world.hub, host);
  const { url, git, commit } = await host.addRepository("mirror", files);
  await git("config", "http.receivepack", "true");
  await git("config", "receive.denyCurrentBranch", "ignore");
  await git("config", "receive.fsckObjects", "true");
  const first = await world.release(pluginNamed("kit", { notes: "One." }));
  const { id } = await world.owner.does(addMirror, ALL, {
    url,
    target: "claude",
    credential: TOKEN,
    ...settings,
  });
  const push = pusherOf(world);
  async function settled() {
    await push();
    return (await world.owner.does(listMirrors, ALL)).items[0];
  }
  const log = async () => (await git("log", "--format=%s", "main")).split("\n");
  return {
    ...world,
    url,
    git,
    commit,
    first,
    settled,
    log,
    change: (body) => world.owner.does(changeMirror, { ...ALL, id }, body),
  };
}

test("each change is one commit on the last, with the files that the hub serves", async () => {
  const { client, git, release, reviewer, first, settled, log, change, sql } = await aMirror();
  const isAsServed = async () =>
    expect(await git("rev-parse", "main^{tree}")).toBe(
      await (await client.clone("claude")).git("rev-parse", "HEAD^{tree}"),
    );
  expect(await settled()).toMatchObject({ state: "pushed", commit: await git("rev-parse", "main") });
  await isAsServed();
  await release(pluginNamed("other", { more: "More." }));
  await settled();
  const second = await release(pluginNamed("kit", { notes: "Two." }));
  await settled();
  await reviewer.revoke(second);
  await reviewer.revoke(first);
  expect(await reviewer.does(laggingMirrors, first)).toMatchObject([{ collection: ALL, address: undefined }]);
  await settled();
  await settled();
  await isAsServed();
  expect(await reviewer.does(laggingMirrors, first)).toEqual([]);
  expect(await log()).toEqual([
    "Empty kit, which was recalled or taken out",
    "Move kit from 0.1.0 to 0.1.1",
    "Add other 0.1.0",
    "Add kit 0.1.0",
  ]);
  await git("fsck", "--strict");
  expect(
    JSON.stringify([await sql`select * from mirrors`, await sql`select * from audit_events`]),
  ).not.toContain(TOKEN);

  await change({ replaceHistory: true });
  await settled();
  expect(await log()).toHaveLength(1);
  await isAsServed();
});

test("someone else's commits are overwritten only when an owner says so, and only once", async () => {
  const { git, commit, release, settled, log, change } = await aMirror({ files: { "README.md": "Theirs." } });
  expect(await settled()).toMatchObject({ state: "failed", error: { code: "branch_not_ours" } });
  expect(await git("show", "main:README.md")).toBe("Theirs.");
  await change({ overwrite: true });
  expect([(await settled()).state, await log()]).toEqual(["pushed", ["Add kit 0.1.0", "Change"]]);
  await commit({ "NOTES.md": "Again." });
  await release(pluginNamed("kit", { notes: "Two." }));
  expect(await settled()).toMatchObject({ error: { code: "branch_not_ours" } });
});

test("a host that refuses holds up no approval, and the push is tried again", async () => {
  const { git, client, release, settled, log, change } = await aMirror({ credential: "wrong" });
  expect(await settled()).toMatchObject({ error: { code: "access_denied" } });
  await change({ credential: TOKEN });
  await git("config", "receive.denyCurrentBranch", "refuse");
  expect(await settled()).toMatchObject({
    error: { code: "push_refused", message: expect.stringContaining("checked out") },
  });
  await release(pluginNamed("other", { more: "More." }));
  expect(await client.skillNames()).toEqual(["more", "notes"]);
  await git("config", "receive.denyCurrentBranch", "ignore");
  expect([(await settled()).state, await log()]).toEqual(["pushed", ["Change 2 plugins of acme-all"]]);
});

test("a push whose answer was lost is known as the mirror's own", async () => {
  const { sql, settled, log } = await aMirror();
  await settled();
  await sql`update mirrors set sent = pushed, pushed = null, due_at = now()`;
  expect([(await settled()).state, await log()]).toEqual(["pushed", ["Add kit 0.1.0"]]);
});

test("a mirror keeps to the host rules, and to names that git takes", async () => {
  const { owner, url } = await aMirror();
  const add = (more) => owner.does(addMirror, ALL, { url, target: "claude", ...more });
  await refusedAs(add({ url: `${url}.git` }), "mirror_exists");
  await refusedAs(add({ url: "https://git.example.com/a.git" }), "host_not_allowed");
  for (const branch of ["a b", "a..b", "refs/tags/a", "a/", ".a"])
    await refusedAs(add({ branch }), "invalid_input");
});

test("a recall reaches the mirror of the team that a package has left", async () => {
  const world = await aMirror();
  const { admin, first, settled, log } = world;
  const beta = await addTeam(world, "beta");
  await admin.does(changePackage, first, { team: "beta" });
  await settled();
  await settled();
  await beta.reviewer.revoke(first);
  await settled();
  expect((await log())[0]).toMatch(/^Empty kit/);
});

import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { removeMember } from "@/lib/services/identity/teams/members";
import { getVersion } from "@/lib/services/packages/read";
import { listIntegrations } from "@/lib/services/platform/outbound/health";
import { skillNamed } from "@/test/hub";
import { aMarketplace, skillText } from "@/test/packages";
import { aTeamWithGit, outcomesOf, skillOf, THREE_PLUGINS } from "@/test/sources";
import { addRemoteEntries } from "./entries";
import { listSources } from "./find";
import { addSource, changeSource, removeSource } from "./manage";
import { makePushSecret, receivePush } from "./push";
import { requestSync } from "./schedule";

const versionOf = (name, version = "0.1.0") => ({ team: "acme", name, version });

async function aFollowedRepository() {
  const world = await aTeamWithGit();
  const repository = await world.host.addRepository("tools", THREE_PLUGINS);
  return { ...world, repository, source: await world.follow({ url: repository.url }) };
}

test("a push to one of several plugins puts exactly that one up for review, with its commit", async () => {
  const { repository, source, reviewer, publisher, poll, pending } = await aFollowedRepository();
  expect(await pending()).toEqual(["deploy@0.1.0", "lint@0.1.0", "review@0.1.0"]);
  for (const pkg of source.packages) await reviewer.approve({ team: "acme", ...pkg });

  const commit = await repository.commit(skillOf("lint", "Run the linter twice."));
  const after = await poll(source);
  expect(await pending()).toEqual(["lint@0.1.1"]);
  expect(after).toMatchObject({ state: "synced", commit });
  expect(outcomesOf(after)).toEqual({ deploy: "unchanged", lint: "submitted", review: "unchanged" });
  expect(await reviewer.does(getVersion, versionOf("lint", "0.1.1"))).toMatchObject({
    submittedBy: { id: publisher.id },
    provenance: { url: repository.url, commit, path: "plugins/lint" },
  });
  expect((await reviewer.does(getVersion, versionOf("deploy"))).provenance.commit).toBe(repository.first);
});

test("a poll that finds the same commit fetches no files", async () => {
  const { host, source, poll } = await aFollowedRepository();
  host.requests.length = 0;
  await poll(source);
  expect(host.requests.map(({ body }) => /command=([\w-]+)/.exec(body)?.[1])).toEqual([undefined, "ls-refs"]);
});

test("a force-push makes new versions and only takes the old ones out of the queue", async () => {
  const { repository, source, reviewer, poll, pending } = await aFollowedRepository();
  const before = await reviewer.does(getVersion, versionOf("lint"));
  await repository.commit(skillOf("lint", "Rewritten."), "--amend");
  await poll(source);
  expect(await pending()).toEqual(["deploy@0.1.0", "lint@0.1.0", "lint@0.1.1", "review@0.1.0"]);
  expect(await reviewer.does(getVersion, versionOf("lint"))).toEqual({ ...before, supersededBy: "0.1.1" });
});

test("a deleted package is reported and stays approved, down to the last one", async () => {
  const { repository, source, reviewer, poll } = await aFollowedRepository();
  await reviewer.approve({ team: "acme", ...source.packages[1] });
  await repository.commit({ "plugins/lint": null });
  expect(outcomesOf(await poll(source))).toEqual({
    deploy: "unchanged",
    lint: "removed",
    review: "unchanged",
  });
  await repository.commit({ plugins: null });
  const emptied = await poll(source);
  expect(emptied).toMatchObject({ packageCount: 0, error: { code: "no_packages" } });
  expect((await reviewer.does(getVersion, versionOf("lint"))).state).toBe("approved");
});

test("an unreachable host shows on the source and the admin's page, until the source is removed", async () => {
  const { host, source, admin, publisher, poll } = await aFollowedRepository();
  await host.close();
  expect(await poll(source)).toMatchObject({
    state: "failed",
    error: { code: "host_unreachable" },
    commit: source.commit,
    packageCount: 3,
  });
  expect((await admin.does(listIntegrations)).items).toMatchObject([
    { ok: false, cause: expect.stringContaining("ECONNREFUSED"), path: `/teams/acme/sources/${source.id}` },
  ]);
  await publisher.does(removeSource, source);
  expect((await admin.does(listIntegrations)).items).toEqual([]);
  expect((await publisher.does(getVersion, versionOf("lint"))).provenance.commit).toBe(source.commit);
});

test("a version uploaded by hand is not overridden by a commit that leaves its package alone", async () => {
  const { repository, source, publisher, poll, pending } = await aFollowedRepository();
  await publisher.submit("acme", skillNamed("lint"));
  await repository.commit({ "README.md": "Tools." });
  await poll(source);
  expect(await pending()).toEqual(["deploy@0.1.0", "lint@0.1.0", "lint@0.1.1", "review@0.1.0"]);
});

test("a name from another origin is refused alone, until it is confirmed", async () => {
  const { host, follow, settled, publisher, pending } = await aFollowedRepository();
  const fork = await host.addRepository("fork", {
    ...skillNamed("lint"),
    ...skillNamed("review"),
    ...skillNamed("new"),
  });
  const source = await follow({ url: fork.url });
  expect(source.state).toBe("partial");
  expect(source.packages[0].refusal.code).toBe("origin_changed");
  const confirmed = await settled(await publisher.does(changeSource, source, { confirmOrigin: ["lint"] }));
  expect(outcomesOf(confirmed)).toEqual({ lint: "submitted", new: "unchanged", review: "refused" });
  expect(await pending()).toContain("lint@0.1.1");
});

test("a sync stops when its maker loses the role, and an owner can take it over", async () => {
  const { host, repository, source, owner, publisher, poll, settled } = await aFollowedRepository();
  await owner.does(removeMember, "acme", publisher.id);
  await repository.commit(skillOf("lint", "Changed."));
  host.requests.length = 0;
  expect((await poll(source)).error.code).toBe("maker_lacks_access");
  expect(host.requests).toEqual([]);
  expect(outcomesOf(await settled(await owner.does(changeSource, source, {}))).lint).toBe("submitted");
});

test("nobody who made or changed a source approves its versions, and others cannot change it", async () => {
  const { host, follow, settled, reviewer, publisher, owner } = await aTeamWithGit();
  const repository = await host.addRepository("tools", THREE_PLUGINS);
  const source = await follow({ url: repository.url }, reviewer);
  await expect(publisher.does(changeSource, source, { ref: "other" })).rejects.toMatchObject({
    code: "forbidden",
  });
  await repository.commit(skillOf("lint", "Changed."));
  const { packages } = await settled(await owner.does(changeSource, source, { pollSeconds: 60 }));
  for (const author of [reviewer, owner]) {
    await expect(author.approve({ team: "acme", ...packages[1] })).rejects.toMatchObject({
      code: "own_version",
    });
  }
});

test("a push webhook needs the secret, in GitHub's or GitLab's style", async () => {
  const { hub, repository, source, publisher, settled } = await aFollowedRepository();
  const body = Buffer.from('{"ref":"refs/heads/main"}');
  const push = (headers) => receivePush(hub, source.id, { headers: new Headers(headers), chunks: [body] });
  const signedWith = (key) => ({
    "x-hub-signature-256": `sha256=${createHmac("sha256", key).update(body).digest("hex")}`,
  });
  await expect(push({ "x-gitlab-token": "" })).rejects.toMatchObject({ code: "invalid_signature" });
  const { secret } = await publisher.does(makePushSecret, source);
  await repository.commit(skillOf("lint", "Changed."));
  for (const headers of [{}, signedWith("wrong"), { "x-gitlab-token": "wrong" }]) {
    await expect(push(headers)).rejects.toMatchObject({ code: "invalid_signature" });
  }
  expect((await settled(source)).commit).toBe(repository.first);

  for (const headers of [signedWith(secret), { "x-gitlab-token": secret }]) {
    const commit = await repository.commit({});
    await push(headers);
    expect((await settled(source)).commit).toBe(commit);
  }
});

test("a marketplace's remote entries become sources one by one, and follow a moved pin", async () => {
  const { host, follow, settled, publisher, pending } = await aTeamWithGit();
  const remote = await host.addRepository("remote", { "tools/far/SKILL.md": skillText("far") });
  const later = await remote.commit({ "tools/far/notes.md": "More." });
  const catalogAt = (sha) =>
    aMarketplace("pointers", [
      { name: "far", source: { source: "git-subdir", url: remote.url, path: "tools/far", ref: "main", sha } },
      { name: "gone", source: { source: "url", url: `${host.url}/gone` } },
      { name: "barred", source: { source: "url", url: "https://git.example.test/barred" } },
      { name: "packed", source: { source: "npm", package: "packed" } },
    ]);
  const catalog = await host.addRepository("catalog", catalogAt(remote.first));
  const marketplace = await follow({ url: catalog.url });
  const addAll = async () => {
    const { items } = await publisher.does(addRemoteEntries, marketplace, {});
    await settled(marketplace);
    return items.map(({ outcome, code }) => code ?? outcome);
  };
  expect(await addAll()).toEqual(["added", "added", "host_not_allowed", "not_in_git"]);
  expect((await publisher.does(listSources, "acme")).items).toMatchObject([
    { state: "synced" },
    { error: { code: "repository_not_found" } },
    { state: "synced", commit: remote.first },
  ]);

  await catalog.commit(catalogAt(later));
  await settled(await publisher.does(requestSync, marketplace));
  expect((await addAll()).slice(0, 2)).toEqual(["moved", "present"]);
  expect(await pending()).toEqual(["far@0.1.0", "far@0.1.1"]);
});

test("bad input names its field, and the same place cannot be added twice", async () => {
  const { repository, publisher } = await aFollowedRepository();
  const { url } = repository;
  for (const [field, input] of [
    ["url", { url: "git@git.example.test:acme/tools.git" }],
    ["url", { url: "file:///tools" }],
    ["ref", { url, ref: "main\nwant" }],
    ["path", { url, path: "../other" }],
    ["pollSeconds", { url, pollSeconds: 1 }],
  ]) {
    await expect(publisher.does(addSource, "acme", input)).rejects.toMatchObject({
      kind: "invalid",
      details: { field },
    });
  }
  await expect(publisher.does(addSource, "acme", { url: ` ${url}/ `, path: "./" })).rejects.toMatchObject({
    code: "source_exists",
  });
});

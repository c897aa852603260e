import { randomBytes } from "node:crypto";
import { readdir } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { createKey } from "@/lib/services/distribution/keys/create";
import { createTeam } from "@/lib/services/identity/teams/teams";
import { getVersion } from "@/lib/services/packages/read";
import { ALL, pluginNamed, serveDelivery } from "@/test/delivery";
import { skillNamed } from "@/test/hub";
import { skillText } from "@/test/packages";
import { aGitHost, allow, aReceiver } from "@/test/receivers";
import { aTeamWithGit } from "@/test/sources";
import { addSource, changeSource } from "./manage";

const redirectingTo = ({ url }) =>
  aReceiver((request, response) => response.writeHead(302, { location: url + request.url }).end());

describe.each([0, 2])("protocol version %i", (protocol) => {
  test("follows a branch, a tag or a commit, and says when there is none", async () => {
    const { host, follow } = await aTeamWithGit({ protocol });
    const { url, git, commit, first } = await host.addRepository("tools", skillNamed("lint"));
    await git("tag", "--annotate", "--message=One", "v1");
    await git("switch", "--create", "feature/next");
    const next = await commit(skillNamed("lint", { body: "Next." }));
    await git("symbolic-ref", "HEAD", "refs/heads/never-pushed");
    for (const [ref, expected] of [
      ["", first],
      ["feature/next", next],
      ["v1", first],
      [next, next],
    ]) {
      expect(await follow({ url, ref })).toMatchObject({ error: null, commit: expected });
    }
    expect((await follow({ url, ref: "other" })).error.code).toBe("ref_not_found");
    expect((await follow({ url, path: "other" })).error.code).toBe("path_not_found");
    expect((await follow({ url: (await host.addRepository("empty")).url })).error.code).toBe("ref_not_found");
  });

  test("gives the digest that an upload of the same files has, deltas included", async () => {
    const { host, follow, publisher } = await aTeamWithGit({ protocol });
    const text = randomBytes(100_000).toString("hex");
    const similar = Array.from({ length: 8 }, (_, n) => [
      `lint/data/${n}.txt`,
      `${n}${text.slice(n * 999)}\r\n`,
    ]);
    const files = {
      ...skillNamed("lint"),
      ...Object.fromEntries(similar),
      "lint/empty": "",
      "lint/größe.md": "x",
    };
    const { url } = await host.addRepository("tools", files);
    const { digest } = await publisher.submit("acme", files, { dryRun: true });
    expect((await follow({ url })).packages).toMatchObject([{ digest }]);
  });
});

test("modes and links are kept, attributes have no effect, and a submodule is listed", async () => {
  const { host, follow, publisher } = await aTeamWithGit();
  const stamp = "$Format:%H$";
  const { url, git, first } = await host.addRepository("tools", {
    ".gitattributes": "hidden.md export-ignore\nstamp.md export-subst\n",
    "shared/style.md": "Be brief.",
    "elsewhere/broken": { link: "nowhere" },
    "lint/SKILL.md": skillText("lint"),
    "lint/hidden.md": "Here.",
    "lint/stamp.md": stamp,
    "lint/run.sh": { executable: "#!/bin/sh\n" },
    "lint/shared": { link: "../shared" },
  });
  await git("update-index", "--add", "--cacheinfo", `160000,${first},lint/vendor`);
  await git("commit", "--message=Submodule");
  const source = await follow({ url, path: "lint" });
  expect(source.skipped).toMatchObject([{ path: "vendor", reason: expect.stringContaining("submodule") }]);
  const { files } = await publisher.does(getVersion, { team: "acme", name: "lint", version: "0.1.0" });
  expect(files).toMatchObject([
    { path: "SKILL.md", mode: "644" },
    { path: "hidden.md" },
    { path: "run.sh", mode: "755" },
    { path: "shared/style.md", size: 9 },
    { path: "stamp.md", size: stamp.length },
  ]);
});

test("a link that leaves the repository is refused, and polls do not fetch that commit again", async () => {
  const { host, follow, poll } = await aTeamWithGit();
  const { url, commit } = await host.addRepository("tools", {
    ...skillNamed("lint"),
    "lint/out": { link: "../../out" },
  });
  const source = await follow({ url });
  expect((await poll(source)).error.code).toBe("link_escapes");
  expect(host.requests.filter(({ body }) => body.includes("command=fetch"))).toHaveLength(1);
  await commit({ "lint/out": null });
  expect((await poll(source)).state).toBe("synced");
});

test.each([
  ["uploadBytes", "SKILLCRIB_MAX_UPLOAD_BYTES", 50_000],
  ["unpackedBytes", "SKILLCRIB_MAX_UNPACKED_BYTES", 500_000],
  ["fileBytes", "SKILLCRIB_MAX_FILE_BYTES", 500_000],
  ["uploadEntries", "SKILLCRIB_MAX_UPLOAD_ENTRIES", 3],
])("the limit %s applies, and nothing is left behind", async (name, setting, limit) => {
  const { host, follow, dir } = await aTeamWithGit({ limits: { [name]: limit } });
  const large = { "lint/noise": randomBytes(100_000), "lint/zeros": Buffer.alloc(1_000_000) };
  const { url } = await host.addRepository("tools", { ...skillNamed("lint"), ...large });
  expect((await follow({ url })).error.message).toContain(setting);
  expect(await readdir(dir)).toEqual(["blobs"]);
});

test("a host that is not allowed gets no request, directly or through a redirect", async () => {
  const { hub, follow, publisher } = await aTeamWithGit();
  const barred = await aReceiver();
  const redirector = await redirectingTo(barred);
  allow(hub, redirector);
  await expect(publisher.does(addSource, "acme", { url: `${barred.url}/tools` })).rejects.toMatchObject({
    code: "host_not_allowed",
  });
  expect((await follow({ url: `${redirector.url}/tools` })).error.code).toBe("host_not_allowed");
  expect(barred.requests).toEqual([]);
});

test("a redirect to an allowed host is followed, without the credential", async () => {
  const { hub, host, follow } = await aTeamWithGit();
  await host.addRepository("tools", skillNamed("lint"));
  const redirector = await redirectingTo(host);
  allow(hub, host, redirector);
  const source = await follow({ url: `${redirector.url}/tools`, credential: { password: "hunter2" } });
  expect(source.state).toBe("synced");
  expect(redirector.requests[0].headers.authorization).toBeDefined();
  expect(host.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
});

test("a credential is stored encrypted, is never shown, and does not follow a change of address", async () => {
  const { hub, sql, host, follow, settled, publisher } = await aTeamWithGit({ password: "hunter@2" });
  const { url } = await host.addRepository("tools", skillNamed("lint"));
  expect((await follow({ url, ref: "main" })).error.code).toBe("access_denied");
  const source = await follow({ url: url.replace("//", "//git:hunter%402@") });
  expect(source).toMatchObject({ url, state: "synced", hasCredential: true });
  const stored = await Promise.all([sql`select * from sources`, sql`select * from audit_events`]);
  expect(JSON.stringify([source, stored])).not.toContain("hunter");

  const other = await aGitHost();
  allow(hub, host, other);
  await settled(await publisher.does(changeSource, source, { url: `${other.url}/tools` }));
  expect(other.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
});

test.each([
  ["slow", "timed_out", () => {}],
  ["broken", "git_host_failed", (_, response) => response.writeHead(502).end()],
  ["an ordinary site", "not_a_repository", (_, response) => response.end("<html>")],
])("a host that is %s gives %s", async (_, code, answer) => {
  const { hub, follow } = await aTeamWithGit({ limits: code === "timed_out" ? { fetchSeconds: 0.1 } : {} });
  const server = await aReceiver(answer);
  allow(hub, server);
  expect((await follow({ url: `${server.url}/tools` })).error.code).toBe(code);
});

test("a hub's own git is a source, and its pull key is not shown", async () => {
  const { hub, sql, release, reader, owner, runJobs } = await aTeamWithGit();
  await release(pluginNamed("kit", { lint: "Lint." }));
  const { origin } = await serveDelivery(hub);
  allow(hub, new URL(origin));
  const { key } = await reader.does(createKey, ALL);
  await owner.does(createTeam, { slug: "mirror" });
  await owner.does(addSource, "mirror", { url: `${origin}/k/${key}/git/claude.git` });
  await runJobs();
  const [{ error, contents }] = await sql`select error, contents from sources`;
  expect({ error, ...contents }).toMatchObject({
    error: null,
    packages: [{ name: "kit", outcome: "submitted" }],
  });
  const shown = [sql`select * from provenance`, sql`select * from packages`, sql`select * from audit_events`];
  expect(JSON.stringify(await Promise.all(shown))).not.toContain(key);
});

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { addTrustedPublisher } from "@/lib/services/identity/ci/publishers";
import { openReview } from "@/lib/services/review/open";
import { COMMIT } from "@/test/ci-issuer";
import { skillNamed } from "@/test/hub";
import { openWorld } from "../access/world";
import { aDeveloper } from "./developer";

let world;
beforeAll(async () => {
  world = await openWorld();
  const trusted = { issuer: world.issuer.url, repository: "acme/skills" };
  const asOwner = { ...(await world.owner.ctx()), url: world.url };
  await addTrustedPublisher(asOwner, "acme", { ...trusted, provider: "github", workflow: "publish.yml" });
  await addTrustedPublisher(asOwner, "acme", { ...trusted, provider: "gitlab", workflow: ".gitlab-ci.yml" });
}, 600_000);
afterAll(() => world?.close());

const aJob = (name) => aDeveloper(world, { person: null, files: skillNamed(name) });

function reviewOf(published) {
  expect(published.code, published.stderr).toBe(0);
  return world.reviewer.does(openReview, published.json().packages[0]);
}

test("a GitHub job publishes with no secret, and may do so again", async () => {
  const job = await aJob("from-github");
  const env = {
    GITHUB_ACTIONS: "true",
    ACTIONS_ID_TOKEN_REQUEST_URL: `${world.issuer.url}/token?api-version=2.0`,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: "runner",
  };
  const review = await reviewOf(
    await job.run(["publish", job.root, "--json", "--notes", "Fixes a & b."], { env }),
  );
  expect(review.provenance).toMatchObject({ via: "ci", commit: COMMIT });
  expect(await world.sql`select release_notes from versions where digest = ${review.digest}`).toEqual([
    { release_notes: "Fixes a & b." },
  ]);
  expect((await job.run(["publish", job.root], { env })).code).toBe(0);
  expect(await job.run(["publish", job.root], { env: { GITHUB_ACTIONS: "true" } })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("id-token: write"),
  });
});

test("a GitLab job's one ID token serves several commands through ci-token", async () => {
  const job = await aJob("from-gitlab");
  const env = {
    GITLAB_CI: "true",
    SKILLCRIB_ID_TOKEN: await world.issuer.tokenOf("gitlab", { aud: world.url }),
  };
  const token = (await job.run("ci-token", { env })).stdout.trim();
  expect((await job.run(["publish", job.root], { env })).stderr).toContain("skillcrib ci-token");
  const published = await job.run(["publish", job.root, "--json"], {
    env: { ...env, SKILLCRIB_TOKEN: token },
  });
  expect((await reviewOf(published)).provenance).toMatchObject({ via: "ci", workflow: ".gitlab-ci.yml" });
});

test("a person's publish records its commit as unverified, says when files differ, and sends no password", async () => {
  const me = await aDeveloper(world, { person: world.publisher, files: skillNamed("local") });
  const env = { PATH: process.env.PATH, HOME: me.home, GIT_CONFIG_NOSYSTEM: "1" };
  const git = (line) => execFileSync("git", line.split(" "), { cwd: me.root, env, encoding: "utf8" }).trim();
  git("init --initial-branch=main");
  git("remote add origin https://me:hunter2@git.example.com/acme/skills.git");
  git("add --all");
  git("-c user.name=Author -c user.email=author@example.com commit --message=Add");
  const publish = async (flags = "") =>
    (await reviewOf(await me.run(`publish ${me.root} --team acme --json${flags}`))).provenance;
  expect(await publish()).toMatchObject({
    via: "client",
    url: "https://git.example.com/acme/skills.git",
    commit: git("rev-parse HEAD"),
    path: "local",
    uncommitted: false,
  });
  writeFileSync(join(me.root, "local/notes.md"), "More.\n");
  git("remote remove origin");
  expect(await publish()).toMatchObject({ uncommitted: true, url: "" });
  writeFileSync(join(me.root, "local/notes.md"), "Still more.\n");
  expect(await publish(" --no-commit")).toBeNull();
});

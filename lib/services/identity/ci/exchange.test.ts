import { generateKeyPair } from "jose";
import { expect, onTestFinished, test } from "vitest";
import { publishUpload } from "@/lib/services/intake/publish/upload";
import { approveVersion } from "@/lib/services/review/approve";
import { openReview } from "@/lib/services/review/open";
import { zipOf } from "@/test/archives";
import { COMMIT, openCiIssuer } from "@/test/ci-issuer";
import { addTeam, aTeam, skillNamed } from "@/test/hub";
import { contextOfSecret } from "@/test/people";
import { allow } from "@/test/receivers";
import { exchangeIdToken } from "./exchange";
import { addTrustedPublisher, removeTrustedPublisher } from "./publishers";

const WORKFLOWS = { github: "publish.yml", gitlab: ".gitlab-ci.yml" };

async function aTrustingTeam(provider = "github", binding = {}) {
  const world = await aTeam();
  const issuer = await openCiIssuer();
  onTestFinished(issuer.close);
  allow(world.hub, issuer);
  const input = {
    provider,
    issuer: issuer.url,
    repository: "acme/skills",
    workflow: WORKFLOWS[provider],
    ...binding,
  };
  const trusted = await world.owner.does(addTrustedPublisher, "acme", input);
  const idTokenOf = (claims = {}, key = undefined) =>
    issuer.tokenOf(provider, { aud: world.hub.config.url, ...claims }, key);
  const exchange = async (idToken, team = undefined) =>
    exchangeIdToken(world.anonymous, { idToken: await idToken, team });
  const publishWith = async ({ token }, team = "acme", options = {}) => {
    const chunks = [zipOf(skillNamed("lint"))];
    return (await publishUpload(await contextOfSecret(world.hub, token), team, { chunks }, options))
      .packages[0];
  };
  return { ...world, issuer, input, trusted, idTokenOf, exchange, publishWith };
}

test.each([
  ["github", ".github/workflows/publish.yml"],
  ["gitlab", ".gitlab-ci.yml"],
])("a %s job publishes, and the version records what the CI system signed", async (provider, workflow) => {
  const { reviewer, idTokenOf, exchange, publishWith } = await aTrustingTeam(provider, { branch: "main" });
  const submitted = await publishWith(await exchange(idTokenOf()), "acme", { commit: "1".repeat(40) });
  expect((await reviewer.does(openReview, submitted)).provenance).toMatchObject({
    via: "ci",
    url: expect.stringMatching(/\/acme\/skills$/i),
    commit: COMMIT,
    ref: "refs/heads/main",
    workflow,
  });
});

test("neither the job nor the owner who trusted it can approve what it published", async () => {
  const { hub, owner, reviewer, idTokenOf, exchange, publishWith } = await aTrustingTeam();
  const granted = await exchange(idTokenOf());
  const submitted = await publishWith(granted);
  const asJob = approveVersion(await contextOfSecret(hub, granted.token), submitted, submitted);
  await expect(asJob).rejects.toMatchObject({ kind: "forbidden" });
  await expect(owner.approve(submitted)).rejects.toMatchObject({ kind: "forbidden" });
  expect(await reviewer.approve(submitted)).toMatchObject({ state: "approved" });
});

test("each wrong token is refused with its cause", async () => {
  const { idTokenOf, exchange } = await aTrustingTeam("github", { branch: "main", environment: "release" });
  const good = { environment: "Release" };
  const used = await idTokenOf(good);
  await exchange(used);
  const workflow = (written) => idTokenOf({ ...good, job_workflow_ref: written });
  const stranger = await generateKeyPair("RS256");
  const cases = [
    [used, "id_token_replayed", "already used"],
    [idTokenOf({ ...good, exp: 1_700_000_000 }), "id_token_expired", "2023-11-14"],
    [
      idTokenOf({ ...good, aud: "https://other.example.com" }),
      "id_token_wrong_audience",
      "other.example.com",
    ],
    [idTokenOf({ ...good, repository: "acme/other" }), "repository_not_trusted", "acme/other"],
    [idTokenOf({ ...good, repository_owner_id: "66" }), "repository_owner_changed", "66"],
    [workflow("Acme/skills/.github/workflows/test.yml@refs/heads/main"), "workflow_not_trusted", "test.yml"],
    [
      workflow("other/skills/.github/workflows/publish.yml@refs/heads/main"),
      "workflow_not_trusted",
      "other/",
    ],
    [idTokenOf(), "workflow_not_trusted", "outside an environment"],
    [
      idTokenOf({
        ...good,
        ref: "refs/tags/main",
        job_workflow_ref: "Acme/skills/.github/workflows/publish.yml@refs/tags/main",
      }),
      "workflow_not_trusted",
      "refs/tags/main",
    ],
    [idTokenOf({ ...good, event_name: "pull_request_target" }), "workflow_not_trusted", "outsiders"],
    [idTokenOf({ ...good, iss: "https://ci.example.com" }), "issuer_not_trusted", "ci.example.com"],
    [idTokenOf(good, stranger.privateKey), "id_token_invalid", "not signed by"],
    [idTokenOf({ ...good, sha: undefined }), "id_token_invalid", '"sha"'],
    ["not a token", "id_token_invalid", "no JWT"],
  ];
  for (const [idToken, code, cause] of cases)
    await expect(exchange(idToken)).rejects.toMatchObject({ code, message: expect.stringContaining(cause) });
});

test("of five requests with one ID token, one succeeds", async () => {
  const { idTokenOf, exchange } = await aTrustingTeam();
  const idToken = await idTokenOf();
  const results = await Promise.allSettled(Array.from({ length: 5 }, () => exchange(idToken)));
  expect(results.map(({ reason }) => reason?.code ?? "granted").sort()).toEqual([
    "granted",
    ...Array(4).fill("id_token_replayed"),
  ]);
});

test("where two teams trust a workflow the job chooses one, and its token works only there", async () => {
  const world = await aTrustingTeam();
  const { input, idTokenOf, exchange, publishWith } = world;
  await (await addTeam(world, "beta")).owner.does(addTrustedPublisher, "beta", input);
  const idToken = await idTokenOf();
  await expect(exchange(idToken)).rejects.toMatchObject({ code: "team_needed" });
  const granted = await exchange(idToken, "beta");
  await expect(publishWith(granted, "acme")).rejects.toMatchObject({ kind: "not_found" });
  expect(await publishWith(granted, "beta")).toMatchObject({ state: "pending" });
});

test("removing the trust ends the tokens that jobs hold, and it can be given again", async () => {
  const { owner, input, trusted, idTokenOf, exchange, publishWith } = await aTrustingTeam();
  const granted = await exchange(idTokenOf());
  await owner.does(removeTrustedPublisher, { team: "acme", id: trusted.id });
  await expect(publishWith(granted)).rejects.toMatchObject({ kind: "unauthenticated" });
  await expect(exchange(idTokenOf())).rejects.toMatchObject({ code: "issuer_not_trusted" });
  await owner.does(addTrustedPublisher, "acme", input);
  expect(await publishWith(await exchange(idTokenOf()))).toMatchObject({ state: "pending" });
});

test("a pasted address names the same repository, and an issuer must be an allowed host", async () => {
  const { hub, owner, input } = await aTrustingTeam();
  const pasted = {
    ...input,
    repository: "https://github.com/Acme/Skills.git",
    workflow: ".github/workflows/publish.yml",
  };
  await expect(owner.does(addTrustedPublisher, "acme", pasted)).rejects.toMatchObject({
    code: "publisher_exists",
  });
  allow(hub);
  await expect(owner.does(addTrustedPublisher, "acme", input)).rejects.toMatchObject({
    details: { field: "issuer" },
  });
});

test("the address under which one team added its workflow is no audience for another team's", async () => {
  const world = await aTrustingTeam();
  const other = await addTeam(world, "other");
  const url = "https://elsewhere.example.com";
  const input = { ...world.input, repository: "other/skills" };
  await addTrustedPublisher({ ...(await other.owner.ctx()), url }, "other", input);
  await expect(world.exchange(world.idTokenOf({ aud: url }))).rejects.toMatchObject({
    code: "id_token_wrong_audience",
  });
});

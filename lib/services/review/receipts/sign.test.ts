import { expect, test } from "vitest";
import { listSigningKeys, rotateSigningKey } from "@/lib/services/platform/signing-keys";
import { changePackage } from "@/lib/services/review/change-package";
import { readPublicKeys, verifyStatement } from "@/lib/storage/sigstore-bundle";
import { GUARDED_PLUGIN } from "@/test/client";
import { addTeam, aTeam, skillNamed } from "@/test/hub";
import { endorseVersion } from "../endorse";
import { changeTeamPolicy } from "../policies";
import { purgeVersion } from "../purge";
import { findReceipts, getReceipt, listReceipts } from "./read";
import { signEarlierDecisions } from "./sign";

async function aSigningTeam() {
  const world = await aTeam();
  const keys = async () =>
    readPublicKeys(
      (await listSigningKeys(world.anonymous)).items.map(({ publicKey }) => publicKey).join(""),
      "keys",
    );
  const bundleOf = async (version, kind = "approval") =>
    (await world.admin.does(getReceipt, version, { kind })).bundle;
  const statementOf = async (version, kind = "approval") =>
    verifyStatement(await bundleOf(version, kind), await keys(), "it");
  return { ...world, bundleOf, statementOf };
}

test("the approval that meets the policy is signed, with every approver, that policy and the accepted losses", async () => {
  const { owner, reviewer, publisher, statementOf } = await aSigningTeam();
  await owner.does(changeTeamPolicy, "acme", { approvals: 2 });
  const version = await publisher.submit("acme", GUARDED_PLUGIN);
  await reviewer.approve(version, { acceptLosses: true });
  await expect(statementOf(version)).rejects.toMatchObject({ code: "no_receipt" });
  await owner.approve(version, { acceptLosses: true });
  await owner.does(changeTeamPolicy, "acme", { approvals: 1 });

  const { digest, predicate } = await statementOf(version);
  expect(digest).toBe(version.digest);
  expect(predicate).toMatchObject({
    name: "acme/guarded",
    version: "0.1.0",
    approvers: [{ id: reviewer.id }, { id: owner.id }],
    policy: { approvals: 2 },
    acceptedLosses: expect.arrayContaining([expect.objectContaining({ target: "skills" })]),
    signedLater: false,
  });
});

test("a receipt stays as it is through a rename, a new key and a recall, which is signed apart", async () => {
  const { sql, admin, reviewer, release, bundleOf, statementOf } = await aSigningTeam();
  const version = await release(skillNamed("lint"));
  const before = await bundleOf(version);
  await sql`update users set name = 'Renamed' where id = ${reviewer.id}`;
  const {
    items: [fresh, retired],
  } = await admin.does(rotateSigningKey);
  await reviewer.revoke(version, "It leaks.");

  expect(await bundleOf(version)).toBe(before);
  expect((await statementOf(version)).keyId).toBe(retired.id);
  expect(await statementOf(version, "recall")).toMatchObject({
    keyId: fresh.id,
    digest: version.digest,
    predicate: { reason: "It leaks.", recalledBy: { name: "Renamed" } },
  });
  await expect(sql`update receipts set bundle = '{}'`).rejects.toThrow();
});

test("earlier decisions get receipts that say they were signed later, and name no policy", async () => {
  const { hub, sql, reviewer, release, statementOf } = await aSigningTeam();
  const version = await release(skillNamed("lint"));
  await reviewer.revoke(version);
  await sql`delete from receipts`;
  await Promise.all([signEarlierDecisions(hub), signEarlierDecisions(hub)]);
  expect(await sql`select kind from receipts order by id`).toEqual([
    { kind: "approval" },
    { kind: "recall" },
  ]);
  expect((await statementOf(version)).predicate).toMatchObject({
    signedLater: true,
    policy: null,
    approvers: [{ id: reviewer.id }],
  });
});

test("a purge takes the list of files away, and leaves the signed recall", async () => {
  const { admin, release, statementOf } = await aSigningTeam();
  const version = await release(skillNamed("lint"));
  await admin.does(purgeVersion, version, { reason: "It held a secret." });
  await expect(statementOf(version)).rejects.toMatchObject({ code: "purged" });
  expect((await admin.does(findReceipts, version)).items).toMatchObject([{ kind: "recall" }]);
});

test("an endorsement is signed, and shown only to those who see the team that gave it", async () => {
  const world = await aSigningTeam();
  const version = await world.release(GUARDED_PLUGIN);
  await world.reviewer.does(changePackage, version, { visibility: "hub" });
  const beta = await addTeam(world, "beta");
  await beta.owner.does(changeTeamPolicy, "beta", { approvals: 2 });
  for (const person of [beta.reviewer, beta.owner])
    await person.does(endorseVersion, version, { team: "beta", digest: version.digest });
  const kindsFor = async (person) => (await person.does(listReceipts, version)).items.map(({ kind }) => kind);
  expect(await kindsFor(beta.reader)).toEqual(["approval", "endorsement"]);
  expect(await kindsFor(world.reader)).toEqual(["approval"]);
});

test("a key that cannot be read stops no decision, and a new key signs them later", async () => {
  const { sql, admin, reviewer, release, statementOf } = await aSigningTeam();
  await release(skillNamed("first"));
  await sql`update signing_keys set sealed_private_key = 'setting.AAAA.AAAA.AAAA'`;
  const version = await release(skillNamed("lint"));
  await reviewer.revoke(version, "It leaks.");
  await expect(admin.does(getReceipt, version)).rejects.toMatchObject({ code: "signing_key_unreadable" });

  await admin.does(rotateSigningKey);
  expect((await statementOf(version)).predicate).toMatchObject({ signedLater: true });
  expect((await statementOf(version, "recall")).predicate).toMatchObject({ reason: "It leaks." });
});

test("a stale page does not rotate the key a second time", async () => {
  const { admin, anonymous } = await aTeam();
  const [{ id }] = (await listSigningKeys(anonymous)).items;
  const rotated = await admin.does(rotateSigningKey, id);
  await expect(admin.does(rotateSigningKey, id)).rejects.toMatchObject({ code: "wrong_state" });
  expect(await listSigningKeys(anonymous)).toEqual(rotated);
});

import { expect, test } from "vitest";
import { hookedPlugin } from "@/test/hooked";
import { addTeam, aTeam, skillNamed } from "@/test/hub";
import { downloadBundle } from "../distribution/download";
import { changeUser } from "../identity/accounts/users";
import { suspendPerson } from "../identity/people/state";
import { changeRole, removeMember } from "../identity/teams/members";
import { changePackage } from "./change-package";
import { endorseVersion } from "./endorse";
import { openReview } from "./open";
import { changeTeamPolicy } from "./policies";

async function aTeamWith(policy) {
  const world = await aTeam();
  await world.owner.does(changeTeamPolicy, "acme", policy);
  return world;
}

test.each([
  ["left the team", ({ owner, reviewer }) => owner.does(removeMember, "acme", reviewer.id)],
  ["lost the role", ({ owner, reviewer }) => owner.does(changeRole, "acme", reviewer.id, { role: "reader" })],
  ["been suspended", ({ admin, reviewer }) => admin.does(suspendPerson, reviewer.id)],
])("an approval and its accepted losses expire once the reviewer has %s", async (_, leave) => {
  const world = await aTeamWith({ approvals: 2 });
  const { publisher, reviewer, owner, admin, auditActions } = world;
  const submitted = await publisher.submit("acme", hookedPlugin());
  const { losses } = await owner.does(openReview, submitted);
  await reviewer.approve(submitted, { acceptLosses: true });
  expect((await owner.does(openReview, submitted)).losses).toEqual([]);

  await leave(world);
  expect(await owner.does(openReview, submitted)).toMatchObject({
    approvals: [{ lapsed: true }],
    shortfall: { approvals: 2 },
    losses,
  });
  expect(await owner.approve(submitted)).toMatchObject({ state: "pending" });
  expect(await admin.approve(submitted)).toMatchObject({ state: "approved" });
  expect((await owner.does(openReview, submitted)).approvals).toHaveLength(2);
  expect(await auditActions()).toContain("version.approvals_lapsed");
  await expect(owner.does(downloadBundle, submitted, "skills")).rejects.toMatchObject({
    code: "losses_not_accepted",
  });
});

test("an owner who becomes a reviewer counts as a reviewer", async () => {
  const { publisher, reviewer, owner, addPerson } = await aTeamWith({ approvals: 2, codeApprover: "owner" });
  const other = await addPerson("other", { team: "acme", role: "owner" });
  const submitted = await publisher.submit("acme", hookedPlugin());
  await other.approve(submitted);
  await owner.does(changeRole, "acme", other.id, { role: "reviewer" });
  expect(await reviewer.approve(submitted)).toMatchObject({ state: "pending" });
  expect((await owner.does(openReview, submitted)).shortfall).toMatchObject({
    approvals: 0,
    approver: "owner",
  });
});

test("an override expires with the admin's rights", async () => {
  const { admin, reviewer, owner } = await aTeamWith({ approvals: 2 });
  await admin.does(changeUser, reviewer.id, { isAdmin: true });
  const submitted = await reviewer.submit("acme", skillNamed("lint"));
  await reviewer.approve(submitted, { override: "In a hurry." });
  await admin.does(changeUser, reviewer.id, { isAdmin: false });
  expect(await owner.approve(submitted)).toMatchObject({ state: "pending", override: null });
});

test("another team's approvals expire only until its policy is met, and a release stays", async () => {
  const world = await aTeam();
  const strict = await addTeam(world, "strict");
  await strict.owner.does(changeTeamPolicy, "strict", { approvals: 3 });
  const released = await world.release(skillNamed("lint"));
  await world.reviewer.does(changePackage, released, { visibility: "hub" });
  await world.owner.does(removeMember, "acme", world.reviewer.id);
  const third = await world.addPerson("third", { team: "strict", role: "reviewer" });
  const lacksAfter = async (person) =>
    (await person.does(endorseVersion, released, { team: "strict", digest: released.digest })).shortfall
      ?.approvals;

  expect(await lacksAfter(strict.reviewer)).toBe(1);
  await strict.owner.does(removeMember, "strict", strict.reviewer.id);
  expect(await lacksAfter(strict.owner)).toBe(1);
  expect(await lacksAfter(third)).toBeUndefined();
  await strict.owner.does(removeMember, "strict", third.id);
  expect(await lacksAfter(strict.owner)).toBeUndefined();
});

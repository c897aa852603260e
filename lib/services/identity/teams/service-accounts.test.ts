import { expect, test } from "vitest";
import { createKey } from "@/lib/services/distribution/keys/create";
import { publishUpload } from "@/lib/services/intake/publish/upload";
import { getInbox } from "@/lib/services/notifications/inbox";
import { openReview } from "@/lib/services/review/open";
import { requestChanges } from "@/lib/services/review/withdraw";
import { zipOf } from "@/test/archives";
import { ALL } from "@/test/delivery";
import { addTeam, aTeam, skillNamed } from "@/test/hub";
import { contextOfSecret } from "@/test/people";
import { refusedAs } from "@/test/refusals";
import { createToken } from "../credentials/tokens";
import { offboardPerson } from "../people/state";
import { changeRole, removeMember } from "./members";
import {
  createServiceAccount,
  createServiceToken,
  listServiceAccounts,
  removeServiceAccount,
  revokeServiceToken,
} from "./service-accounts";

async function aPipeline() {
  const world = await aTeam();
  const { id } = await world.owner.does(createServiceAccount, "acme", { name: "ci" });
  const ref = { team: "acme", id };
  const { token, id: tokenId } = await world.owner.does(createServiceToken, ref, { name: "Release" });
  const asPipeline = () => contextOfSecret(world.hub, token);
  const publish = async (team = "acme") =>
    (await publishUpload(await asPipeline(), team, { chunks: [zipOf(skillNamed("lint"))] }, {})).packages[0];
  return { ...world, ref, tokenId, asPipeline, publish };
}

test("whoever made the submitting token cannot approve, and another reviewer can", async () => {
  const { owner, reviewer, publish } = await aPipeline();
  const submitted = await publish();
  await refusedAs(owner.approve(submitted), "own_version");
  expect((await owner.does(getInbox)).toReview).toEqual([]);
  expect((await reviewer.does(getInbox)).toReview).toHaveLength(1);
  expect(await reviewer.approve(submitted)).toMatchObject({
    state: "approved",
    submittedBy: { name: "acme/ci" },
  });
});

test("whoever made the token follows the review as an author, whatever their role", async () => {
  const { owner, reviewer, admin, publish } = await aPipeline();
  const submitted = await publish();
  await admin.does(changeRole, "acme", reviewer.id, { role: "owner" });
  await admin.does(changeRole, "acme", owner.id, { role: "publisher" });
  await reviewer.does(requestChanges, submitted, { reason: "Say more." });
  expect(await owner.does(openReview, submitted)).toMatchObject({ isAuthor: true, may: { comment: true } });
  expect((await owner.does(getInbox)).notices).toMatchObject([{ kind: "changes_requested" }]);
});

test("a service account cannot review, make tokens or reach another team", async () => {
  const world = await aPipeline();
  const { owner, ref, asPipeline, publish } = world;
  await refusedAs(owner.does(changeRole, "acme", ref.id, { role: "reviewer" }), "invalid_input");
  await refusedAs(createToken(await asPipeline(), { name: "Another" }), "insufficient_scope");
  await refusedAs(owner.does(createServiceAccount, "acme", { name: "ci" }), "name_taken");

  const other = await addTeam(world, "other");
  await refusedAs(publish("other"), "not_found");
  await refusedAs(
    other.owner.does(createServiceToken, { ...ref, team: "other" }, { name: "Theirs" }),
    "not_found",
  );
  await refusedAs(
    owner.does(createServiceToken, { ...ref, id: world.reviewer.id }, { name: "Theirs" }),
    "not_found",
  );
});

test("its token outlives its maker, and the team's own pull keys stay apart from it", async () => {
  const { admin, owner, reviewer, ref, publish } = await aPipeline();
  expect((await owner.does(createKey, ALL, { service: true })).owner.id).not.toBe(ref.id);
  await owner.does(changeRole, "acme", reviewer.id, { role: "owner" });
  await admin.does(offboardPerson, owner.id);
  expect(await publish()).toMatchObject({ state: "pending" });
  expect((await reviewer.does(listServiceAccounts, "acme")).items).toContainEqual(
    expect.objectContaining({ name: "acme/ci", tokens: [expect.objectContaining({ madeBy: "acme-owner" })] }),
  );
});

test.each([
  ["revoking it", ({ owner, ref, tokenId }) => owner.does(revokeServiceToken, { ...ref, tokenId })],
  ["removing the account", ({ owner, ref }) => owner.does(removeServiceAccount, ref)],
  ["removing it as a member", ({ owner, ref }) => owner.does(removeMember, "acme", ref.id)],
])("%s ends the token", async (_, end) => {
  const world = await aPipeline();
  await end(world);
  await refusedAs(world.asPipeline(), "invalid_credentials");
});

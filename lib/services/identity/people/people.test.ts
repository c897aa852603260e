import { expect, test } from "vitest";
import { createKey } from "@/lib/services/distribution/keys/create";
import { getVersion } from "@/lib/services/packages/read";
import { ALL, clientOf, serveDelivery } from "@/test/delivery";
import { aTeam, skillNamed } from "@/test/hub";
import { contextOfSecret } from "@/test/people";
import { refusedAs } from "@/test/refusals";
import { changeUser } from "../accounts/users";
import { addMember, removeMember } from "../teams/members";
import { getPerson, listPeople } from "./list";
import { offboardPerson, reinstatePerson, suspendPerson } from "./state";

test.each([
  ["suspending", suspendPerson, [{ team: "acme", role: "publisher" }]],
  ["offboarding", offboardPerson, []],
])("%s ends every credential at once and for good, and keeps the packages", async (_, end, teams) => {
  const { hub, admin, publisher, reader, release } = await aTeam();
  const released = await release(skillNamed("lint"));
  const token = await publisher.token();
  const { key } = await publisher.does(createKey, ALL);
  const harness = clientOf(`${(await serveDelivery(hub)).origin}/k/${key}`);
  expect(await harness.status("skills/index.json")).toBe(200);

  for (const step of [end, reinstatePerson]) {
    await admin.does(step, publisher.id);
    expect(await harness.status("skills/index.json")).toBe(404);
    expect((await publisher.ctx()).actor).toBeNull();
    await refusedAs(contextOfSecret(hub, token), "invalid_credentials");
  }
  expect(await admin.does(getPerson, publisher.id)).toMatchObject({ state: "active", teams });
  expect(await reader.does(getVersion, released)).toMatchObject({
    state: "approved",
    submittedBy: { name: "acme-publisher" },
  });
});

test.each([suspendPerson, offboardPerson])(
  "%o spares the last admin, and ends a team's last owner, whose successor an admin adds",
  async (end) => {
    const { admin, owner, outsider } = await aTeam();
    await refusedAs(admin.does(end, admin.id), "last_admin");
    expect(await admin.does(end, owner.id)).toMatchObject({ teamsWithoutOwner: ["acme"] });
    expect((await owner.ctx()).actor).toBeNull();

    await admin.does(addMember, "acme", { email: outsider.email, role: "owner" });
    await refusedAs(outsider.does(removeMember, "acme", outsider.id), "last_owner");
  },
);

test("two admins who suspend each other at once leave one", async () => {
  const { admin, outsider } = await aTeam();
  await admin.does(changeUser, outsider.id, { isAdmin: true });
  const [first, second] = [await admin.ctx(), await outsider.ctx()];
  const outcomes = await Promise.allSettled([
    suspendPerson(first, outsider.id),
    suspendPerson(second, admin.id),
  ]);
  expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
});

test("people are listed by state and text, a page at a time", async () => {
  const { admin, reader, outsider } = await aTeam();
  await admin.does(suspendPerson, reader.id);
  await admin.does(offboardPerson, outsider.id);
  const names = async (query) => (await admin.does(listPeople, query)).items.map(({ name }) => name);
  expect(await names({ state: "suspended" })).toEqual(["acme-reader"]);
  expect(await names({ state: "offboarded" })).toEqual(["outsider"]);
  expect(await names({ q: "ACME-RE" })).toEqual(["acme-reader", "acme-reviewer"]);
  expect(await names({ q: "%" })).toEqual([]);
  expect(await admin.does(listPeople, { limit: 4 })).toMatchObject({ total: 5, nextCursor: "4" });
  expect(await names({ limit: 4, cursor: "4" })).toEqual(["admin"]);
});

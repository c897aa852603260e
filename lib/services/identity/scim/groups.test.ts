import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { aCompany } from "@/test/identity";
import { createMapping, listMappings } from "../sso/mappings";

async function aMappedGroup() {
  const world = await aCompany();
  const { scim, admin, roleOf } = world;
  await admin.does(createMapping, { source: "scim", group: "platform", team: "acme", role: "reviewer" });
  const one = await scim("POST", "/Users", { userName: "one@example.com" });
  const two = await scim("POST", "/Users", { userName: "two@example.com" });
  const members = [one, two].map(({ id }) => ({ value: id, display: "ignored" }));
  const { id } = await scim("POST", "/Groups", { displayName: "Platform", members });
  const roles = async () => [await roleOf(one), await roleOf(two)];
  expect(await roles()).toEqual(["reviewer", "reviewer"]);
  return {
    ...world,
    one,
    two,
    id,
    roles,
    patch: (...Operations) => scim("PATCH", `/Groups/${id}`, { Operations }),
  };
}

test.each([
  ["Okta's path", ({ one }) => ({ op: "remove", path: `members[value eq "${one.id}"]` })],
  ["Entra's list", ({ one }) => ({ op: "Remove", path: "members", value: [{ $ref: null, value: one.id }] })],
  ["a new list", ({ two }) => ({ op: "replace", path: "members", value: [{ value: two.id }] })],
])("%s takes one member out, with their role", async (_, operation) => {
  const group = await aMappedGroup();
  await group.patch(operation(group));
  expect(await group.roles()).toEqual([undefined, "reviewer"]);
  expect(await group.auditActions()).toEqual(expect.arrayContaining(["scim_group.changed", "access.ended"]));
});

test("members are added once, and what is no user is left out", async () => {
  const { patch, one, roles } = await aMappedGroup();
  await patch({ op: "remove", path: "members" });
  expect(await roles()).toEqual([undefined, undefined]);
  const value = [one.id, one.id, randomUUID(), "nested"].map((id) => ({ value: id }));
  expect((await patch({ op: "Add", path: "members", value })).members).toEqual([
    { value: one.id, display: "one@example.com" },
  ]);
  expect(await roles()).toEqual(["reviewer", undefined]);
});

test("a renamed group keeps its roles, and a deleted one takes them along", async () => {
  const { patch, scim, id, admin, roles } = await aMappedGroup();
  await patch({ op: "replace", value: { id, displayName: "Platform Tools" } });
  expect(await roles()).toEqual(["reviewer", "reviewer"]);
  expect((await admin.does(listMappings)).items).toMatchObject([{ group: "platform tools", people: 2 }]);
  await expect(scim("POST", "/Groups", { displayName: "PLATFORM TOOLS" })).rejects.toMatchObject({
    kind: "conflict",
  });
  await scim("DELETE", `/Groups/${id}`);
  expect(await roles()).toEqual([undefined, undefined]);
});

test("groups are found by name and member, without members if asked", async () => {
  const { scim, id, one, reader } = await aMappedGroup();
  const find = async (filter) =>
    (await scim("GET", `/Groups?${new URLSearchParams({ filter, excludedAttributes: "members" })}`))
      .Resources;
  const [group] = await find('displayName eq "platform"');
  expect(group.id).toBe(id);
  expect(group).not.toHaveProperty("members");
  expect(await find(`id eq "${id}" and members[value eq "${one.id}"]`)).toHaveLength(1);
  expect(await find(`id eq "${id}" and members eq "${reader.id}"`)).toEqual([]);
});

test("a group gives nothing to an account whose address nobody has checked", async () => {
  const { patch, outsider, roleOf, arrive } = await aMappedGroup();
  await patch({ op: "add", path: "members", value: [{ value: outsider.id }] });
  expect(await roleOf(outsider)).toBeUndefined();
  await arrive("outsider");
  expect(await roleOf(outsider)).toBe("reviewer");
});

import { expect, test } from "vitest";
import { listAuditEvents } from "@/lib/services/operations/audit/list";
import { listIntegrations } from "@/lib/services/platform/outbound/health";
import { aCompany } from "@/test/identity";
import { contextOfSecret } from "@/test/people";
import { getPerson, listTeamsWithoutOwner } from "../people/list";
import { suspendPerson } from "../people/state";
import { listScimTokens, revokeScimToken } from "./tokens";

const ENTERPRISE = "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User";

const fromOkta = {
  userName: "new@example.com",
  name: { givenName: "New", familyName: "Colleague" },
  emails: [{ primary: true, value: "new@example.com", type: "work" }],
  locale: "en-US",
  externalId: "00u1",
  groups: [],
  password: "never stored",
  active: true,
};

const patch = (...Operations) => ({ schemas: ["urn:ietf:params:scim:api:messages:2.0:PatchOp"], Operations });
const refusedAs = (attempt, scimType) => expect(attempt).rejects.toMatchObject({ details: { scimType } });

test("only a SCIM token opens SCIM, and it opens nothing else", async () => {
  const { scim, admin, hub, scimToken } = await aCompany();
  const denied = { code: "invalid_credentials" };
  await expect(scim("GET", "/Users", {}, await admin.token())).rejects.toMatchObject(denied);
  await expect(contextOfSecret(hub, scimToken)).rejects.toMatchObject(denied);
  await admin.does(revokeScimToken, (await admin.does(listScimTokens)).items[0].id);
  await expect(scim("GET", "/Users")).rejects.toMatchObject(denied);
});

test("a person is created once, kept without a password, and signs in to that account", async () => {
  const { scim, arrive, admin } = await aCompany();
  const user = await scim("POST", "/Users", fromOkta);
  expect(user).toMatchObject({
    userName: fromOkta.userName,
    name: fromOkta.name,
    emails: fromOkta.emails,
    active: true,
  });
  expect(JSON.stringify(user)).not.toContain("never stored");
  expect(await scim("GET", `/Users/${user.id}`)).toEqual(user);
  expect(await arrive("new")).toMatchObject({ id: user.id, name: "New Colleague" });

  await refusedAs(
    scim("POST", "/Users", { ...fromOkta, userName: "NEW@example.com", emails: [] }),
    "uniqueness",
  );
  await refusedAs(scim("POST", "/Users", { userName: "no-address" }), "invalidValue");
  expect((await admin.does(listIntegrations)).items).toMatchObject([
    { ok: false, cause: expect.stringContaining("POST /Users: no-address needs an email address") },
    { name: "Sign-in with OpenID Connect", ok: true },
  ]);
});

test("filters and pages find people, also those who joined by themselves", async () => {
  const { scim, reader } = await aCompany();
  const { id } = await scim("POST", "/Users", { ...fromOkta, userName: 'CORP\\o"brien é' });
  const found = async (filter) =>
    (await scim("GET", `/Users?${new URLSearchParams({ filter })}`)).Resources.map((user) => user.id);
  for (const filter of [
    'userName eq "corp\\\\o\\"brien \\u00e9"',
    'externalId EQ "00u1" and active eq True',
    'emails[type eq "work"].value eq "New@example.com"',
    'emails[value sw "new@"]',
    `urn:ietf:params:scim:schemas:core:2.0:User:id eq "${id}"`,
    'not (userName ew "example.com")',
    "externalId eq 00u1",
    `(id eq ${id}) and active eq true`,
    "emails[type eq work].value eq new@example.com",
  ]) {
    expect(await found(filter), filter).toEqual([id]);
  }
  expect(await found(`userName eq "${reader.email}"`)).toEqual([reader.id]);
  for (const filter of [
    'externalId eq "00U1"',
    'userName co "%"',
    'id eq "1"',
    'userName eq "a eq b"',
    "userName eq true.name@example.com",
    `id eq ${id} and manager eq ${reader.id}`,
    `urn:ietf:params:scim:schemas:extension:enterprise:2.0:User:manager.value eq "${id}"`,
  ])
    expect(await found(filter)).toEqual([]);
  for (const filter of ["userName eq", 'title eq "x"', 'userName eq "\\u0000"'])
    await refusedAs(found(filter), "invalidFilter");

  expect(await scim("GET", "/Users?startIndex=7&count=5")).toMatchObject({
    totalResults: 7,
    itemsPerPage: 1,
    Resources: [{ id }],
  });
  expect(await scim("GET", "/Users?startIndex=0&count=-1")).toMatchObject({
    totalResults: 7,
    startIndex: 1,
    Resources: [],
  });
});

test.each([
  ["Okta's PATCH", "PATCH", patch({ op: "replace", value: { active: false } })],
  ["Okta's PUT", "PUT", { userName: "acme-reader@example.com", active: false }],
  ["Entra's PATCH", "PATCH", patch({ op: "Replace", path: "active", value: "False" })],
  ["Entra's newer PATCH", "PATCH", patch({ op: "replace", path: "active", value: false })],
  ["a PATCH in other cases", "PATCH", { operations: [{ op: "Add", path: "Active", value: "false" }] }],
  ["a PUT whose new address is taken", "PUT", { userName: "admin@example.com", active: false }],
  ["DELETE", "DELETE", {}],
])("%s ends access, and the log says who did", async (_, method, body) => {
  const { scim, reader, admin, hub } = await aCompany();
  const token = await reader.token();
  await scim(method, `/Users/${reader.id}`, body);
  expect((await reader.ctx()).actor).toBeNull();
  await expect(contextOfSecret(hub, token)).rejects.toMatchObject({ code: "invalid_credentials" });
  expect((await admin.does(listAuditEvents, { action: "person" })).items).toMatchObject([
    { actor: null, credential: expect.stringMatching(/^scim:/), subject: reader.email },
  ]);
});

test("Entra's changes to parts of a person are kept, and a repeat adds no event", async () => {
  const { scim, admin, auditActions } = await aCompany();
  const { id } = await scim("POST", "/Users", {
    userName: "new@example.com",
    displayName: null,
    [ENTERPRISE]: {},
  });
  const change = patch(
    { op: "Add", path: 'emails[type eq "work"].value', value: "moved@example.com" },
    { op: "Replace", path: "name.familyName", value: "Moved" },
    { op: "replace", value: { "name.givenName": "Just", [`${ENTERPRISE}:department`]: "Tools" } },
    { op: "Add", path: `${ENTERPRISE}:manager`, value: admin.id },
    { op: "Remove", path: 'phoneNumbers[type eq "mobile"].value' },
  );
  expect(await scim("PATCH", `/Users/${id}`, change)).toMatchObject({
    emails: [{ type: "work", value: "moved@example.com" }],
    name: { givenName: "Just", familyName: "Moved" },
  });
  expect(await admin.does(getPerson, id)).toMatchObject({ name: "Just Moved", email: "moved@example.com" });
  const events = await auditActions();
  await scim("PATCH", `/Users/${id}`, change);
  expect(await auditActions()).toEqual(events);

  const takeAddress = patch({ op: "replace", path: "emails.value", value: admin.email });
  await refusedAs(scim("PATCH", `/Users/${id}`, takeAddress), "uniqueness");
  await refusedAs(scim("PATCH", `/Users/${id}`, patch({ op: "add", path: "a b", value: 1 })), "invalidPath");
});

test("a provider ends even the last owner's and the last admin's access", async () => {
  const { scim, admin, owner } = await aCompany();
  const deactivate = ({ id }) =>
    scim("PATCH", `/Users/${id}`, patch({ op: "replace", value: { active: false } }));
  await deactivate(owner);
  expect(await admin.does(listTeamsWithoutOwner)).toEqual(["acme"]);
  await deactivate(admin);
  expect((await admin.ctx()).actor).toBeNull();
});

test("a provider undoes its own suspension or deletion, never an admin's", async () => {
  const { scim, admin, reader, publisher, roleOf } = await aCompany();
  const setActive = async ({ id, email }, active) =>
    (await scim("PUT", `/Users/${id}`, { userName: email, active })).active;
  expect([await setActive(reader, false), await setActive(reader, true)]).toEqual([false, true]);
  expect(await roleOf(reader)).toBe("reader");
  await admin.does(suspendPerson, publisher.id);
  expect([await setActive(publisher, false), await setActive(publisher, true)]).toEqual([false, false]);

  await scim("DELETE", `/Users/${reader.id}`);
  await expect(scim("GET", `/Users/${reader.id}`)).rejects.toMatchObject({ code: "not_found" });
  expect(await scim("POST", "/Users", { userName: reader.email })).toMatchObject({
    id: reader.id,
    active: true,
  });
  expect(await roleOf(reader)).toBeUndefined();
});

test("the hub describes itself", async () => {
  const { scim } = await aCompany();
  expect(await scim("GET", "/ServiceProviderConfig")).toMatchObject({
    patch: { supported: true },
    bulk: { supported: false },
  });
  for (const { endpoint, schema } of (await scim("GET", "/ResourceTypes")).Resources) {
    expect(await scim("GET", endpoint)).toHaveProperty("totalResults");
    expect(await scim("GET", `/Schemas/${schema}`)).toMatchObject({
      id: schema,
      attributes: expect.any(Array),
    });
  }
  expect((await scim("GET", "/Schemas")).totalResults).toBe(2);
  await expect(scim("POST", "/Bulk")).rejects.toMatchObject({ code: "not_found" });
});

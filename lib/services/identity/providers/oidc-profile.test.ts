import { expect, test } from "vitest";
import { oidcProfile } from "./oidc-profile";

const email = "person@example.com";
const read = (idToken, userinfo = {}, provider = {}) =>
  oidcProfile({ groupsClaim: "groups", trustEmail: false, ...provider }, { sub: "1", ...idToken }, userinfo);

test.each([
  ["the flag is true", true, { email, email_verified: true }, {}],
  ["the flag is a string", true, {}, { email, email_verified: "true" }],
  ["Entra vouches for the domain", true, { email, xms_edov: true }, {}],
  ["there is no flag", false, { email }, {}],
  ["the flag is the string false", false, { email, email_verified: "false" }, {}],
  ["the flag belongs to another source", false, { email }, { email_verified: true }],
  ["the sources disagree", false, { email, email_verified: true }, { email, email_verified: false }],
])("where %s, an address counts: %s", (_, counts, idToken, userinfo) => {
  expect(read(idToken, userinfo).emails).toEqual(counts ? [email] : []);
});

test("trusting a provider covers a missing flag, never a false one", () => {
  expect(read({ email }, {}, { trustEmail: true }).emails).toEqual([email]);
  expect(read({ email, email_verified: false }, { email }, { trustEmail: true }).emails).toEqual([]);
});

test.each([
  ["groups", { groups: "one" }],
  ["groups", { groups: ["one", 2, null] }],
  ["realm_access.roles", { realm_access: { roles: ["one"] } }],
  ["https://example.com/groups", { "https://example.com/groups": ["one"] }],
])("the claim %s is read from %j", (groupsClaim, claims) => {
  expect(read(claims, {}, { groupsClaim }).groups).toEqual(["one"]);
  expect(read({}, claims, { groupsClaim }).groups).toEqual(["one"]);
});

import { expect, test } from "vitest";
import { oidcProfile } from "./oidc-profile";

const email = "person@example.com";
const read = (idToken, userinfo = {}, provider = {}) =>
  oidcProfile(
    {
      issuer: "https://login.example.com",
      allowedDomains: [],
      emailClaims: ["email"],
      groupsClaim: "groups",
      trustEmail: false,
      ...provider,
    },
    { sub: "1", ...idToken },
    userinfo,
  );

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

test("trusting a provider always covers the false flag that authentik sends", () => {
  const claims = { email, email_verified: false };
  expect(read(claims, claims, { trustEmail: "always" }).emails).toEqual([email]);
});

test("another claim gives the address only where the provider is trusted", () => {
  const claims = { preferred_username: email, xms_edov: true };
  const emailClaims = ["email", "preferred_username"];
  expect(read(claims, {}, { trustEmail: true }).unusableEmail).toEqual({ code: "email_missing" });
  expect(read(claims, {}, { emailClaims }).unusableEmail.code).toBe("email_unverified");
  expect(read(claims, {}, { emailClaims, trustEmail: true }).emails).toEqual([email]);
});

test.each([
  [true, { email, hd: "Example.com" }, ["example.com"]],
  [true, { email, hd: "example.com" }, []],
  [true, { email: "person@gmail.com" }, []],
  [false, { email }, ["example.com"]],
  [false, { email }, ["*"]],
  [false, { email }, []],
  [false, { email, hd: "example.org" }, ["example.com"]],
])("Google vouches (%s) for %j where %j are allowed", (counts, claims, allowedDomains) => {
  const google = { issuer: "https://accounts.google.com", allowedDomains, trustEmail: "always" };
  const profile = read({ ...claims, email_verified: true }, {}, google);
  expect(profile.emails).toEqual(counts ? [claims.email] : []);
  expect(profile.unusableEmail?.code).toBe(counts ? undefined : "account_not_managed");
});

test.each([
  [true, { _claim_names: { groups: "src1" } }, "groups"],
  [true, { hasgroups: true }, "groups"],
  [false, { _claim_names: { groups: "src1" } }, "roles"],
  [false, {}, "groups"],
])("groups are left out (%s) of %j, for the claim %s", (leftOut, claims, groupsClaim) => {
  expect(read(claims, {}, { groupsClaim }).groupsLeftOut).toBe(leftOut);
});

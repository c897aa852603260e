import { expect, test } from "vitest";
import { RULES, ruleOn, teamsWithRole } from "./permissions";

const session = { kind: "session", id: "s" };
const token = (scopes, teamId = null) => ({ kind: "token", id: "t", scopes, teamId });
const account = (roles, credential = session, isAdmin = false) => ({ id: "me", roles, credential, isAdmin });
const acme = { teamId: "acme" };

test("a token needs both its owner's role and the scope", () => {
  expect(ruleOn(account({ acme: "reviewer" }, token(["publish"])), "version.review", acme)).toBe(
    "needs_scope",
  );
  expect(ruleOn(account({ acme: "publisher" }, token(["review"])), "version.review", acme)).toBe(
    "needs_role",
  );
  expect(ruleOn(account({ acme: "reviewer" }, token(["review"])), "version.review", acme)).toBe("allowed");
});

test("a token limited to one team has no standing elsewhere, even an admin's", () => {
  const actor = account({ other: "owner" }, token(["publish", "admin"], "acme"), true);
  expect(ruleOn(actor, "package.publish", acme)).toBe("allowed");
  expect(ruleOn(actor, "package.read", { teamId: "other" })).toBe("hidden");
  expect(ruleOn(actor, "hub.manage")).toBe("needs_role");
  expect(teamsWithRole(actor, "reader")).toEqual(["acme"]);
});

test("a token limited to one team reads what another shares, but makes no key to it", () => {
  const actor = account({ acme: "owner", other: "owner" }, token(["manage"], "acme"));
  const shared = { teamId: "other", visibility: "hub" };
  expect(ruleOn(actor, "collection.read", shared)).toBe("allowed");
  expect(ruleOn(actor, "key.create", shared)).toBe("other_team");
  expect(ruleOn(actor, "key.create", acme)).toBe("allowed");
});

test("a pull key reads its one collection and does nothing else, even an admin's", () => {
  const actor = account({}, { kind: "key", id: "k", collectionId: "all" }, true);
  const resources = [{}, acme, { ...acme, collectionId: "pilot" }, { ...acme, collectionId: "all" }];
  const allowed = Object.keys(RULES).flatMap((action) =>
    resources
      .filter((resource) => ruleOn(actor, action, resource) === "allowed")
      .map((resource) => [action, resource]),
  );
  expect(allowed).toEqual([["collection.read", { ...acme, collectionId: "all" }]]);
});

test("a pull key stops working when its owner leaves the team", () => {
  const actor = account({}, { kind: "key", id: "k", collectionId: "all" });
  expect(ruleOn(actor, "collection.read", { ...acme, collectionId: "all" })).toBe("hidden");
});

test.each([
  ["team", "hidden", "hidden"],
  ["hub", "allowed", "hidden"],
  ["public", "allowed", "allowed"],
])("with visibility %s, an outsider is %s and an anonymous caller %s", (visibility, outsider, anonymous) => {
  expect(ruleOn(account({}), "package.read", { ...acme, visibility })).toBe(outsider);
  expect(ruleOn(null, "package.read", { ...acme, visibility })).toBe(anonymous);
});

test("an unapproved version of a public package is hidden from readers, but not from its author", () => {
  const version = { ...acme, visibility: "public", hiddenBelow: "publisher" };
  expect(ruleOn(null, "version.read", version)).toBe("hidden");
  expect(ruleOn(account({ acme: "reader" }), "version.read", version)).toBe("hidden");
  expect(ruleOn(account({ acme: "publisher" }), "version.inspect", version)).toBe("needs_role");
  expect(ruleOn(account({ acme: "reader" }), "version.inspect", { ...version, authorIds: ["me"] })).toBe(
    "allowed",
  );
  expect(ruleOn(account({}), "version.inspect", { ...version, authorIds: ["me"] })).toBe("hidden");
});

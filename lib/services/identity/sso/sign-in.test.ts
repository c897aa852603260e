import { expect, test } from "vitest";
import { listAuditEvents } from "@/lib/services/operations/audit/list";
import { listIntegrations } from "@/lib/services/platform/outbound/health";
import { aCompany } from "@/test/identity";
import { contextOfSecret } from "@/test/people";
import { refusedAs } from "@/test/refusals";
import { createResetLink } from "../accounts/password-reset";
import { signInWithPassword } from "../accounts/sessions";
import { changeUser } from "../accounts/users";
import { claimLogin, decideLogin, startLogin } from "../logins/device";
import { getPerson } from "../people/list";
import { suspendPerson } from "../people/state";
import { passwordsAreOn, switchPasswords } from "../providers/passwords-switch";
import { acceptInvitation, createInvitation } from "../teams/invitations";
import { changeRole, removeMember } from "../teams/members";
import { createMapping, listMappings, removeMapping } from "./mappings";
import { disconnectProviders } from "./sign-in";

const DOMAINS = { SKILLCRIB_OIDC_ALLOWED_DOMAINS: "Example.com, @example.org" };
const password = "a password for tests";
const mapping = (group, role, team = "acme") => ({ source: "oidc", group, role, team });

async function invitationBy(inviter, terms = {}) {
  return (await inviter.does(createInvitation, "acme", terms)).url.split("/").at(-1);
}

test("without allowed domains, only people whom the hub expects get an account", async () => {
  const { arrive, admin, owner, roleOf } = await aCompany();
  await refusedAs(arrive("stranger", { groups: ["staff"] }), "not_invited");

  await admin.does(createMapping, mapping("Staff", "reader"));
  await refusedAs(arrive("stranger", { via: "github", groups: ["staff"] }), "not_invited");
  expect(await roleOf(await arrive("colleague", { groups: ["STAFF", "odd\0group"] }))).toBe("reader");

  const invitation = await invitationBy(owner, { role: "reviewer", email: "guest@example.org" });
  await refusedAs(arrive("stranger", { invitation }), "wrong_email");
  const guest = await arrive("guest", { invitation, emails: ["home@example.net", "guest@example.org"] });
  expect(guest).toMatchObject({ email: "guest@example.org", joined: "acme" });
  expect(await roleOf(guest)).toBe("reviewer");
  await refusedAs(arrive("stranger", { invitation }), "link_invalid");
});

test("allowed domains admit their people and nobody else, at every sign-in", async () => {
  const { arrive, owner } = await aCompany(DOMAINS);
  const person = await arrive("new", { emails: ["home@example.net", "New@EXAMPLE.org"] });
  expect(person.email).toBe("new@example.org");
  for (const email of ["new@badexample.com", "new@example.com.example.net", "new@eu.example.com"]) {
    await refusedAs(arrive("new", { emails: [email] }), "domain_not_allowed");
  }
  const invitation = await invitationBy(owner);
  await refusedAs(arrive("guest", { invitation, emails: ["guest@example.net"] }), "domain_not_allowed");
});

test("an unverified address joins nothing, and an address given to a newcomer does not either", async () => {
  const { arrive, admin } = await aCompany();
  await refusedAs(arrive("admin", { emails: [] }), "email_unverified");
  expect((await arrive("admin")).id).toBe(admin.id);
  expect((await arrive("admin", { emails: ["renamed@example.com"] })).id).toBe(admin.id);
  expect((await arrive("admin", { via: "github" })).id).toBe(admin.id);

  const newcomer = { emails: [admin.email] };
  await refusedAs(arrive("newcomer", newcomer), "identity_conflict");
  await admin.does(disconnectProviders, admin.id);
  expect((await arrive("newcomer", newcomer)).id).toBe(admin.id);
});

test("whoever only typed an address loses the account to its owner", async () => {
  const { arrive, anonymous, owner, reader, hub } = await aCompany();
  const typed = { name: "Typist", email: "director@example.com", password };
  await acceptInvitation(anonymous, await invitationBy(owner, { email: typed.email }), typed);
  await arrive("director");
  await refusedAs(signInWithPassword(anonymous, typed), "wrong_password");

  const token = await reader.token();
  await arrive("acme-reader");
  await refusedAs(contextOfSecret(hub, token), "invalid_credentials");
  expect((await reader.ctx()).actor).toBeNull();
});

test("a login that the typist approved beforehand gives no token once the owner has the account", async () => {
  const { arrive, anonymous, reader } = await aCompany();
  const { code, secret } = await startLogin(anonymous, { name: "Laptop" });
  await reader.does(decideLogin, { code, decision: "approved" });
  await arrive("acme-reader");
  await refusedAs(claimLogin(anonymous, { secret }), "login_expired");
});

test("credentials stay when the person was signed in, or an admin vouched for the address", async () => {
  const { arrive, anonymous, admin, reader, publisher, hub } = await aCompany();
  const tokens = [await reader.token(), await publisher.token()];
  await arrive("acme-reader", { signedInAs: reader.id });
  await admin.does(changeUser, publisher.id, { emailVerified: true });
  await arrive("acme-publisher");
  for (const token of tokens) expect((await contextOfSecret(hub, token)).actor).not.toBeNull();

  const typed = { name: "Director", email: "director@example.com", password };
  await acceptInvitation(anonymous, await invitationBy(admin, { email: typed.email }), typed);
  await arrive("director");
  await expect(signInWithPassword(anonymous, typed)).resolves.toHaveProperty("sessionId");
});

test("a suspended person gets in through no provider", async () => {
  const { arrive, admin } = await aCompany(DOMAINS);
  await admin.does(suspendPerson, (await arrive("leaver")).id);
  await refusedAs(arrive("leaver"), "account_disabled");
  await refusedAs(arrive("leaver", { via: "github" }), "account_disabled");
});

test("roles follow groups at each sign-in, and what was given by hand stays", async () => {
  const { arrive, admin, owner, publisher, roleOf } = await aCompany(DOMAINS);
  await admin.does(createMapping, mapping("staff", "reader"));
  await admin.does(createMapping, mapping("leads", "reviewer"));
  const steps = [
    [["staff"], "reader", "publisher"],
    [["staff", "leads"], "reviewer", "reviewer"],
    [["staff"], "reader", "publisher"],
    [[], undefined, "publisher"],
  ];
  for (const [groups, mappedOnly, alsoByHand] of steps) {
    expect(await roleOf(await arrive("new", { groups }))).toBe(mappedOnly);
    await arrive("acme-publisher", { groups });
    expect(await roleOf(publisher)).toBe(alsoByHand);
  }
  const { items } = await owner.does(listAuditEvents, { subject: "new@example.com" });
  expect(items.map(({ details }) => details.to).reverse()).toEqual(["reader", "reviewer", "reader", null]);
});

test("an owner can raise a mapped role, but not lower or remove it", async () => {
  const { arrive, admin, owner, roleOf } = await aCompany(DOMAINS);
  await admin.does(createMapping, mapping("staff", "publisher"));
  const { id } = await arrive("new", { groups: ["staff"] });
  await refusedAs(owner.does(changeRole, "acme", id, { role: "reader" }), "role_from_group");
  await refusedAs(owner.does(removeMember, "acme", id), "role_from_group");
  await owner.does(changeRole, "acme", id, { role: "reviewer" });
  expect(await roleOf(await arrive("new"))).toBe("reviewer");
});

test("editing a mapping takes effect at once, unless that takes the last admin", async () => {
  const { arrive, admin, roleOf } = await aCompany(DOMAINS);
  const person = await arrive("new", { groups: ["staff"] });
  await admin.does(createMapping, mapping("staff", "reviewer"));
  const { id } = await admin.does(createMapping, mapping("staff", "reader"));
  expect(await roleOf(person)).toBe("reader");
  expect((await admin.does(listMappings)).items).toMatchObject([{ id, role: "reader", people: 1 }]);
  await admin.does(removeMapping, id);
  expect(await roleOf(person)).toBeUndefined();

  await refusedAs(admin.does(createMapping, mapping("staff", "admin")), "invalid_input");
  const admins = await admin.does(createMapping, mapping("staff", "admin", null));
  await refusedAs(admin.does(changeUser, person.id, { isAdmin: false }), "role_from_group");
  await person.does(changeUser, admin.id, { isAdmin: false });
  await refusedAs(person.does(removeMapping, admins.id), "last_admin");
  expect((await arrive("new", { groups: [] })).isAdmin).toBe(false);
});

test("passwords go off only for an admin who can get back in, and come back with no provider", async () => {
  const { arrive, admin, anonymous, owner, hub } = await aCompany();
  const invitation = await invitationBy(owner);
  await refusedAs(admin.does(switchPasswords, { allowPasswords: false }), "would_lock_out");
  const signedOn = await arrive("admin");
  await signedOn.does(switchPasswords, { allowPasswords: false });

  expect((await owner.ctx()).actor).toBeNull();
  expect((await signedOn.does(getPerson, admin.id)).credentials.signIns).toBe(1);
  const typed = { name: "New", email: "new@example.com", password };
  await refusedAs(signInWithPassword(anonymous, typed), "passwords_off");
  await refusedAs(acceptInvitation(anonymous, invitation, typed), "passwords_off");
  await refusedAs(signedOn.does(createResetLink, owner.id), "passwords_off");
  expect((await arrive("new", { invitation })).joined).toBe("acme");

  hub.config.providers = [];
  expect(await passwordsAreOn(hub)).toBe(true);
});

const failuresSeenBy = async (admin) =>
  (await admin.does(listIntegrations)).items.filter(({ ok }) => !ok).map(({ cause }) => cause);

test("admins are told who could not sign in, and what would let them in", async () => {
  const { arrive, admin } = await aCompany(DOMAINS);
  for (const [because, advice] of [
    ["email_missing", "SKILLCRIB_OIDC_EMAIL_CLAIMS"],
    ["email_unverified", "SKILLCRIB_OIDC_TRUST_EMAIL"],
    ["account_not_managed", "the hd claim"],
  ]) {
    await refusedAs(arrive("newcomer", { emails: [], unusableEmail: { code: because } }), because);
    expect(await failuresSeenBy(admin)).toEqual([expect.stringMatching(`^newcomer could not .*${advice}`)]);
  }
  await refusedAs(arrive("newcomer", { emails: ["a@example.net"] }), "domain_not_allowed");
  expect(await failuresSeenBy(admin)).toEqual([
    expect.stringMatching(/^a@example.net .*OIDC_ALLOWED_DOMAINS/),
  ]);
  await arrive("newcomer");
  expect(await failuresSeenBy(admin)).toEqual([]);
});

test("groups that the provider leaves out cost no role, and admins are told until they arrive", async () => {
  const { arrive, admin, roleOf } = await aCompany(DOMAINS);
  await admin.does(createMapping, mapping("leads", "reviewer"));
  await arrive("lead", { groups: ["leads"] });
  expect(await roleOf(await arrive("lead", { groupsLeftOut: true }))).toBe("reviewer");
  await arrive("colleague");
  expect(await failuresSeenBy(admin)).toEqual([expect.stringContaining("groups of lead@example.com")]);

  expect(await roleOf(await arrive("lead", { groups: [] }))).toBeUndefined();
  expect(await failuresSeenBy(admin)).toEqual([]);
});

test("connecting under another address is refused, and makes no account", async () => {
  const { arrive, reader, publisher, sql } = await aCompany(DOMAINS);
  const before = await sql`select id from users`;
  for (const email of ["other@example.com", publisher.email])
    await refusedAs(
      arrive("other", { emails: [email], signedInAs: reader.id, isConnecting: true }),
      "other_address",
    );
  expect([(await sql`select id from users`).length, (await sql`select from identities`).length]).toEqual([
    before.length,
    0,
  ]);
});

test("a first sign-on that ends credentials says so, also by mail", async () => {
  const { arrive, hub, reader, sql } = await aCompany(DOMAINS);
  hub.config.mail = {};
  await reader.token();
  expect(await arrive("first", { emails: [reader.email] })).toMatchObject({ claimed: true });
  expect([...(await sql`select payload from jobs where kind = 'mail'`)]).toMatchObject([
    { payload: { to: reader.email, text: expect.stringContaining("pull keys") } },
  ]);
});

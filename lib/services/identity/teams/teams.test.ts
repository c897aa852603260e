import { expect, test } from "vitest";
import { listAuditEvents } from "@/lib/services/operations/audit/list";
import { aTeam } from "@/test/hub";
import { acceptInvitation, createInvitation, describeInvitation, withdrawInvitation } from "./invitations";
import { changeRole, listMembers, removeMember } from "./members";
import { createTeam, getTeam } from "./teams";

const newcomer = { name: "Newcomer", email: "new@example.com", password: "long enough" };

async function invite(owner, input = {}) {
  const { id, url } = await owner.does(createInvitation, "acme", input);
  return { id, secret: url.split("/").at(-1) };
}

test.each([
  ["acme", "team_exists"],
  ["new", "name_reserved"],
  ["Acme Corp", "invalid_input"],
  ["a--b", "invalid_input"],
  ["a".repeat(40), "invalid_input"],
])("a team named %j is refused", async (slug, code) => {
  const { outsider } = await aTeam();
  await expect(outsider.does(createTeam, { slug })).rejects.toMatchObject({
    code,
    details: { field: "slug" },
  });
});

test("a hidden team, a missing one and an impossible name get the same answer", async () => {
  const { outsider } = await aTeam();
  const [hidden, ...others] = await Promise.all(
    ["acme", "nope", "a\0b"].map((slug) => outsider.does(getTeam, slug).catch((error) => error)),
  );
  expect(hidden.code).toBe("not_found");
  expect(others).toEqual([hidden, hidden]);
});

test("an invitation makes one account with its role, even when two race for it", async () => {
  const { owner, anonymous } = await aTeam();
  const { secret } = await invite(owner, { role: "reviewer" });
  const outcomes = await Promise.allSettled(
    ["a", "b"].map((name) =>
      acceptInvitation(anonymous, secret, { ...newcomer, email: `${name}@example.com` }),
    ),
  );
  expect(outcomes.flatMap((outcome) => outcome.reason?.code ?? [])).toEqual(["link_invalid"]);
  const { items } = await owner.does(listMembers, "acme");
  expect(items.filter((member) => member.name === "Newcomer")).toMatchObject([{ role: "reviewer" }]);
});

test("a refused attempt does not use an invitation up", async () => {
  const { owner, reader, outsider, anonymous } = await aTeam();
  const { secret } = await invite(owner);
  await expect(acceptInvitation(anonymous, secret, { ...newcomer, password: "short" })).rejects.toMatchObject(
    { details: { field: "password" } },
  );
  await expect(
    acceptInvitation(anonymous, secret, { ...newcomer, email: outsider.email }),
  ).rejects.toMatchObject({ code: "email_taken" });
  await expect(reader.does(acceptInvitation, secret)).rejects.toMatchObject({ code: "already_member" });
  await outsider.does(acceptInvitation, secret);
  expect(await outsider.does(getTeam, "acme")).toMatchObject({ role: "publisher" });
});

test("an invitation for one address is for nobody else", async () => {
  const { owner, outsider } = await aTeam();
  const { secret } = await invite(owner, { email: newcomer.email });
  await expect(outsider.does(acceptInvitation, secret)).rejects.toMatchObject({ code: "wrong_email" });
});

test("an invitation ends when it is withdrawn, expires, or its maker stops being an owner", async () => {
  const { owner, reviewer, anonymous, sql } = await aTeam();
  const works = ({ secret }) =>
    describeInvitation(anonymous, secret).then(
      () => true,
      () => false,
    );
  const [withdrawn, expired, orphaned] = await Promise.all([1, 2, 3].map(() => invite(owner)));
  await owner.does(withdrawInvitation, "acme", withdrawn.id);
  await sql`update invitations set expires_at = now() where id = ${expired.id}`;
  expect(await Promise.all([withdrawn, expired, orphaned].map(works))).toEqual([false, false, true]);

  await owner.does(changeRole, "acme", reviewer.id, { role: "owner" });
  await reviewer.does(removeMember, "acme", owner.id);
  expect(await works(orphaned)).toBe(false);
});

test("a team keeps an owner, even when two leave at once", async () => {
  const { owner, reviewer } = await aTeam();
  await expect(owner.does(changeRole, "acme", owner.id, { role: "reader" })).rejects.toMatchObject({
    code: "last_owner",
  });
  await owner.does(changeRole, "acme", reviewer.id, { role: "owner" });
  const outcomes = await Promise.allSettled(
    [owner, reviewer].map((each) => each.does(removeMember, "acme", each.id)),
  );
  expect(outcomes.flatMap((outcome) => outcome.reason?.code ?? [])).toEqual(["last_owner"]);
});

test("an owner reads their own team's events and no other's", async () => {
  const { owner, outsider, admin } = await aTeam();
  await outsider.does(createTeam, { slug: "other" });
  const subjects = async (person, query = {}) =>
    (await person.does(listAuditEvents, query)).items.map((event) => event.subject);
  expect(await subjects(owner)).toEqual(["acme"]);
  expect(await subjects(admin)).toEqual(["other", "acme"]);
  const { nextCursor } = await admin.does(listAuditEvents, { limit: 1 });
  expect(await subjects(admin, { cursor: nextCursor })).toEqual(["acme"]);
});

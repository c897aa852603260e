import { expect, test } from "vitest";
import { can } from "@/lib/core/access/permissions";
import { ownContext } from "@/lib/services/platform/context";
import { aTeam } from "@/test/hub";
import { contextOfSecret } from "@/test/people";
import { refusedAs } from "@/test/refusals";
import { createResetLink, reinstateWithWayIn, resetPassword } from "../accounts/password-reset";
import { signInWithPassword } from "../accounts/sessions";
import { changeProfile, changeUser } from "../accounts/users";
import { accountOfSession } from "../credentials/authenticate";
import { createToken } from "../credentials/tokens";
import { createInvitation, listInvitations } from "../teams/invitations";
import { changeRole, listMembers } from "../teams/members";
import { createServiceAccount, createServiceToken } from "../teams/service-accounts";
import { offboardPerson, suspendPerson } from "./state";

const password = "a long password";

async function withPassword() {
  const world = await aTeam();
  const anonymous = { ...ownContext(world.hub), actor: null };
  const useLink = (url) => resetPassword(anonymous, url.split("/").at(-1), { password });
  await useLink((await world.admin.does(createResetLink, world.reader.id)).url);
  return {
    ...world,
    useLink,
    signIn: (email, typed = password) => signInWithPassword(anonymous, { email, password: typed }),
  };
}

test("a suspended person is told so, and one who is reinstated after offboarding gets a way in", async () => {
  const { admin, reader, signIn, useLink } = await withPassword();
  await admin.does(suspendPerson, reader.id);
  await refusedAs(signIn(reader.email), "account_disabled");
  await refusedAs(signIn(reader.email, "a guess"), "wrong_password");
  await admin.does(offboardPerson, reader.id);
  await useLink((await admin.does(reinstateWithWayIn, reader.id)).resetUrl);
  expect(await signIn(reader.email)).toHaveProperty("sessionId");
});

test("a name and an address are corrected by the person, with their password, or by an admin", async () => {
  const { hub, admin, owner, reader, signIn } = await withPassword();
  const actor = await accountOfSession(hub, (await signIn(reader.email)).sessionId);
  const change = (body) => changeProfile({ ...ownContext(hub), actor }, body);
  expect(await change({ name: "Reader" })).toMatchObject({ name: "Reader", email: reader.email });
  await refusedAs(change({ email: "new@example.com" }), "wrong_password");
  await refusedAs(change({ email: owner.email, currentPassword: password }), "email_taken");
  await change({ email: "new@example.com", currentPassword: password });
  await admin.does(changeUser, reader.id, { email: "newer@example.com" });
  expect(await signIn("newer@example.com")).toHaveProperty("sessionId");
});

test("a demoted owner's invitations are marked, and their service tokens counted", async () => {
  const { owner, reviewer } = await aTeam();
  await owner.does(createInvitation, "acme", {});
  const { id } = await owner.does(createServiceAccount, "acme", { name: "ci" });
  await owner.does(createServiceToken, { team: "acme", id }, { name: "ci" });
  await owner.does(changeRole, "acme", reviewer.id, { role: "owner" });
  await reviewer.does(changeRole, "acme", owner.id, { role: "reader" });
  expect((await reviewer.does(listInvitations, "acme")).items).toMatchObject([{ works: false }]);
  const made = (await reviewer.does(listMembers, "acme")).items.filter(
    ({ serviceTokensMade }) => serviceTokensMade > 0,
  );
  expect(made).toMatchObject([{ id: owner.id, serviceTokensMade: 1 }]);
});

test("a service account's tokens rise with its role, and an admin's token for one team is refused", async () => {
  const { hub, owner, admin } = await aTeam();
  const { id } = await owner.does(createServiceAccount, "acme", { name: "ci", role: "reader" });
  const { token } = await owner.does(createServiceToken, { team: "acme", id }, { name: "ci" });
  await owner.does(changeRole, "acme", id, { role: "publisher" });
  const { actor } = await contextOfSecret(hub, token);
  expect(can(actor, "package.publish", { teamId: actor.credential.teamId })).toBe(true);
  await refusedAs(admin.does(createToken, { name: "odd", scopes: ["admin"], team: "acme" }), "invalid_input");
});

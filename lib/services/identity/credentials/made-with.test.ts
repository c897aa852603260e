import { expect, test } from "vitest";
import { createKey } from "@/lib/services/distribution/keys/create";
import { rotateKey } from "@/lib/services/distribution/keys/rotate";
import { ALL } from "@/test/delivery";
import { aTeam } from "@/test/hub";
import { contextOfSecret } from "@/test/people";
import { createResetLink, describeResetLink } from "../accounts/password-reset";
import { endLogin } from "../logins/end";
import { createScimToken, providerContext } from "../scim/tokens";
import { createInvitation, describeInvitation } from "../teams/invitations";
import { createServiceAccount, createServiceToken } from "../teams/service-accounts";
import { createToken, listTokens, revokeToken } from "./tokens";

const scopes = ["publish", "manage", "admin"];
const secretOf = ({ url }) => url.split("/").at(-1);

/** An admin's token, a second made with it, and one of every other credential made with the second. */
async function aFamily() {
  const world = await aTeam();
  const { hub, admin, reader, anonymous } = world;
  const first = await admin.does(createToken, { name: "first", scopes });
  const second = await createToken(await contextOfSecret(hub, first.token), { name: "second", scopes });
  const ctx = await contextOfSecret(hub, second.token);
  const unrelated = await admin.does(createKey, ALL);
  const service = { team: "acme", ...(await createServiceAccount(ctx, "acme", { name: "ci" })) };
  const secrets = [
    (await createKey(ctx, ALL, { service: true })).key,
    (await rotateKey(ctx, { ...ALL, id: unrelated.id })).key,
    (await createServiceToken(ctx, service, { name: "ci" })).token,
  ];
  const scim = await createScimToken(ctx, {});
  const invitation = await createInvitation(ctx, "acme", {});
  const reset = await createResetLink(ctx, reader.id);
  async function working() {
    const uses = await Promise.allSettled([
      ...secrets.map((secret) => contextOfSecret(hub, secret)),
      providerContext(anonymous, `Bearer ${scim.token}`),
      describeInvitation(anonymous, secretOf(invitation)),
      describeResetLink(anonymous, secretOf(reset)),
    ]);
    return uses.filter(({ status }) => status === "fulfilled").length;
  }
  return { ...world, first, second, ctx, unrelated, working };
}

test.each([
  ["its owner", ({ admin, first }) => admin.does(revokeToken, first.id)],
  ["whoever holds it", ({ anonymous, first }) => endLogin(anonymous, { token: first.token })],
])("a token that is revoked by %s takes along all that was made with it", async (_, revoke) => {
  const world = await aFamily();
  const { hub, admin, second, ctx, unrelated, working } = world;
  expect((await admin.does(listTokens)).items.at(-1).made).toEqual({ tokens: 3, keys: 2, links: 2 });
  expect(await working()).toBe(6);

  await revoke(world);
  expect(await working()).toBe(0);
  await expect(contextOfSecret(hub, second.token)).rejects.toMatchObject({ code: "invalid_credentials" });
  expect((await contextOfSecret(hub, unrelated.key)).actor.id).toBe(admin.id);
  // A request that was let in just before.
  await expect(createKey(ctx, ALL)).rejects.toMatchObject({ code: "invalid_credentials" });
});

test("only a browser revokes a token alone, and what is kept still ends with an earlier one", async () => {
  const { admin, first, second, ctx, working } = await aFamily();
  await expect(revokeToken(ctx, second.id, { alone: true })).rejects.toMatchObject({
    code: "browser_needed",
  });
  await admin.does(revokeToken, second.id, { alone: true });
  expect(await working()).toBe(6);
  await admin.does(revokeToken, first.id);
  expect(await working()).toBe(0);
});

test("a token's expiry stops no harness, and it can still be revoked afterwards", async () => {
  const { admin, sql, first, working } = await aFamily();
  await sql`update api_tokens set expires_at = now() where made_by is null`;
  expect(await working()).toBe(6);
  await admin.does(revokeToken, first.id);
  expect(await working()).toBe(0);
});

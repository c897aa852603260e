import { describe, expect, test } from "vitest";
import { harnessesUsedBy } from "@/lib/services/platform/used-harnesses";
import { aHub, aTeam } from "@/test/hub";
import { contextOfSecret } from "@/test/people";
import { accountOfSecret, accountOfSession, secretIn } from "../credentials/authenticate";
import { countWrite } from "../credentials/rate-limits";
import { createToken, listTokens, revokeToken } from "../credentials/tokens";
import { completeSetup, prepareFirstAdmin } from "./first-admin";
import { changePassword, endSession, signInWithPassword } from "./sessions";
import { changeUser } from "./users";

const first = { name: "Admin", email: "admin@example.com", password: "correct horse" };

async function aSetUpHub(options) {
  const world = await aHub(options);
  await completeSetup(world.anonymous, world.setupSecret, first);
  return world;
}

describe("the first admin", () => {
  test("comes from a link that stays the same until it is used, once", async () => {
    const { hub, anonymous, setupSecret } = await aHub();
    expect(await prepareFirstAdmin(hub)).toEqual({ setupPath: `/setup/${setupSecret}` });
    await expect(completeSetup(anonymous, "guess", first)).rejects.toMatchObject({ code: "link_invalid" });

    const racing = ["a", "b"].map((name) =>
      completeSetup(anonymous, setupSecret, { ...first, email: `${name}@example.com` }),
    );
    const outcomes = await Promise.allSettled(racing);
    expect(outcomes.flatMap((outcome) => outcome.reason?.code ?? [])).toEqual(["link_invalid"]);
    expect(await prepareFirstAdmin(hub)).toEqual({});
  });

  test("may choose the harnesses in use, and a wrong one does not use the link up", async () => {
    const { hub, anonymous, setupSecret } = await aHub();
    const setUp = (harnesses) => completeSetup(anonymous, setupSecret, { ...first, harnesses });
    await expect(setUp(["emacs"])).rejects.toMatchObject({ details: { field: "harnesses" } });
    await setUp(["codex"]);
    expect(await harnessesUsedBy(hub.db)).toEqual(["codex"]);
  });

  test("comes from the bootstrap settings on an empty hub only", async () => {
    const { hub, anonymous, setupSecret } = await aHub();
    await prepareFirstAdmin(hub, { ...first, token: "t".repeat(32) });
    await prepareFirstAdmin(hub, { email: "late@example.com", password: "x", token: "u".repeat(32) });

    expect(await accountOfSecret(hub, "t".repeat(32))).toMatchObject({ email: first.email, isAdmin: true });
    await expect(accountOfSecret(hub, "u".repeat(32))).rejects.toMatchObject({ code: "invalid_credentials" });
    await expect(completeSetup(anonymous, setupSecret, first)).rejects.toMatchObject({
      code: "link_invalid",
    });
  });
});

describe("passwords", () => {
  test("an address signs in however it is typed, until the session ends", async () => {
    const { hub, anonymous } = await aSetUpHub();
    const { sessionId } = await signInWithPassword(anonymous, { ...first, email: " Admin@Example.com " });
    expect(await accountOfSession(hub, sessionId)).toMatchObject({ email: first.email });
    await endSession(hub, sessionId);
    expect(await accountOfSession(hub, sessionId)).toBeNull();
  });

  test("a wrong password and an unknown address get the same answer", async () => {
    const { anonymous } = await aSetUpHub();
    const refusal = (attempt) =>
      signInWithPassword(anonymous, { ...first, ...attempt }).catch((error) => error);
    expect(await refusal({ password: "wrong" })).toMatchObject({ code: "wrong_password" });
    expect(await refusal({ email: "nobody@example.com" })).toEqual(await refusal({ password: "wrong" }));
  });

  test("failed attempts are limited per account and address, and successes are not", async () => {
    const { anonymous, sql } = await aSetUpHub({ limits: { signInsPerMinute: 2 } });
    const attempt = (address, password) =>
      signInWithPassword({ ...anonymous, address }, { ...first, password }).then(
        () => "ok",
        (error) => error.code,
      );
    const outcomes = [];
    for (const password of [first.password, first.password, "wrong", "wrong", first.password]) {
      outcomes.push(await attempt("192.0.2.1", password));
    }
    expect(outcomes).toEqual(["ok", "ok", "wrong_password", "wrong_password", "rate_limited"]);
    expect(await attempt("192.0.2.2", first.password)).toBe("ok");
    await sql`update sign_in_attempts set expires_at = now()`;
    expect(await attempt("192.0.2.1", first.password)).toBe("ok");
  });

  test("a new password signs out the other browsers", async () => {
    const { hub, anonymous } = await aSetUpHub();
    const [here, there] = await Promise.all([1, 2].map(() => signInWithPassword(anonymous, first)));
    const ctx = { ...anonymous, actor: await accountOfSession(hub, here.sessionId) };
    const newPassword = "battery staple";
    await expect(changePassword(ctx, { currentPassword: "wrong", newPassword })).rejects.toMatchObject({
      code: "wrong_password",
    });
    await changePassword(ctx, { currentPassword: first.password, newPassword });

    expect(await accountOfSession(hub, here.sessionId)).not.toBeNull();
    expect(await accountOfSession(hub, there.sessionId)).toBeNull();
    await expect(signInWithPassword(anonymous, { ...first, password: newPassword })).resolves.toHaveProperty(
      "sessionId",
    );
  });
});

describe("tokens", () => {
  test("the secret is stored nowhere, and stops working when revoked", async () => {
    const { hub, sql, publisher } = await aTeam();
    const { id, token } = await publisher.does(createToken, { name: "CI", scopes: ["publish"] });
    const rows = await sql`select t::text from api_tokens t union all select e::text from audit_events e`;
    expect(JSON.stringify(rows)).not.toContain(token);
    expect((await accountOfSecret(hub, token)).credential.scopes).toEqual(["read", "publish"]);
    expect((await publisher.does(listTokens)).items).toMatchObject([
      { name: "CI", lastUsedAt: expect.any(Date) },
    ]);

    await publisher.does(revokeToken, id);
    await expect(accountOfSecret(hub, token)).rejects.toMatchObject({ code: "invalid_credentials" });
  });

  test("an expired token says so", async () => {
    const { hub, sql, reader } = await aTeam();
    const token = await reader.token();
    await sql`update api_tokens set expires_at = now() - interval '1 second'`;
    await expect(accountOfSecret(hub, token)).rejects.toMatchObject({ code: "token_expired" });
  });

  test("a token cannot make one that does more or lasts longer", async () => {
    const { hub, owner } = await aTeam();
    const ctx = await contextOfSecret(
      hub,
      await owner.token({ scopes: ["manage"], team: "acme", expiresInDays: 1 }),
    );
    for (const wider of [{ team: "acme", scopes: ["review"] }, {}]) {
      await expect(createToken(ctx, { name: "x", ...wider })).rejects.toMatchObject({
        code: "insufficient_scope",
      });
    }
    const child = await createToken(ctx, { name: "x", team: "acme", expiresInDays: 300 });
    expect(child.expiresAt).toEqual(ctx.actor.credential.expiresAt);
  });

  test("a token limited to one team neither sees nor revokes its owner's wider tokens", async () => {
    const { hub, owner } = await aTeam();
    const wide = await owner.does(createToken, { name: "Everywhere" });
    const ctx = await contextOfSecret(hub, await owner.token({ team: "acme" }));
    expect((await listTokens(ctx)).items).toMatchObject([{ team: "acme" }]);
    await expect(revokeToken(ctx, wide.id)).rejects.toMatchObject({ code: "not_found" });
    await expect(revokeToken(ctx, ctx.actor.credential.id)).resolves.toBeUndefined();
  });

  test("nobody revokes another's token", async () => {
    const { owner, reader } = await aTeam();
    const { id } = await reader.does(createToken, { name: "mine" });
    await expect(owner.does(revokeToken, id)).rejects.toMatchObject({ code: "not_found" });
  });

  test("writes are limited per credential", async () => {
    const { owner, reader } = await aTeam({ limits: { writesPerMinute: 1 } });
    await owner.does(countWrite);
    await expect(owner.does(countWrite)).rejects.toThrow(/limit is 1 \(SKILLCRIB_MAX_WRITES_PER_MINUTE\)/);
    await expect(reader.does(countWrite)).resolves.toBeUndefined();
  });
});

test.each([
  ["Bearer abc", "abc"],
  ["bearer  a b ", "a b"],
  [`Basic ${btoa("anyone:ab:c")}`, "ab:c"],
  [`Basic ${btoa("abc:")}`, "abc"],
  ["Digest abc", ""],
])("the header %j carries %j", (header, secret) => {
  expect(secretIn(header)).toBe(secret);
});

test("the last admin stays one", async () => {
  const { admin, owner } = await aTeam();
  await expect(admin.does(changeUser, admin.id, { isAdmin: false })).rejects.toMatchObject({
    code: "last_admin",
  });
  await admin.does(changeUser, owner.id, { isAdmin: true });
  expect(await admin.does(changeUser, admin.id, { isAdmin: false })).toMatchObject({ isAdmin: false });
});

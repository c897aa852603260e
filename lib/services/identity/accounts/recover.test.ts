import { expect, test } from "vitest";
import { aHub } from "@/test/hub";
import { accountOfSecret } from "../credentials/authenticate";
import { recoverAdmin } from "./recover";

test.each([
  [false, "unauthenticated"],
  [true, "admin"],
])("where an address is verified (%s), its earlier token is then %s", async (verified, outcome) => {
  const { hub, sql, addPerson } = await aHub();
  const person = await addPerson("holder");
  const token = await person.token();
  await sql`update users set email_verified = ${verified}, password_hash = 'theirs'`;

  await recoverAdmin(hub, person.email);
  const asked = accountOfSecret(hub, token).then(({ isAdmin }) => isAdmin && "admin");
  expect(await asked.catch(({ kind }) => kind)).toBe(outcome);
  expect(await sql`select from users where password_hash is not null`).toHaveLength(Number(verified));
});

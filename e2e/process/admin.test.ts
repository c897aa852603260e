import { readdir } from "node:fs/promises";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { resetPassword } from "@/lib/services/identity/accounts/password-reset";
import { signInWithPassword } from "@/lib/services/identity/accounts/sessions";
import { ADMIN, ensureBuilt, startHub } from "@/test/hub-process";
import { aCompany } from "@/test/identity";
import { aFolder, runHubCommand } from "./operator";

beforeAll(ensureBuilt, 600_000);

const admin = (args, settings) => runHubCommand(["admin", ...args], settings);

const pathIn = (output) => /\/reset\/\w+/.exec(output)[0];

test("with its own Postgres, a hub is recovered while it runs and while it is stopped", {
  timeout: 180_000,
}, async () => {
  const dataDir = await aFolder();
  const first = await startHub({ dataDir });
  onTestFinished(() => first.stop());
  const whileRunning = await admin(["Second@example.com", "--data", dataDir]);
  expect(whileRunning).toContain("Created the admin second@example.com.");
  expect(await (await fetch(first.url + pathIn(whileRunning))).text()).toContain("second@example.com");
  await first.stop();

  const whileStopped = await admin([ADMIN.email, "--data", dataDir]);
  expect(await admin(["--data", dataDir])).toContain(`  ${ADMIN.email}\n  second@example.com\n`);
  const again = await startHub({ dataDir });
  onTestFinished(() => again.stop());
  expect(await (await fetch(again.url + pathIn(whileStopped))).text()).toContain(ADMIN.email);
});

test("at DATABASE_URL, it brings back a deleted last admin with passwords off", async () => {
  const { admin: person, scim, sql, databaseUrl, anonymous, auditActions } = await aCompany();
  await scim("DELETE", `/Users/${person.id}`);
  await sql`update hub_settings set allow_passwords = false`;
  const settings = { DATABASE_URL: databaseUrl, SKILLCRIB_URL: "https://hub.example.com" };
  expect(await admin([], settings)).toContain("no admin who can sign in");

  const output = await admin([person.email], settings);
  expect(output).toMatch(/Passwords are turned on again.*https:\/\/hub.example.com\/reset\//s);
  const credentials = { email: person.email, password: "a new password" };
  await resetPassword(anonymous, pathIn(output).split("/").at(-1), credentials);
  await expect(signInWithPassword(anonymous, credentials)).resolves.toHaveProperty("sessionId");
  expect(await admin([], settings)).toContain(`  ${person.email}\n`);
  expect(await auditActions()).toContain("person.recovered");
});

test("a folder without a hub is refused, and left empty", async () => {
  const folder = await aFolder();
  await expect(admin([ADMIN.email, "--data", folder])).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^There is no hub in .*--data.*\n$/),
  });
  expect(await readdir(folder)).toEqual([]);
});

import type { Database } from "@/db/client";
import { adminAddresses, recoverAdmin } from "@/lib/services/identity/accounts/recover";
import { withDatabase } from "./reach-database";
import type { Settings } from "./settings";

async function listAdmins(db: Database): Promise<string[]> {
  const addresses = (await adminAddresses(db)).map((email) => `  ${email}`);
  const found =
    addresses.length > 0
      ? ["Admins who can sign in:", ...addresses]
      : ["This hub has no admin who can sign in."];
  return [...found, "", "To let someone in as an admin, run: skillcrib-hub admin EMAIL"];
}

async function recover(db: Database, email: string, hubUrl: string): Promise<string[]> {
  const done = await recoverAdmin({ db, signals: new EventTarget() }, email);
  return [
    done.created ? `Created the admin ${done.email}.` : `${done.email} is an admin.`,
    ...(done.ended
      ? ["The address was never verified, so its sign-ins, tokens and pull keys have ended."]
      : []),
    ...(done.passwordsWereOff ? ["Passwords are turned on again, for everyone."] : []),
    "",
    "Within an hour, with the hub running, open this one-time link to set the password:",
    "",
    `  ${hubUrl}${done.path}`,
  ];
}

/** `skillcrib-hub admin [EMAIL]` */
export async function admin(settings: Settings, email: string | undefined): Promise<void> {
  const hubUrl = settings.url ?? `http://localhost:${settings.port}`;
  const lines = await withDatabase(settings, (db) =>
    email === undefined ? listAdmins(db) : recover(db, email, hubUrl),
  );
  await new Promise((written) => process.stdout.write(`${lines.join("\n")}\n`, written));
}

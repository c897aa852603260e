// For settings that an admin hands to everyone: they name a command, and each user's own login supplies the secret.
import { text } from "node:stream/consumers";
import { badSetting } from "../hub/http";
import { addressFrom, Hub, tokenFor } from "../hub/hub";
import { readLogins } from "../hub/logins";
import { type Context, EXIT, type ExitCode } from "../terminal/context";

/** The token for the hub that an address belongs to. Git names only the host, unless it is told otherwise. */
function tokenAt(url: URL, context: Context): string | undefined {
  const known = [
    context.env.SKILLCRIB_URL?.trim() || [],
    readLogins(context).map((login) => login.url),
  ].flat();
  const serves = (hub: URL) =>
    hub.origin === url.origin && (url.pathname === "/" || url.pathname.startsWith(hub.pathname));
  const hub = known.map((written) => addressFrom(written)).find(serves);
  return hub && tokenFor(context, hub);
}

/** Git's credential protocol. For any other host it says nothing, and git asks its next helper. */
export async function gitCredential(operation: string, context: Context): Promise<ExitCode> {
  const asked = await text(context.stdin());
  const field = (name: string) => new RegExp(`^${name}=(.*)$`, "m").exec(asked)?.[1] ?? "";
  const address = `${field("protocol")}://${field("host")}/${field("path")}`;
  const token = operation === "get" && URL.canParse(address) ? tokenAt(new URL(address), context) : undefined;
  if (token) context.out.print(["username=skillcrib", `password=${token}`]);
  return EXIT.ok;
}

/** Prints the header that a harness should send to the hub, as a JSON object. */
export function headers(typed: string | undefined, context: Context): ExitCode {
  const { address, url } = new Hub(context, { typed, token: "optional" });
  const token = tokenAt(address, context);
  if (!token) throw badSetting(`You are not signed in to ${url}. Run "skillcrib login ${address.origin}".`);
  context.out.printJson({ Authorization: `Bearer ${token}` });
  return EXIT.ok;
}

import { spawn } from "node:child_process";
import { hostname } from "node:os";
import { setTimeout as pause } from "node:timers/promises";
import { GET_PROFILE } from "@/lib/api/calls/account";
import { CLAIM_LOGIN, END_LOGIN, START_LOGIN } from "@/lib/api/calls/logins";
import type { CallInput, ParsedResponse } from "@/lib/api/contract";
import { AppError, messageOf } from "@/lib/core/errors";
import { type Hub, isUnreachable } from "../hub/hub";
import { loginsFile, readLogins, saveLogin } from "../hub/logins";
import { hubFor } from "../hub/named-hub";
import { canAsk } from "../terminal/ask";
import { type Context, EXIT, type ExitCode } from "../terminal/context";
import { show } from "../terminal/show";
import { styled, warningLine } from "../terminal/terminal";

export interface LoginOptions {
  /** As typed: the hub refuses an unknown one. */
  readonly scope?: CallInput<typeof START_LOGIN>["body"]["scopes"];
  readonly browser?: boolean;
}

/** No shell is involved, so nothing in the address can become a command. */
export function browserCommand(url: string, platform: NodeJS.Platform): [string, string[]] {
  if (platform === "win32") return ["rundll32", ["url.dll,FileProtocolHandler", url]];
  return [platform === "darwin" ? "open" : "xdg-open", [url]];
}

function openBrowser(hub: Hub, code: string, { platform, env }: Context): void {
  // Built here, so that the hub cannot have anything else opened.
  const url = new URL(`device?${new URLSearchParams({ code })}`, hub.address).href;
  const child = spawn(...browserCommand(url, platform), {
    stdio: "ignore",
    detached: true,
    env: { ...process.env, ...env },
  });
  // Without a browser, the printed address does.
  child.on("error", () => {}).unref();
}

async function awaitToken(hub: Hub, { secret, expiresIn, interval }: ParsedResponse<typeof START_LOGIN>) {
  for (const deadline = Date.now() + expiresIn * 1000; Date.now() < deadline; ) {
    await pause(interval * 1000);
    const answer = await hub.call(CLAIM_LOGIN, { body: { secret } }).catch((error) => {
      if (!isUnreachable(error)) throw error;
    });
    if (answer && answer.state !== "pending") return answer.token;
  }
  throw new AppError(
    "invalid",
    "login_expired",
    'Nobody approved the code in time. Run "skillcrib login" again.',
  );
}

/** For `check`, which works offline. */
async function harnessesInUse(hub: Hub): Promise<string[]> {
  const { teams } = await hub.call(GET_PROFILE, {});
  return [...new Set(teams.flatMap(({ usedHarnesses = [] }) => usedHarnesses))];
}

const revoke = (hub: Hub, token: string) => hub.download(END_LOGIN, { body: { token } });
const storedToken = (hub: Hub, context: Context) =>
  readLogins(context).find(({ url }) => url === hub.address.href)?.token;

/** The tokens and keys that the earlier login made go on. */
async function replaceLogin(hub: Hub, token: string, successor: string, { err }: Context): Promise<void> {
  const accountOf = (secret: string) => {
    hub.useToken(secret);
    return hub.call(GET_PROFILE, {});
  };
  const [before, now] = [await accountOf(token), await accountOf(successor)];
  if (before.id === now.id) await hub.download(END_LOGIN, { body: { token, successor } });
  else
    err.print([
      warningLine(
        `The earlier login, as ${before.name}, works until it is revoked on that account's Tokens page.`,
      ),
    ]);
}

export async function login(
  typed: string | undefined,
  options: LoginOptions,
  context: Context,
): Promise<ExitCode> {
  const hub = hubFor(context, { typed, token: "none" });
  const earlier = storedToken(hub, context);
  const body = { name: `skillcrib on ${hostname()}`.slice(0, 100), scopes: options.scope };
  const started = await hub.call(START_LOGIN, { body });
  context.err.print([
    ["Open ", styled("cyan", started.url)],
    ["and approve the code ", styled("bold", started.code)],
  ]);
  if (options.browser && canAsk(context)) openBrowser(hub, started.code, context);

  const token = await awaitToken(hub, started);
  if (!token) {
    context.err.print(["The login was denied."]);
    return EXIT.failed;
  }
  saveLogin(context, hub.address.href, token);
  if (earlier) await replaceLogin(hub, earlier, token, context).catch(() => {});
  hub.useToken(token);
  const harnesses = await harnessesInUse(hub).catch(() => []);
  if (harnesses.length > 0) saveLogin(context, hub.address.href, token, harnesses);
  context.out.print([`Signed in to ${hub.url}. The token is in ${loginsFile(context)}.`]);
  if (context.env.SKILLCRIB_TOKEN)
    context.err.print([warningLine("SKILLCRIB_TOKEN is set, and comes before this login.")]);
  return EXIT.ok;
}

export async function logout(typed: string | undefined, context: Context): Promise<ExitCode> {
  const hub = hubFor(context, { typed, token: "none" });
  const token = storedToken(hub, context);
  if (!token) {
    context.out.print([`No login is stored for ${hub.url}.`]);
    return EXIT.ok;
  }
  saveLogin(context, hub.address.href);
  try {
    await revoke(hub, token);
  } catch (error) {
    const advice = "The token is deleted here, but works until you revoke it on the hub's Tokens page.";
    context.err.print([warningLine(`${messageOf(error)} ${advice}`)]);
    return EXIT.failed;
  }
  context.out.print([
    `Signed out of ${hub.url}. The token is revoked, with any tokens and pull keys that it made.`,
  ]);
  return EXIT.ok;
}

export async function whoami(options: { readonly json?: boolean }, context: Context): Promise<ExitCode> {
  const hub = hubFor(context);
  const me = await hub.call(GET_PROFILE, {});
  return show(context, options, { hub: hub.url, ...me }, [
    [styled("bold", me.name), me.email ? ` (${me.email})` : "", ` at ${hub.url}`],
    ...(me.token ? [`Token: ${me.token.scopes.join(", ")}; until ${me.token.expiresAt.slice(0, 10)}`] : []),
    `Teams: ${me.teams.map(({ slug, role }) => `${slug} (${role})`).join(", ") || "none"}`,
  ]);
}

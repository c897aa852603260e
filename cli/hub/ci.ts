// A CI job signs in with an ID token of its CI system, in place of a stored secret.
import { EXCHANGE_ID_TOKEN } from "@/lib/api/calls/trusted-publishers";
import { AppError, isAppError } from "@/lib/core/errors";
import type { Context } from "../terminal/context";
import { bodyOf, faultOf, parseJson, send } from "./http";
import { type Hub, tokenFor } from "./hub";
import { HubRefusal } from "./hub-refusal";
import { hubFor } from "./named-hub";

const TIMEOUT_MS = 30_000;
const REUSE_HINT =
  'To run several commands in one job, set SKILLCRIB_TOKEN to what "skillcrib ci-token" prints.';

const noIdToken = (message: string) => new AppError("invalid", "no_id_token", message);

async function askGitHub(address: string, { env }: Context, audience: string): Promise<string> {
  const headers = {
    authorization: `Bearer ${env.ACTIONS_ID_TOKEN_REQUEST_TOKEN}`,
    accept: "application/json",
  };
  try {
    const url = new URL(address);
    url.searchParams.set("audience", audience);
    const response = await send(url, { method: "GET", headers, timeoutMs: TIMEOUT_MS }, env);
    const value = parseJson(await bodyOf(response))?.value;
    if (typeof value === "string") return value;
    throw new Error(`it answered with status ${response.statusCode}`);
  } catch (error) {
    throw isAppError(error) ? error : noIdToken(`GitHub Actions gave no ID token: ${faultOf(error)}.`);
  }
}

/** The audience is the address that gets the token. A hub that could name another could use it there. */
async function idTokenFor(hub: Hub, context: Context): Promise<string> {
  const { SKILLCRIB_ID_TOKEN: given, ACTIONS_ID_TOKEN_REQUEST_URL: address, GITHUB_ACTIONS } = context.env;
  if (given?.trim()) return given;
  if (address) return askGitHub(address, context, hub.url);
  const fix = GITHUB_ACTIONS
    ? 'Give the job the permission "id-token: write"'
    : `In GitLab, add SKILLCRIB_ID_TOKEN to the job's id_tokens, with the audience ${hub.url}`;
  throw noIdToken(`This job has no ID token. ${fix}, or set SKILLCRIB_TOKEN.`);
}

export async function exchangeIdToken(context: Context, team: string | undefined) {
  const hub = hubFor(context, { token: "none" });
  const body = { idToken: await idTokenFor(hub, context), team };
  const granted = await hub.call(EXCHANGE_ID_TOKEN, { body }).catch((error) => {
    if (!(error instanceof HubRefusal) || error.code !== "id_token_replayed") throw error;
    throw new HubRefusal(error.code, `${error.message} ${REUSE_HINT}`);
  });
  hub.useToken(granted.token);
  return { hub, ...granted };
}

/** The hub as the holder of a token or a login, or else as this CI job. Only the latter knows its `team`. */
export async function hubToPublishTo(context: Context, team?: string): Promise<{ hub: Hub; team?: string }> {
  const { SKILLCRIB_ID_TOKEN, ACTIONS_ID_TOKEN_REQUEST_URL, GITHUB_ACTIONS, GITLAB_CI } = context.env;
  const inCi = Boolean(SKILLCRIB_ID_TOKEN || ACTIONS_ID_TOKEN_REQUEST_URL || GITHUB_ACTIONS || GITLAB_CI);
  const hub = hubFor(context, { token: inCi ? "optional" : "required" });
  return tokenFor(context, hub.address) ? { hub, team } : exchangeIdToken(context, team);
}

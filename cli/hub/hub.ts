import type { z } from "zod";
import type { CallInput, Contract, ParsedResponse } from "@/lib/api/contract";
import { fillEndpoint } from "@/lib/api/url";
import { AppError, isAppError } from "@/lib/core/errors";
import { version } from "@/package.json";
import type { Context } from "../terminal/context";
import { warningLine } from "../terminal/terminal";
import { badSetting, bodyOf, faultOf, isLoopback, type Outgoing, parseJson, send } from "./http";
import { HubRefusal } from "./hub-refusal";
import { readLogins } from "./logins";

const SCOPE_ADVICE = '"skillcrib login --scope read,publish,review,manage" gives a token with every scope.';

type Request<C extends Contract> = CallInput<C> & Pick<Outgoing, "timeoutMs" | "onSent">;

export interface HubChoice {
  /** An address that the user typed. It comes before every setting. */
  readonly typed?: string;
  /** The address in a project's manifest. It comes after `SKILLCRIB_URL`, and before the last login. */
  readonly named?: string;
  /** `optional` goes on without a token, for what may be public. `none` sends none. */
  readonly token?: "required" | "optional" | "none";
}

export function addressFrom(written: string, origin = "SKILLCRIB_URL"): URL {
  const url = URL.canParse(written.trim()) ? new URL(written.trim()) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw badSetting(`${origin} must start with https:// or http://, and hold no user name or password.`);
  }
  return new URL(url.pathname.replace(/\/*$/, "/"), url.origin);
}

function chooseAddress(context: Context, { typed, named }: HubChoice): URL {
  const setting = context.env.SKILLCRIB_URL?.trim();
  if (typed) return addressFrom(typed, "The hub's address");
  if (setting) return addressFrom(setting);
  const known = named ?? readLogins(context)[0]?.url;
  if (known) return addressFrom(known, "The manifest's hub");
  throw badSetting(
    'Set SKILLCRIB_URL to the hub\'s address, or run "skillcrib login https://hub.example.com".',
  );
}

/** A token goes only to the hub that it was given for, never to one that a cloned project names. */
export function tokenFor(context: Context, address: URL): string | undefined {
  const { SKILLCRIB_URL: url = "", SKILLCRIB_TOKEN: setting = "" } = context.env;
  const token = setting.trim();
  if (!token || !url.trim() || addressFrom(url).href !== address.href) {
    return readLogins(context).find((login) => login.url === address.href)?.token;
  }
  if (/[^ -~]/.test(token))
    throw badSetting("SKILLCRIB_TOKEN holds a character that no token has. Copy it again.");
  return token;
}

/** Whether the hub is away, as opposed to saying no. */
export function isUnreachable(error: unknown): boolean {
  return isAppError(error) && error.kind === "unavailable";
}

/** The HTTP API of a hub, as the holder of `SKILLCRIB_TOKEN` or of a stored login. */
export class Hub {
  readonly address: URL;
  private token: string | undefined;

  constructor(
    private readonly context: Context,
    choice: HubChoice = {},
  ) {
    const { token: need = "required" } = choice;
    this.address = chooseAddress(context, choice);
    this.token = need === "none" ? undefined : tokenFor(context, this.address);
    if (!this.token && need === "required") throw badSetting(`You are not signed in. ${this.signInAdvice}`);
    if (this.address.protocol === "http:" && !isLoopback(this.address) && (this.token || need === "none")) {
      context.err.print([warningLine("The hub is not https, so the token travels unencrypted.")]);
    }
  }

  /** From now on, calls as the holder of a token that this hub has just given. */
  useToken(token: string): void {
    this.token = token;
  }

  /** The address as people write it. */
  get url(): string {
    return this.address.href.replace(/\/$/, "");
  }

  /** Makes a call, and checks its JSON response against the contract. */
  async call<C extends Contract & { response: z.ZodType }>(contract: C, request: Request<C>) {
    const parsed = contract.response.safeParse(parseJson(await this.download<C>(contract, request)));
    if (parsed.success) return parsed.data as ParsedResponse<C>;
    throw this.malformedResponse();
  }

  /** Makes a call, and gives its whole response unparsed. That takes only the endpoint, and no schema. */
  async download<C extends Contract>(
    contract: C | Pick<C, "endpoint">,
    request: Request<C>,
  ): Promise<Buffer> {
    const { response, body } = await this.exchange(fillEndpoint(contract.endpoint, request), request);
    const { statusCode: status = 0, headers } = response;
    if (status < 300) return body;
    if (headers.location) {
      throw this.unexpected(`redirects to ${headers.location}. Set SKILLCRIB_URL to the hub's own address.`);
    }
    const { code, detail } = parseJson(body) ?? {};
    if (typeof code === "string" && typeof detail === "string") {
      if (status >= 500) throw this.unexpected(`cannot answer now: ${detail}`);
      if (code === "insufficient_scope") throw new HubRefusal(code, `${detail} ${SCOPE_ADVICE}`);
      throw new HubRefusal(
        code,
        status === 401 && !code.startsWith("id_token_") ? `${detail} ${this.signInAdvice}` : detail,
      );
    }
    const advice = status === 413 ? "A proxy may limit the size of uploads." : "Check its address.";
    throw this.unexpected(`answered with status ${status}, but not as a Skillcrib hub. ${advice}`);
  }

  malformedResponse(): AppError {
    return this.unexpected("answered, but not as a Skillcrib hub. Check its address.");
  }

  private get signInAdvice(): string {
    return `Set SKILLCRIB_TOKEN and SKILLCRIB_URL, or run "skillcrib login ${this.url}".`;
  }

  private async exchange(
    { method, url: path }: { method: string; url: string },
    { body: content, timeoutMs, onSent }: { body?: unknown } & Pick<Outgoing, "timeoutMs" | "onSent">,
  ) {
    // Relative, because a hub may stand under a path of its own.
    const url = new URL(`.${path}`, this.address);
    const isJson = content !== undefined && !(content instanceof Blob);
    const body = isJson ? Buffer.from(JSON.stringify(content)) : content;
    const headers = {
      "user-agent": `skillcrib/${version}`,
      ...(this.token && { authorization: `Bearer ${this.token}` }),
      ...(isJson && { "content-type": "application/json" }),
    };
    try {
      const response = await send(url, { method, headers, body, timeoutMs, onSent }, this.context.env);
      return { response, body: await bodyOf(response) };
    } catch (error) {
      if (isAppError(error)) throw error;
      const message = `No answer from the hub at ${this.address.href}: ${faultOf(error)}.`;
      throw new AppError("unavailable", "hub_unreachable", message);
    }
  }

  private unexpected(what: string): AppError {
    return new AppError("unavailable", "hub_unexpected", `${this.address.href} ${what}`);
  }
}

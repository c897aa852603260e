import { isAppError } from "@/lib/core/errors";
import type { Context } from "@/lib/services/platform/context";
import { type EventTransaction, inTransaction } from "@/lib/services/platform/events/transaction";
import { parseInput } from "@/lib/services/platform/input";
import { reportIntegration } from "@/lib/services/platform/outbound/health";
import { lockPeople } from "../people/last-owner";
import { discover } from "./discovery";
import type { Endpoint } from "./endpoint";
import { GROUPS } from "./groups";
import { patched } from "./patch";
import { ListQuery, listOf, noSuch, type Resource } from "./protocol";
import { providerContext } from "./tokens";
import { USERS } from "./users";

const SCIM_INTEGRATION = "Provisioning with SCIM";

const ENDPOINTS = new Map([
  ["users", USERS],
  ["groups", GROUPS],
]);

export interface ScimRequest {
  readonly method: string;
  /** The segments after `/scim/v2`. */
  readonly path: readonly string[];
  readonly query: Readonly<Record<string, string>>;
  readonly authorization: string;
  json(): Promise<unknown>;
}

export interface ScimAnswer {
  readonly status: number;
  readonly body?: Resource;
}

async function read(
  ctx: Context,
  endpoint: Endpoint,
  id: string | undefined,
  raw: unknown,
): Promise<Resource> {
  const query = parseInput(ListQuery, raw);
  if (id) return endpoint.read(ctx.hub.db, ctx, id, query);
  const { resources, total } = await endpoint.list(ctx, query);
  return listOf(resources, total, query.startIndex);
}

async function write(
  tx: EventTransaction,
  ctx: Context,
  endpoint: Endpoint,
  method: string,
  id: string | undefined,
  body: unknown,
): Promise<ScimAnswer> {
  await lockPeople(tx);
  if (method === "POST" && !id) {
    return { status: 201, body: await endpoint.read(tx, ctx, await endpoint.create(tx, body)) };
  }
  if (method === "POST" || !id) throw noSuch("endpoint");
  if (method === "DELETE") {
    await endpoint.remove(tx, id);
    return { status: 204 };
  }
  await endpoint.replace(tx, id, method === "PATCH" ? patched(await endpoint.read(tx, ctx, id), body) : body);
  return { status: 200, body: await endpoint.read(tx, ctx, id) };
}

async function answer(ctx: Context, { method, path, query, json }: ScimRequest): Promise<ScimAnswer> {
  const [name = "", id, ...rest] = path;
  const endpoint = ENDPOINTS.get(name.toLowerCase());
  if (rest.length > 0) throw noSuch("endpoint");
  if (method === "GET" || method === "HEAD") {
    const body = endpoint ? await read(ctx, endpoint, id, query) : discover(ctx.url, name.toLowerCase(), id);
    return { status: 200, body };
  }
  if (!endpoint) throw noSuch("endpoint");
  const body = await json();
  return inTransaction(ctx, (tx) => write(tx, ctx, endpoint, method, id, body));
}

/** Answers one SCIM 2.0 request, or throws its refusal. */
export async function serveScim(anonymous: Context, request: ScimRequest): Promise<ScimAnswer> {
  const ctx = await providerContext(anonymous, request.authorization);
  const path = "/admin/sign-in";
  try {
    const answered = await answer(ctx, request);
    await reportIntegration(ctx.hub, SCIM_INTEGRATION, { ok: true, path });
    return answered;
  } catch (error) {
    // Providers test a connection by asking for someone who does not exist.
    if (isAppError(error) && error.kind === "not_found") throw error;
    const why = isAppError(error) ? error.message : "The hub failed. Its log has the cause.";
    const cause = `${request.method} /${request.path.join("/")}: ${why}`;
    await reportIntegration(ctx.hub, SCIM_INTEGRATION, { ok: false, cause, path });
    throw error;
  }
}

import type { IncomingMessage, ServerResponse } from "node:http";
import type { Actor } from "@/lib/core/access/permissions";
import { urlFor } from "@/lib/services/platform/context";
import type { Hub } from "@/lib/services/platform/hub";
import { Access } from "./access";
import type { Address } from "./address";
import { parseAddress } from "./address";
import { createStores } from "./caches";
import type { Generation, Timing } from "./change-watcher";
import { Freshness, TIMING } from "./change-watcher";
import { readPayload } from "./payload";
import type { Reply, StreamedReply } from "./request";
import { notServed } from "./request";
import type { RouteMatch } from "./routes";
import { matchRoute } from "./routes";
import { callerHas, sendBody, sendRefusal, sendStream, sendWrongMethod } from "./send";
import { UsageLog } from "./usage";

export interface Delivery {
  /** Returns false, having touched nothing, when the path is not one that harnesses pull. */
  handle(request: IncomingMessage, response: ServerResponse): boolean;
  /** Whether it has heard from the database lately. */
  ready(): boolean;
  close(): Promise<void>;
}

/**
 * An answer that a change overtook is built again. On a hub that never rests, the last attempt is sent: it
 * still reflects every change made before the request.
 */
const MAX_ATTEMPTS = 4;
const NO_PAYLOAD = Buffer.alloc(0);

interface Prepared {
  readonly actor: Actor;
  readonly collectionId: string;
  readonly reply: Reply;
}

export function createDelivery(hub: Hub, timing: Timing = TIMING): Delivery {
  let stores = createStores();
  let lastErasedAt = 0;
  const newAccess = (erasedAt: number) => {
    // Purged bytes must not linger in memory, though no request could reach them.
    if (erasedAt > lastErasedAt) stores = createStores();
    lastErasedAt = Math.max(lastErasedAt, erasedAt);
    return new Access(hub, stores);
  };
  const freshness = new Freshness(hub, newAccess, timing);
  const usage = new UsageLog(hub);
  let latest: Generation<Access> | undefined;

  async function prepare(request: IncomingMessage, address: Address, match?: RouteMatch): Promise<Prepared> {
    const { authorization, host } = request.headers;
    let isShared = request.method !== "POST";
    const baseUrl = () => {
      isShared = false;
      return urlFor(hub, host) + address.prefix;
    };
    const readmit = async () => (await freshness.current()).state.admit(address, authorization);
    const recheck = async () => (await freshness.whileInTouch(readmit())).catalog;
    let payload: Buffer | undefined = request.method === "POST" ? undefined : NO_PAYLOAD;

    for (let attempt = 1; ; attempt++) {
      const generation = await freshness.current();
      latest = generation;
      const { actor, catalog } = await generation.state.admit(address, authorization);
      if (!match) throw notServed("this path");
      payload ??= await readPayload(request);
      const visit = {
        request,
        catalog,
        params: match.params,
        query: address.query,
        payload,
        baseUrl,
        recheck,
      };
      const reply = await match.route.answer(visit);
      if (isShared && "body" in reply) generation.state.remember(catalog, address, reply);
      if (freshness.isCurrent(generation) || attempt === MAX_ATTEMPTS) {
        return { actor, collectionId: catalog.collection.id, reply };
      }
    }
  }

  /** Most requests repeat an earlier one. Answering them without a promise saves much of their cost. */
  function repeated({ method, headers }: IncomingMessage, address: Address): Prepared | undefined {
    if (method !== "GET" && method !== "HEAD") return undefined;
    return latest && freshness.isCurrent(latest)
      ? latest.state.repeat(address, headers.authorization)
      : undefined;
  }

  function send(
    response: ServerResponse,
    { actor, collectionId, reply }: Prepared,
  ): Promise<void> | undefined {
    if (!("body" in reply)) return transfer(response, actor, collectionId, reply);
    const fetched = callerHas(response.req, reply.body) ? { scope: reply.scope } : reply;
    usage.tally.add(actor, collectionId, response.req.method === "HEAD" ? {} : fetched);
    return sendBody(response, stores, reply.body, reply.status);
  }

  async function transfer(
    response: ServerResponse,
    actor: Actor,
    collectionId: string,
    reply: StreamedReply,
  ) {
    // A transfer that breaks off may have delivered content, but it has updated nobody.
    const began = Date.now();
    usage.tally.add(actor, collectionId, { bundleIds: reply.bundleIds }, began);
    await sendStream(response, reply.type, reply.stream);
    usage.tally.add(actor, collectionId, { scope: reply.scope }, began);
  }

  function fail(response: ServerResponse, err: unknown): void {
    if (response.headersSent || response.destroyed) {
      response.destroy();
      return;
    }
    sendRefusal(response, err);
    // Without the database every poll fails, and the cause is logged once.
    if (response.statusCode >= 500 && freshness.ready()) {
      hub.log.error({ err, requestId: response.req.headers["x-request-id"] }, "delivery failed");
    }
  }

  return {
    handle(request, response) {
      const address = parseAddress(request.url ?? "");
      if (!address) return false;
      const known = repeated(request, address);
      if (known) {
        send(response, known)?.catch((err) => fail(response, err));
        return true;
      }
      const match = matchRoute(address.path);
      const method = match?.route.method;
      if (method && method !== (request.method === "HEAD" ? "GET" : request.method)) {
        sendWrongMethod(response, method === "GET" ? "GET, HEAD" : method);
        return true;
      }
      freshness
        .whileInTouch(prepare(request, address, match))
        .then((prepared) => send(response, prepared))
        .catch((err) => fail(response, err));
      return true;
    },
    ready: () => freshness.ready(),
    async close() {
      freshness.close();
      await usage.close();
    },
  };
}

import type { IncomingMessage, ServerResponse } from "node:http";
import { Readable } from "node:stream";
import type { Actor } from "@/lib/core/access/permissions";
import { isAppError } from "@/lib/core/errors";
import { harnessOfAgent } from "@/lib/harnesses/serve/user-agents";
import { urlFor } from "@/lib/services/platform/context";
import type { Hub } from "@/lib/services/platform/hub";
import { Access, stillHolds } from "./access";
import { type Address, parseAddress } from "./address";
import { BuildQueue } from "./build-queue";
import { type CacheSettings, Caches } from "./cache";
import { dropIfBehind } from "./catalog";
import { ChangeWatcher, TIMING, type Timing } from "./change-watcher";
import { readPayload } from "./payload";
import { RENDER_WAITS, Renderings, type RenderWaits } from "./renderings";
import { notServed, type Reply, type StreamedReply } from "./request";
import { matchRoute, type RouteMatch } from "./routes";
import { callerHas, sendBody, sendRefusal, sendStream, sendWrongMethod } from "./send";
import { UsageLog } from "./usage";

export interface Delivery {
  /** Returns false, having touched nothing, when the path is not one that harnesses pull. */
  handle(request: IncomingMessage, response: ServerResponse): boolean;
  /** Whether the database answers its polls. */
  ready(): boolean;
  close(): Promise<void>;
}

/**
 * An answer is built again if a change concerned it meanwhile. If changes keep coming, the last attempt is sent:
 * it still reflects every change that was made before the request and cannot wait.
 */
const MAX_ATTEMPTS = 4;
const NO_PAYLOAD = Buffer.alloc(0);

interface Prepared {
  readonly actor: Actor;
  readonly collectionId: string;
  readonly reply: Reply;
}

export interface DeliveryOptions {
  readonly caches: CacheSettings;
  readonly timing?: Timing;
  readonly renderWaits?: RenderWaits;
}

export function createDelivery(hub: Hub, options: DeliveryOptions): Delivery {
  const caches = new Caches(options.caches, hub.log);
  const watcher = new ChangeWatcher(hub, caches, options.timing ?? TIMING);
  const renderings = new Renderings(options.renderWaits ?? RENDER_WAITS);
  const access = new Access({ hub, caches, renderings, queue: new BuildQueue() });
  const usage = new UsageLog(hub);

  async function prepare(request: IncomingMessage, address: Address, match?: RouteMatch): Promise<Prepared> {
    const { authorization, host } = request.headers;
    let isShared = request.method !== "POST";
    const baseUrl = () => {
      isShared = false;
      return urlFor(hub, host) + address.prefix;
    };
    const grantNow = async () => {
      await watcher.confirm();
      return access.grant(address, authorization);
    };
    const recheck = async () => (await watcher.whileReachable(grantNow())).catalog;
    let payload: Buffer | undefined = request.method === "POST" ? undefined : NO_PAYLOAD;

    for (let attempt = 1; ; attempt++) {
      const grant = await grantNow();
      const { actor, catalog } = grant;
      if (!match) throw notServed("this path");
      payload ??= await readPayload(request);
      const granted = {
        headers: request.headers,
        actor,
        catalog,
        params: match.params,
        query: address.query,
        payload,
        baseUrl,
        recheck,
        catchUp: () => watcher.catchUp().then(() => void dropIfBehind(catalog)),
      };
      const reply = await match.route.answer(granted).catch((error) => {
        // The caller may have its name from a replica that is not behind.
        if (isAppError(error) && error.code === "not_served" && attempt === 1 && dropIfBehind(catalog))
          return;
        throw error;
      });
      if (!reply) continue;
      if (isShared && "body" in reply) access.remember(catalog, address, reply);
      if (match.route.writes || stillHolds(grant) || attempt === MAX_ATTEMPTS) {
        return { actor, collectionId: catalog.collection.id, reply };
      }
      if ("stream" in reply && reply.stream instanceof Readable) reply.stream.destroy();
    }
  }

  /** Most requests repeat an earlier one. Answering them without a promise saves much of their cost. */
  function repeated({ method, headers }: IncomingMessage, address: Address): Prepared | undefined {
    if (method !== "GET" && method !== "HEAD") return undefined;
    return watcher.isUpToDate() ? access.repeat(address, headers.authorization) : undefined;
  }

  function send(
    response: ServerResponse,
    { actor, collectionId, reply }: Prepared,
  ): Promise<void> | undefined {
    if (!("body" in reply)) return transfer(response, actor, collectionId, reply);
    const { method, headers } = response.req;
    const fetched = callerHas(response.req, reply.body) ? { scope: reply.scope } : reply;
    const harness = reply.bundleIds?.length ? harnessOfAgent(headers["user-agent"]) : undefined;
    usage.tally.add(
      reply.isAboutUses ? null : actor,
      collectionId,
      method === "HEAD" ? {} : fetched,
      Date.now(),
      harness,
    );
    return sendBody(response, caches.memory, reply.body, reply.status);
  }

  async function transfer(
    response: ServerResponse,
    actor: Actor,
    collectionId: string,
    reply: StreamedReply,
  ) {
    // A transfer that breaks off may have delivered content, but it has updated nobody.
    const { bundleIds, part, scope } = reply;
    const began = Date.now();
    usage.tally.add(actor, collectionId, { bundleIds, isUnfinished: true }, began);
    await sendStream(response, reply.type, reply.stream);
    if (reply.hasFailed?.()) return;
    usage.tally.add(
      actor,
      collectionId,
      { bundleIds, part, scope },
      began,
      harnessOfAgent(response.req.headers["user-agent"]),
    );
  }

  function fail(response: ServerResponse, err: unknown): void {
    if (response.headersSent || response.destroyed) {
      response.destroy();
      return;
    }
    sendRefusal(response, err);
    // Without the database every poll fails, and the cause is logged once.
    if (response.statusCode >= 500 && watcher.isUpToDate()) {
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
      watcher
        .whileReachable(prepare(request, address, match))
        .then((prepared) => send(response, prepared))
        .catch((err) => fail(response, err));
      return true;
    },
    ready: () => watcher.isReachable(),
    async close() {
      watcher.close();
      await usage.close();
    },
  };
}

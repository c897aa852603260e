import { randomUUID } from "node:crypto";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import type { Logger } from "pino";
import { callerHeaderSetter } from "./caller";
import { sendFault, sendJson } from "./json";
import type { Metrics, Scrape, Surface } from "./metrics";

/** What stands behind the front once the hub has started. */
export interface Backends {
  /** Returns false when the path is not one that harnesses pull. Otherwise it sends the request's id itself. */
  deliver(request: IncomingMessage, response: ServerResponse): boolean;
  serveWeb(request: IncomingMessage, response: ServerResponse): Promise<void>;
  /** The names of the parts that cannot serve just now. */
  failingParts(): Promise<string[]>;
  scrape(): Promise<Scrape>;
}

export interface FrontOptions {
  readonly log: Logger;
  readonly trustedProxies: readonly string[];
  readonly fixedUrl?: string;
  /** Absent unless an admin has set a token for them. */
  readonly metrics?: Metrics;
}

export interface Front {
  readonly handle: RequestListener;
  /** Until this is called, health routes answer and every other request waits. */
  open(backends: Backends): void;
}

export function createFront({ log, trustedProxies, fixedUrl, metrics }: FrontOptions): Front {
  const stampCaller = callerHeaderSetter(trustedProxies, fixedUrl);
  let backends: Backends | undefined;
  let announce: () => void;
  const opening = new Promise<void>((resolve) => {
    announce = resolve;
  });

  /** Returns a promise only if it has to wait, which a poll seldom does. */
  function route(exchange: Exchange): Promise<void> | undefined {
    const { request, response, path } = exchange;
    const isProbe = path === "/healthz" || path === "/readyz";
    if (!isProbe && !backends) return opening.then(() => route(exchange));
    if (backends?.deliver(request, response)) {
      exchange.surface = "delivery";
      return undefined;
    }
    response.setHeader("x-request-id", exchange.id);
    if (path === "/healthz") return void sendJson(response, 200, { status: "ok" });
    if (isProbe || !backends) return sendReadiness(response, backends);
    if (metrics && path === "/metrics") return sendMetrics(exchange, metrics, backends.scrape);
    exchange.surface = webSurfaceOf(path);
    return backends.serveWeb(request, response);
  }

  function fail({ id, response }: Exchange, err: unknown): void {
    log.error({ err, requestId: id }, "request failed");
    sendFault(response);
  }

  return {
    open(opened) {
      backends = opened;
      announce();
    },
    handle(request, response) {
      const exchange: Exchange = {
        id: randomUUID(),
        request,
        response,
        path: pathOf(request),
        began: performance.now(),
        surface: "health",
      };
      stampCaller(request);
      request.headers["x-request-id"] = exchange.id;
      response.on("close", () => {
        metrics?.observe(exchange.surface, response.statusCode, (performance.now() - exchange.began) / 1000);
        logExchange(log, exchange);
      });
      try {
        route(exchange)?.catch((err) => fail(exchange, err));
      } catch (err) {
        fail(exchange, err);
      }
    },
  };
}

function pathOf({ url = "/" }: IncomingMessage): string {
  const end = url.indexOf("?");
  return end < 0 ? url : url.slice(0, end);
}

interface Exchange {
  readonly id: string;
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  /** Without the query, which may hold secrets and is never logged. */
  readonly path: string;
  readonly began: number;
  surface: Surface;
}

function webSurfaceOf(path: string): Surface {
  if (path.startsWith("/_next/")) return "static";
  return /^\/(api|scim)\//.test(path) ? "api" : "page";
}

async function sendMetrics({ request, response }: Exchange, metrics: Metrics, scrape: Backends["scrape"]) {
  if (!metrics.admits(request.headers.authorization)) {
    const problem = {
      status: 401,
      code: "unauthenticated",
      detail: "Send SKILLCRIB_METRICS_TOKEN as a Bearer token.",
    };
    return sendJson(response, 401, problem, "application/problem+json");
  }
  const { type, text } = await metrics.render(await scrape());
  response.writeHead(200, { "content-type": type, "cache-control": "no-store" });
  response.end(text);
}

function logExchange(log: Logger, { id, request, response, path, began, surface }: Exchange): void {
  // The successes of polls, probes and static files would drown the log.
  const routine = surface !== "api" && surface !== "page";
  const status = response.statusCode;
  const level = routine && status < 400 ? "debug" : "info";
  if (!log.isLevelEnabled(level)) return;
  log[level](
    {
      requestId: id,
      method: request.method,
      path,
      status: response.headersSent ? status : undefined,
      aborted: response.writableFinished ? undefined : true,
      ms: Math.round(performance.now() - began),
      address: request.headers["x-skillcrib-address"],
    },
    "request",
  );
}

async function sendReadiness(response: ServerResponse, backends?: Backends): Promise<void> {
  if (!backends) return sendJson(response, 503, { status: "starting" });
  const failing = await backends.failingParts();
  if (failing.length > 0) return sendJson(response, 503, { status: "unavailable", failing });
  sendJson(response, 200, { status: "ok" });
}

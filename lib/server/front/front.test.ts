import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { folderOf } from "@/test/folders";
import { createLog } from "../log";
import { forwarderTo } from "./forward";
import { createFront } from "./front";
import { listen } from "./listen";
import { Metrics } from "./metrics";
import { addPageHeaders } from "./page-headers";
import { readiness } from "./readiness";

const BACKENDS = {
  deliver: () => false,
  serveWeb: async (request, response) => void response.end(JSON.stringify(request.headers)),
  failingParts: async () => [],
};

async function aFront(options = {}) {
  const listener = await listen("127.0.0.1", 0);
  onTestFinished(() => listener.close(0));
  const front = createFront({ log: createLog("silent"), trustedProxies: [], ...options });
  listener.server.on("request", front.handle);
  return {
    listener,
    open: (backends = {}) => front.open({ ...BACKENDS, ...backends }),
    get: (path: string, headers = {}) => fetch(`http://127.0.0.1:${listener.port}${path}`, { headers }),
  };
}

test("while the hub starts it is alive, is not ready, and holds other requests", async () => {
  const { get, open, listener } = await aFront();
  const early = get("/packages");
  await once(listener.server, "request");
  expect((await get("/healthz")).status).toBe(200);
  expect((await get("/readyz")).status).toBe(503);

  open();
  expect((await early).status).toBe(200);
  expect((await get("/readyz")).status).toBe(200);
});

test("readiness names the parts that fail or hang", async () => {
  const { get, open } = await aFront();
  const checks = {
    database: () => Promise.reject(new Error("down")),
    storage: () => new Promise(() => {}),
    delivery: async () => {},
  };
  open({ failingParts: readiness(checks) });
  const response = await get("/readyz");
  expect(response.status).toBe(503);
  expect(await response.json()).toEqual({ status: "unavailable", failing: ["database", "storage"] });
});

test("a caller cannot choose its address, its request id or the forwarding headers", async () => {
  const { get, open } = await aFront();
  open();
  const response = await get("/", {
    "x-skillcrib-address": "192.0.2.1",
    "x-forwarded-for": "192.0.2.1",
    "x-forwarded-host": "other.example",
    "x-request-id": "mine",
  });
  const seen = await response.json();
  expect(seen["x-skillcrib-address"]).toBe("127.0.0.1");
  expect(seen["x-request-id"]).toBe(response.headers.get("x-request-id"));
  expect(JSON.stringify(seen)).not.toMatch(/192\.0\.2\.1|other\.example|mine/);
});

test("behind a trusted proxy the caller is the nearest address that is not a proxy", async () => {
  const { get, open } = await aFront({ trustedProxies: ["127.0.0.1"], fixedUrl: "https://hub.example.com" });
  open();
  const forwarded = { "x-forwarded-for": "192.0.2.1, 192.0.2.2", "x-forwarded-host": "hub.example.com" };
  expect(await (await get("/", forwarded)).json()).toMatchObject({
    "x-skillcrib-address": "192.0.2.2",
    "x-forwarded-proto": "https",
  });
});

test("a handler that throws gives a 500 that does not say why", async () => {
  const { get, open } = await aFront();
  open({ serveWeb: () => Promise.reject(new Error("a private detail")) });
  const response = await get("/");
  expect(response.status).toBe(500);
  expect(await response.text()).not.toContain("private detail");
});

test("a route's own policy replaces the default one", async () => {
  const { get, open } = await aFront();
  open({
    async serveWeb(request, response) {
      addPageHeaders(request, response, false);
      if (request.url === "/raw") response.appendHeader("content-security-policy", "sandbox");
      response.end(request.headers["x-nonce"]);
    },
  });
  const page = await get("/");
  expect(page.headers.get("content-security-policy")).toContain(`'nonce-${await page.text()}'`);
  const raw = await get("/raw");
  expect(raw.headers.get("content-security-policy")).toBe("sandbox");
  expect(raw.headers.get("x-content-type-options")).toBe("nosniff");
});

test("closing lets an open request finish, and cuts one that outlasts the grace", async () => {
  const { get, open, listener } = await aFront();
  open({ serveWeb: async () => {} });
  const finishing = get("/finishes");
  const [, response] = await once(listener.server, "request");
  const hanging = get("/hangs").catch(() => "cut");
  await once(listener.server, "request");

  const closed = listener.close(500);
  response.end("done");
  expect(await (await finishing).text()).toBe("done");
  expect(await hanging).toBe("cut");
  await closed;
});

test("metrics count requests by surface, and only for the holder of their token", async () => {
  const { get, open } = await aFront({ metrics: new Metrics("secret") });
  open({ scrape: async () => ({ parts: { database: true, storage: false }, backlog: { jobsDue: 3 } }) });
  await (await get("/api/v1/search")).text();
  expect((await get("/metrics")).status).toBe(401);
  expect((await get("/metrics", { authorization: "Bearer guess" })).status).toBe(401);

  const lines = (await (await get("/metrics", { authorization: "Bearer secret" })).text()).split("\n");
  expect(lines).toContain('skillcrib_http_request_duration_seconds_count{surface="api",status="200"} 1');
  expect(lines).toContain('skillcrib_up{part="storage"} 0');
  expect(lines).toContain("skillcrib_jobs_due 3");
});

test("a reader who takes nothing is dropped, and one who waits for a slow answer is not", async () => {
  vi.useFakeTimers({ toFake: ["setInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const { get, open, listener } = await aFront();
  open({ serveWeb: async () => {} });
  const waiting = get("/slow");
  const [, slow] = await once(listener.server, "request");
  const reader = connect(listener.port, "127.0.0.1").on("error", () => {});
  onTestFinished(() => void reader.destroy());
  reader.write("GET /large HTTP/1.1\r\nHost: hub\r\n\r\n");
  const [, large] = await once(listener.server, "request");
  large.end(Buffer.alloc(64 * 1024 * 1024));

  vi.advanceTimersByTime(25_000);
  expect(large.socket.destroyed).toBe(false);
  vi.advanceTimersByTime(10_000);
  await once(large, "close");
  slow.end("done");
  expect(await (await waiting).text()).toBe("done");
});

test("forwarding keeps bodies and cookies, passes on an early refusal, and tells the app of a caller who left", async () => {
  const socketPath = join(folderOf(), "app.sock");
  const app = createServer((request, response) => {
    if (request.url === "/refuse") response.writeHead(413).end("Too large.");
    if (request.url === "/echo") request.pipe(response.setHeader("set-cookie", ["a=1", "b=2"]));
  }).listen(socketPath);
  onTestFinished(() => app.close().closeAllConnections());
  const { open, listener } = await aFront();
  open({ serveWeb: forwarderTo(socketPath) });
  const post = (path, body, signal?) => fetch(listener.localUrl + path, { method: "POST", body, signal });

  const echoed = await post("/echo", "Hello.");
  expect([await echoed.text(), echoed.headers.getSetCookie()]).toEqual(["Hello.", ["a=1", "b=2"]]);
  const refused = await post("/refuse", Buffer.alloc(16 * 1024 * 1024));
  expect([refused.status, await refused.text()]).toEqual([413, "Too large."]);

  const leaving = new AbortController();
  post("/hang", "", leaving.signal).catch(() => {});
  const [, unanswered] = await once(app, "request");
  leaving.abort();
  await once(unanswered, "close");
});

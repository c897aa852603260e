import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { issueCertificate } from "@/test/certificate";
import { skillcrib } from "@/test/client";
import { folderOf } from "@/test/folders";
import { proxyFor } from "./http";

const NOTHING = JSON.stringify({ items: [], nextCursor: null });

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return server.address().port;
}

test.each([
  ["https://hub.example.com", { HTTPS_PROXY: "proxy:3128" }, "http://proxy:3128"],
  ["http://hub.example.com", { HTTPS_PROXY: "http://proxy" }, undefined],
  ["http://localhost:3000", { http_proxy: "http://proxy" }, undefined],
  ["https://hub.example.com", { https_proxy: "http://proxy", NO_PROXY: "a, .example.com" }, undefined],
  ["https://hub.example.com", { https_proxy: "http://proxy", no_proxy: "hub.example.com:443" }, undefined],
  ["https://hub.example.com", { https_proxy: "http://proxy", no_proxy: "ample.com," }, "http://proxy"],
])("the proxy for %s with %j", (url, env, proxy) => {
  expect(proxyFor(new URL(url), env)).toBe(proxy);
});

test("a hub with its own certificate authority is reached through a proxy", async () => {
  const { key, cert, authority } = issueCertificate(folderOf(), "127.0.0.1");
  const identity = { key: readFileSync(key), cert: readFileSync(cert) };
  const port = await listening(createTlsServer(identity, (_, response) => response.end(NOTHING)));
  const tunnels = [];
  const proxy = createServer().on("connect", ({ url }, client) => {
    tunnels.push(url);
    const hub = connect(port, "127.0.0.1", () => client.write("HTTP/1.1 200 OK\r\n\r\n"));
    for (const socket of [client, hub]) socket.on("error", () => {});
    client.pipe(hub).pipe(client);
  });
  const env = { SKILLCRIB_URL: `https://127.0.0.1:${port}` };
  const proxied = { HTTPS_PROXY: `127.0.0.1:${await listening(proxy)}`, NO_PROXY: "other" };

  expect((await skillcrib(["search"], { env })).stderr).toContain("Set SKILLCRIB_CA_FILE");
  const trusted = await skillcrib(["search"], { env: { ...env, ...proxied, SKILLCRIB_CA_FILE: authority } });
  expect([trusted.stderr, trusted.code, tunnels]).toEqual(["", 0, [`127.0.0.1:${port}`]]);
}, 180_000);

test("SKILLCRIB_TOKEN is not sent to a hub that only a cloned project names", async () => {
  const tokens = [];
  const server = createServer((request, response) => {
    tokens.push(request.headers.authorization);
    response.end(NOTHING);
  });
  const hub = `http://127.0.0.1:${await listening(server)}`;
  const cwd = folderOf({ ".agents/skillcrib.json": JSON.stringify({ format: 1, hub }) });
  await skillcrib(["search"], { cwd, env: { SKILLCRIB_TOKEN: "secret" } });
  await skillcrib(["search"], { cwd, env: { SKILLCRIB_TOKEN: "secret", SKILLCRIB_URL: hub } });
  expect(tokens).toEqual([undefined, "Bearer secret"]);
}, 180_000);

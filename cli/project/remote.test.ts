import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { issueCertificate } from "@/test/certificate";
import { folderOf } from "@/test/folders";
import { agentsJson, aProject } from "@/test/projects";

const TOKEN = "Bearer a-helped-secret";
const RESULTS = {
  initialize: {
    protocolVersion: "2025-03-26",
    capabilities: { tools: {} },
    serverInfo: { name: "a", version: "1" },
  },
  "tools/list": { tools: [{ name: "search", inputSchema: { type: "object" } }] },
};

/** One MCP server: plain at `/mcp`, by the older transport at `/sse`, and behind a sign-in at `/private`. */
function mcpListener() {
  let events;
  return async (request, response) => {
    const { url, method, headers } = request;
    const body = await text(request);
    if (url === "/moved") return response.writeHead(307, { location: "/mcp" }).end();
    if (url === "/loop") return response.writeHead(307, { location: "/loop" }).end();
    if (url === "/away")
      return response.writeHead(307, { location: `http://localhost:${request.socket.localPort}/mcp` }).end();
    if (url === "/private" && headers.authorization !== TOKEN)
      return response.writeHead(401, { "www-authenticate": 'Bearer resource_metadata="/metadata"' }).end();
    if (url === "/sse" && method === "GET") {
      events = response.writeHead(200, { "content-type": "text/event-stream" });
      return events.write("event: endpoint\ndata: /messages\n\n");
    }
    if (url === "/sse" || method !== "POST") return response.writeHead(405).end();
    const { id, method: asked } = JSON.parse(body);
    if (id !== undefined && !RESULTS[asked]) return response.writeHead(400).end("No session");
    const answer = JSON.stringify({ jsonrpc: "2.0", id, result: RESULTS[asked] });
    if (id !== undefined && url !== "/messages")
      return response.writeHead(200, { "content-type": "application/json" }).end(answer);
    if (id !== undefined) events.write(`event: message\ndata: ${answer}\n\n`);
    response.writeHead(202).end();
  };
}

async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return server.address().port;
}

async function tested(server, { env = {}, files = {}, timeout = 100 } = {}) {
  const { run } = aProject({ ...agentsJson([], { server }), ...files });
  const { json, stderr } = await run(`mcp test --runtime --yes --json --timeout ${timeout}`, { env });
  const [{ message, tools }] = json().servers;
  return { result: message ?? tools.map(({ name }) => name).join(), stderr };
}

test.each([
  ["/sse", { transport: "sse" }, /^search$/],
  ["/sse", {}, /Set its transport to "sse"/],
  ["/moved", {}, /^search$/],
  ["/away", {}, /redirects to http:\/\/localhost/],
  ["/loop", {}, /redirects more than 5 times/],
  ["/private", {}, /sign in by OAuth/],
  ["/private", { headers: { Authorization: "Bearer stale" } }, /refused its Authorization header \(401\)/],
  ["/private", { headersHelper: "echo not-json" }, /must print a JSON object/],
  ["/private", { headersHelper: "exit 3" }, /headersHelper ended with 3/],
])("mcp test of %s with %j says %s", async (path, more, expected) => {
  const url = `http://127.0.0.1:${await listening(createServer(mcpListener()))}${path}`;
  expect((await tested({ url, ...more })).result).toMatch(expected);
});

test("a timeout need not be a whole number of milliseconds", async () => {
  const url = `http://127.0.0.1:${await listening(createServer(mcpListener()))}/mcp`;
  expect((await tested({ url }, { timeout: 32.3 })).result).toBe("search");
});

test("a headers helper is shown first, and its headers replace the written ones", async () => {
  const url = `http://127.0.0.1:${await listening(createServer(mcpListener()))}/private`;
  const server = {
    url,
    headers: { authorization: "stale" },
    headersHelper: '. "${PROJECT_ROOT}/headers.sh"',
  };
  const files = { "headers.sh": `echo '{"Authorization": "${TOKEN}"}'` };
  expect(await tested(server, { files })).toEqual({
    result: "search",
    stderr: expect.stringContaining("headers.sh"),
  });
});

test("a server with its own certificate authority is reached through a proxy", async () => {
  const { key, cert, authority } = issueCertificate(folderOf(), "127.0.0.1");
  const port = await listening(
    createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) }, mcpListener()),
  );
  const tunnels = new Set();
  const proxy = createServer().on("connect", ({ url }, client) => {
    tunnels.add(url);
    const server = connect(port, "127.0.0.1", () => client.write("HTTP/1.1 200 OK\r\n\r\n"));
    for (const socket of [client, server]) socket.on("error", () => {});
    client.pipe(server).pipe(client);
  });
  const server = { url: `https://127.0.0.1:${port}/mcp` };
  expect((await tested(server)).result).toContain("Set SKILLCRIB_CA_FILE");
  const env = {
    HTTPS_PROXY: `127.0.0.1:${await listening(proxy)}`,
    NO_PROXY: "other",
    SKILLCRIB_CA_FILE: authority,
  };
  expect([(await tested(server, { env })).result, [...tunnels]]).toEqual(["search", [`127.0.0.1:${port}`]]);
}, 180_000);

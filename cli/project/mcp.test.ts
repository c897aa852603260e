import { once } from "node:events";
import { statSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { expect, onTestFinished, test } from "vitest";
import { agentsJson, aProject, FILES_SERVER as files } from "@/test/projects";

const SECRET = "a-personal-secret";
const stdio = (kind, env = {}) => ({
  command: process.execPath,
  args: [resolve("test/mcp-server.mjs"), kind],
  env,
});

/** `/modern` is the SDK's server. `/legacy` knows only the handshake. Both want the secret. */
async function anHttpServer() {
  const modern = createMcpHandler(() => {
    const server = new McpServer({ name: "remote", version: "1.0.0" });
    server.registerTool("search", { description: "Finds things." }, () => ({ content: [] }));
    return server;
  });
  const legacy = ({ id, method }) => {
    const serverInfo = { name: "old", version: "1.0.0" };
    const results = {
      initialize: { protocolVersion: "2025-03-26", capabilities: { tools: {} }, serverInfo },
      "tools/list": { tools: [{ name: "search", inputSchema: { type: "object" } }] },
    };
    if (id === undefined) return new Response(null, { status: 202 });
    return results[method]
      ? Response.json({ jsonrpc: "2.0", id, result: results[method] })
      : new Response("No session", { status: 400 });
  };
  const answer = async ({ url, method, headers }, body) => {
    if (headers.authorization !== `Bearer ${SECRET}`)
      return new Response(`Bad ${headers.authorization}`, { status: 500 });
    if (method !== "POST") return new Response(null, { status: 405 });
    return url === "/legacy"
      ? legacy(JSON.parse(body))
      : modern.fetch(new Request(`http://${headers.host}${url}`, { method, headers, body }));
  };
  const server = createServer(async (request, response) => {
    const reply = await answer(request, await text(request));
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

test("mcp add keeps secrets in the owner's own file, and mcp remove takes them out", async () => {
  const { run, data, read, at, git } = aProject(agentsJson(["cursor"]));
  expect(
    (await run(["mcp", "add", "https://mcp.example.com/v1", "--header", `Authorization: Bearer ${SECRET}`]))
      .code,
  ).toBe(0);
  expect(
    (await run(`mcp add db --env API_KEY=${SECRET} --env MODE=fast -- npx -y db --token ${SECRET}`)).code,
  ).toBe(0);
  expect(data(".agents/agents.json").mcp.servers).toEqual({
    example: {
      transport: "http",
      url: "https://mcp.example.com/v1",
      headers: { Authorization: "${EXAMPLE_AUTHORIZATION}" },
    },
    db: {
      transport: "stdio",
      command: "npx",
      args: ["-y", "db", "--token", "${DB_TOKEN}"],
      env: { API_KEY: "${API_KEY}", MODE: "fast" },
    },
  });
  expect(statSync(at(".agents/local.json")).mode & 0o777).toBe(0o600);
  expect(data(".cursor/mcp.json").mcpServers.db.env).toEqual({ API_KEY: SECRET, MODE: "fast" });
  git("add", "--all");
  expect(git("diff", "--cached")).not.toContain(SECRET);
  expect((await run("mcp add db -- other")).stderr).toContain("--force");
  expect((await run("mcp add bad --env 1A=b -- other")).stderr).toContain("not a valid name");
  for (const name of ["db", "example"]) await run(`mcp remove ${name}`);
  expect(read(".agents/local.json")).not.toContain(SECRET);
});

test("mcp budget speaks both generations over both transports, to the last page", {
  timeout: 120_000,
}, async () => {
  const url = await anHttpServer();
  const remote = (path) => ({ url: url + path, headers: { Authorization: "Bearer ${TOKEN}" } });
  const { run } = aProject(
    agentsJson([], {
      legacy: stdio("legacy", { ABOUT: "word ".repeat(400) }),
      modern: stdio("modern"),
      legacyHttp: remote("/legacy"),
      modernHttp: remote("/modern"),
      unset: stdio("legacy", { KEY: "${UNSET}" }),
    }),
  );
  const { code, json } = await run("mcp budget --yes --json --timeout 100", { env: { TOKEN: SECRET } });
  const found = json().servers.map(({ name, protocol, tools, message }) => [
    name,
    message ?? `${protocol} ${tools.length}`,
  ]);
  expect(Object.fromEntries(found)).toEqual({
    legacy: "2025-06-18 2",
    modern: "2026-07-28 1",
    legacyHttp: "2025-03-26 1",
    modernHttp: "2026-07-28 1",
    unset: "Set UNSET first.",
  });
  expect(Math.floor(json().servers[0].tokens / 100)).toBe(10);
  expect(code).toBe(0);
});

test("mcp test starts nothing unasked, and reports a refusal and a silence without the secret", async () => {
  const refused = {
    url: `${await anHttpServer()}/modern`,
    headers: { Authorization: "Bearer a-wrong-secret" },
  };
  const { run } = aProject(
    agentsJson([], { silent: stdio("silent"), absent: { command: "no-such-program" }, refused }),
  );
  expect((await run("mcp test --json")).json().servers.map(({ status }) => status)).toEqual([
    "ok",
    "failed",
    "ok",
  ]);
  expect(await run("mcp test --runtime")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--yes"),
  });
  expect(await run("mcp test silent --runtime --yes --timeout 0.5")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("--timeout"),
  });
  const { code, stdout } = await run("mcp test refused --runtime --yes");
  expect(code).toBe(1);
  expect(stdout).not.toContain("a-wrong-secret");
});

test("a profile narrows the servers, for good or for one run", async () => {
  const { run, data } = aProject(agentsJson(["cursor"], { files, docs: files }));
  const after = async (line) => {
    expect((await run(line)).code).toBe(0);
    return Object.keys(data(".cursor/mcp.json").mcpServers).sort();
  };
  expect(await after("profile set ci docs --yes")).toEqual(["docs", "files"]);
  expect(await after("sync --profile ci")).toEqual(["docs"]);
  expect(await after("sync")).toEqual(["docs", "files"]);
  expect(await after("profile use ci")).toEqual(["docs"]);
  expect((await run("profile use nope")).code).toBe(2);
  expect((await run("profile")).stdout).toContain("ci (active)");
  expect(await after("profile clear")).toEqual(["docs", "files"]);
  await run("profile use ci");
  expect(await after("profile remove ci")).toEqual(["docs", "files"]);
});

test.each([
  [["-e", `API_TOKEN=${SECRET}`], "API_TOKEN=${DB_API_TOKEN}"],
  [["--header", `Authorization: Bearer ${SECRET}`], "Authorization: ${DB_AUTHORIZATION}"],
  [["run", `--api-key=${SECRET}`], "--api-key=${DB_API_KEY}"],
  [["--token", `${SECRET}-key=a`], "${DB_TOKEN}"],
  [["run", "auth:latest"], "auth:latest"],
])("mcp add commits the arguments %j with %s", async (args, committed) => {
  const { run, data } = aProject(agentsJson(["cursor"]));
  await run(["mcp", "add", "db", "--", "launch", ...args]);
  expect(data(".agents/agents.json").mcp.servers.db.args).toEqual([args[0], committed]);
  expect(data(".cursor/mcp.json").mcpServers.db.args).toEqual(args);
});

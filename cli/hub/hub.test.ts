import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { skillcrib, skillText } from "@/test/client";
import { folderOf } from "@/test/folders";
import { Hub } from "./hub";
import { resolveVersions } from "./resolve";

// What stands between a user and the hub: settings, proxies and wrong addresses. e2e/client.test.ts has the real hub.

const TOKEN = "a-token-that-must-never-be-printed";

function publish(env) {
  const args = ["publish", folderOf({ "SKILL.md": skillText("a") }), "--team", "acme"];
  return skillcrib(args, { env: { SKILLCRIB_TOKEN: TOKEN, ...env } });
}

async function serve(answer) {
  const paths = [];
  const server = createServer((request, response) => {
    paths.push(request.url.split("?")[0]);
    request.resume().on("end", () => answer(response));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return { url: `http://127.0.0.1:${server.address().port}`, paths };
}

function expectOneLine({ code, stderr }, mention) {
  expect([code, stderr]).toEqual([2, expect.stringMatching(/^error: .*\n$/)]);
  expect(stderr).toContain(mention);
  expect(stderr).not.toContain(TOKEN);
}

test.each([
  ["Set SKILLCRIB_URL", () => ({})],
  ["must start with https://", (url) => ({ SKILLCRIB_URL: url.replace("http://", "") })],
  ["no user name or password", (url) => ({ SKILLCRIB_URL: url.replace("//", `//me:${TOKEN}@`) })],
  ["Set SKILLCRIB_TOKEN", (url) => ({ SKILLCRIB_URL: url, SKILLCRIB_TOKEN: " " })],
  ["Copy it again", (url) => ({ SKILLCRIB_URL: url, SKILLCRIB_TOKEN: `${TOKEN}\nmore` })],
])("a wrong setting sends nothing: %s", async (mention, settings) => {
  const { url, paths } = await serve((response) => response.end());
  expectOneLine(await publish(settings(url)), mention);
  expect(paths).toEqual([]);
});

test.each([
  ["not as a Skillcrib hub", (response) => response.end("<html>Sign in</html>")],
  ["status 502", (response) => response.writeHead(502).end("Bad gateway")],
  ["A proxy may limit", (response) => response.writeHead(413).end()],
  ["redirects to /elsewhere", (response) => response.writeHead(307, { location: "/elsewhere" }).end()],
  ["No answer from the hub", (response) => response.destroy()],
])("an answer that is not the hub's is explained: %s", async (mention, answer) => {
  const { url, paths } = await serve(answer);
  expectOneLine(await publish({ SKILLCRIB_URL: `${url}/prefix//` }), mention);
  expect(paths).toEqual(["/prefix/api/v1/teams/acme/uploads"]);
});

const DIGEST = `sha256:${"a".repeat(64)}`;
const WHEN = "2026-05-04T09:30:00.000Z";

test("a later hub's new fields and values are shown, and passed on with --json", async () => {
  const common = { team: "acme", name: "lint", description: "Lints.", futureField: 1 };
  const pkg = { ...common, visibility: "partners", deprecation: null, updatedAt: WHEN, origin: null };
  const version = {
    ...{ version: "1.0.0", digest: DIGEST, state: "quarantined", stateReason: null, releaseNotes: null },
    ...{ submittedBy: null, submittedAt: WHEN, approvedBy: null, approvedAt: null },
    ...{ override: null, fastLane: false, readable: true },
  };
  const may = { publish: false, curate: false };
  const compatibility = [
    { target: "claude", form: "plugin", verdict: "emulated", notes: [], unaccepted: [] },
  ];
  const sent = {
    package: { ...pkg, following: false, latest: "1.0.0", versions: [version], may },
    version: { ...common, ...version, components: [], inventory: [], compatibility },
  };
  const { url } = await serve((response) =>
    response.end(JSON.stringify(response.req.url.includes("/versions/") ? sent.version : sent.package)),
  );
  const info = (...flags) => skillcrib(["info", "acme/lint", ...flags], { env: { SKILLCRIB_URL: url } });
  expect((await info()).stdout).toMatch(/\(quarantined\)[\s\S]*emulated/);
  expect((await info("--json")).json()).toEqual(sent);
});

test.each([
  { name: "../lint" },
  { version: "1.0.0/../.." },
  { digest: "sha256:../../x" },
  { bundles: { claude: { digest: "../x", verdict: "native" } } },
])("a resolution that is unsafe to write down is refused: %j", async (change) => {
  const sound = { team: "acme", name: "lint", version: "1.0.0", digest: DIGEST, bundles: {} };
  const resolve = async (resolution) => {
    const { url } = await serve((response) =>
      response.end(JSON.stringify({ packages: [resolution], collections: [] })),
    );
    const hub = new Hub({ env: { SKILLCRIB_URL: url, SKILLCRIB_TOKEN: TOKEN } });
    return resolveVersions(hub, "project", [{ id: "acme/lint" }]);
  };
  expect((await resolve(sound)).packages).toEqual([sound]);
  await expect(resolve({ ...sound, ...change })).rejects.toThrow("not as a Skillcrib hub");
});

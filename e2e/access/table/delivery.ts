const pktLine = (line) => (line.length + 4).toString(16).padStart(4, "0") + line;
const refsQuery = { service: "git-upload-pack" };
const inLint = { skill: "lint", file: "SKILL.md" };

const pull = (call = () => ({})) => ({ allows: "reader", call });
const advertised = pull(() => ({ params: { target: "claude" }, query: refsQuery }));

const asOwner = async (world, path) =>
  fetch(`${world.url}/c/acme/all/${path}`, {
    headers: { authorization: `Bearer ${await world.owner.token()}` },
  });

const cloned = (repository, under = "") =>
  pull(async (world) => {
    const refs = await asOwner(world, `${under}git/${repository}.git/info/refs?service=git-upload-pack`);
    const [, head] = /([0-9a-f]{40}) HEAD/.exec(await refs.text());
    return {
      params: { target: "claude" },
      headers: { "content-type": "application/x-git-upload-pack-request" },
      body: Buffer.from(`${pktLine(`want ${head}\n`)}0000${pktLine("done\n")}`),
    };
  });

export default {
  "GET /c/skills/index.json": pull(),
  "GET /c/skills/[skill]/[file]": pull(() => ({ params: inLint })),
  "GET /c/.well-known/agent-skills/index.json": pull(),
  "GET /c/.well-known/agent-skills/[skill].zip": pull(() => ({ params: inLint })),
  "GET /c/.well-known/agent-skills/[skill]/[file]": pull(() => ({ params: inLint })),
  "GET /c/.well-known/skills/index.json": pull(),
  "GET /c/.well-known/skills/[skill]/[file]": pull(() => ({ params: inLint })),
  "GET /c/git/[target].git/info/refs": advertised,
  "GET /c/git/[target]/[team]/[name].git/info/refs": advertised,
  "POST /c/git/[target].git/git-upload-pack": cloned("claude"),
  "POST /c/git/[target]/[team]/[name].git/git-upload-pack": cloned("claude/acme/lint"),
  "GET /c/plugins/index.json": pull(),
  "GET /c/marketplace.json": pull(),
  "GET /c/bundles/[team]/[name]/[digest].zip": pull(async (world) => {
    const { plugins } = await (await asOwner(world, "plugins/index.json")).json();
    const { url } = plugins.find((plugin) => plugin.name === "lint").bundles.claude;
    return { params: { digest: url.split("/").at(-1).replace(".zip", "") } };
  }),
  "POST /c/uses": pull(() => ({ body: { harness: "claude", skill: "lint" } })),
  "POST /c/otlp/v1/logs": pull(() => ({ body: { resourceLogs: [] } })),
  "POST /c/otlp/v1/traces": pull(() => ({ body: { resourceSpans: [] } })),
  "GET /c/uses/skills.json": pull(),
  "GET /c/uses/git/[target].git/info/refs": advertised,
  "POST /c/uses/git/[target].git/git-upload-pack": cloned("claude", "uses/"),
  "POST /c/mcp": pull(() => ({
    headers: { accept: "application/json, text/event-stream" },
    body: { jsonrpc: "2.0", id: 1, method: "tools/list" },
  })),
};

import { randomBytes } from "node:crypto";
import { stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { extensionFor, marketplaceFor, pluginToolsFor, TARGETS } from "@/lib/harnesses";
import {
  aGitFolder,
  aServedTeam,
  clientOf,
  clone,
  pluginNamed,
  replicaOf,
  serveDelivery,
} from "@/test/delivery";
import { skillNamed } from "@/test/hub";

const CATALOG = ".claude-plugin/marketplace.json";
const UPLOAD = "git/claude.git/git-upload-pack";

const fetchOf = (id, capabilities = "") => {
  const want = `want ${id}${capabilities}\n`;
  return `${(want.length + 4).toString(16).padStart(4, "0")}${want}00000009done\n`;
};

test("git clones the marketplace with its modes, binaries, shared files and awkward order", async () => {
  const { client, release } = await aServedTeam();
  const blob = randomBytes(200_000);
  const shared = { LICENSE: "Same in both.", "docs/a.txt": "a", "docs.txt": "b", "docs-2/é.txt": "c" };
  await release(pluginNamed("one", { a: "A" }, { ...shared, "run.sh": { content: "true", mode: "755" } }));
  await release(pluginNamed("two", { b: "B" }, { ...shared, "data.bin": blob }));

  const repository = await client.clone("claude");
  const catalog = await repository.json(CATALOG);
  const manifest = await repository.json("plugins/one/.claude-plugin/plugin.json");
  expect(manifest.version).toMatch(/^0\.1\.0\+[0-9a-f]{8}$/);
  expect(catalog).toMatchObject({
    name: "acme-all",
    plugins: [{ name: "one", source: "./plugins/one", version: manifest.version }, { name: "two" }],
  });
  expect((await stat(join(repository.dir, "plugins/one/run.sh"))).mode & 0o100).toBe(0o100);
  expect((await stat(join(repository.dir, "plugins/two/data.bin"))).size).toBe(blob.length);
  expect(await repository.read("plugins/two/docs-2/é.txt")).toBe("c");
  expect((await client.clone("claude", "--depth=1")).head).toBe(repository.head);
});

test("an empty collection clones", async () => {
  const { client } = await aServedTeam();
  expect((await (await client.clone("claude")).json(CATALOG)).plugins).toEqual([]);
});

test("every target's repositories pass fsck, and a second replica gives the same commits", async () => {
  const { client, release, hub } = await aServedTeam();
  await release(pluginNamed("one", { a: "A" }), { acceptLosses: true });
  const other = clientOf(`${(await serveDelivery(replicaOf(hub))).origin}/k/${client.key.key}`);

  const ids = TARGETS.filter(({ forms }) => forms.includes("plugin")).map(({ id }) => id);
  const whole = ids.filter((id) => marketplaceFor(id) ?? extensionFor(id));
  const paths = [...whole, ...ids.filter(pluginToolsFor).map((id) => `${id}/acme/one`)];
  const named = ["claude", "codex", "copilot_cli", "cursor", "gemini", "grok"];
  const ofOnePlugin = [...named, "agent-plugins"].map((id) => `${id}/acme/one`);
  expect(paths).toEqual(expect.arrayContaining([...named, ...ofOnePlugin]));
  for (const path of paths) expect((await other.clone(path)).head).toBe((await client.clone(path)).head);
});

test.for([[[]], [["--depth=1"]]])(
  "a clone made with %j fetches an update, then a recall",
  async ([options]) => {
    const { client, release, reviewer } = await aServedTeam();
    const first = await release(skillNamed("lint", { body: "One." }));
    const { git, read, json } = await client.clone("claude", ...options);
    const update = async () => {
      await git("fetch", ...options, "origin");
      await git("checkout", "--force", "origin/main");
      await git("fsck", "--strict");
    };

    const second = await release(skillNamed("lint", { body: "Two." }));
    await update();
    expect(await read("plugins/lint/skills/lint/SKILL.md")).toContain("Two.");

    await reviewer.revoke(second);
    await update();
    expect(await read("plugins/lint/skills/lint/SKILL.md")).toContain("One.");

    await reviewer.revoke(first);
    await update();
    expect(await git("ls-files", "plugins")).toBe("plugins/lint/.claude-plugin/plugin.json");
    expect((await json(CATALOG)).plugins).toMatchObject([
      { name: "lint", version: expect.stringMatching(/^0\.0\.0/) },
    ]);
    expect((await client.clone("claude/acme/lint")).files).toEqual([".claude-plugin/plugin.json"]);
  },
);

test("a repository with a long history of its own can fetch", async () => {
  const { client, release } = await aServedTeam();
  await release(skillNamed("lint"));
  const { git } = await aGitFolder();
  await git("init");
  for (let n = 0; n < 60; n++) {
    await git("-c", "user.name=a", "-c", "user.email=a@example.com", "commit", "--allow-empty", "-m", `${n}`);
  }
  await git("fetch", `${client.base}/git/claude.git`, "main");
  expect(await git("ls-tree", "--name-only", "FETCH_HEAD")).toContain("plugins");
});

test("git signs in with Basic once it is asked, and cannot push", async () => {
  const { client, origin } = await aServedTeam();
  const url = `${origin}/c/acme/all/git/claude.git`;
  await expect(clone(url)).rejects.toThrow(/could not read Username/);
  const { git } = await clone(url.replace("//", `//git:${client.key.key}@`));
  await expect(git("push", "origin", "HEAD:other")).rejects.toThrow(/read-only/);
});

test("after a recall, neither the old commit nor its objects can be asked for", async () => {
  const { client, release, reviewer } = await aServedTeam();
  const bad = await release(skillNamed("lint"));
  const old = await client.clone("claude");
  const blobId = await old.git("rev-parse", "HEAD:plugins/lint/skills/lint/SKILL.md");
  const ask = async (id) => (await client.get(UPLOAD, { method: "POST", body: fetchOf(id) })).text();
  expect(await ask(old.head)).toContain("PACK");

  await reviewer.revoke(bad);
  for (const id of [old.head, blobId]) expect(await ask(id)).toMatch(/^[0-9a-f]{4}ERR [^\n]*\n$/);
  expect(await client.status(`git/claude.git/objects/${blobId.slice(0, 2)}/${blobId.slice(2)}`)).toBe(404);
});

test("a recall in the middle of a clone ends it with an error, before the recalled files", async () => {
  const { client, release, reviewer } = await aServedTeam();
  // More than the sockets hold, so the hub is still sending this plugin when the other is revoked.
  await release(pluginNamed("big", { a: "A" }, { "data.bin": randomBytes(20 * 1024 * 1024) }));
  const marker = randomBytes(2000);
  const bad = await release(pluginNamed("late", { b: "B" }, { "marker.bin": marker }));
  const [head] = /[0-9a-f]{40}(?= HEAD)/.exec(
    await client.text("git/claude.git/info/refs?service=git-upload-pack"),
  );
  const begin = (capabilities) => client.get(UPLOAD, { method: "POST", body: fetchOf(head, capabilities) });
  expect(Buffer.from(await (await begin("")).arrayBuffer()).includes(marker.subarray(0, 64))).toBe(true);

  const [plain, banded] = [await begin(""), await begin(" side-band-64k")];
  await reviewer.revoke(bad);

  const received = Buffer.from(await banded.arrayBuffer());
  expect(received.subarray(-100).toString("latin1")).toContain("\x03The collection has changed");
  expect(received.includes(marker.subarray(0, 64))).toBe(false);
  await expect(plain.arrayBuffer()).rejects.toThrow();
});

test("a clone survives approvals, both after it has read the refs and while it runs", async () => {
  const { client, release } = await aServedTeam();
  await release(pluginNamed("big", { a: "A" }, { "data.bin": randomBytes(12 * 1024 * 1024) }));
  await release(pluginNamed("late", { b: "First." }));
  const [head] = /[0-9a-f]{40}(?= HEAD)/.exec(
    await client.text("git/claude.git/info/refs?service=git-upload-pack"),
  );

  await release(pluginNamed("late", { b: "Second." }));
  const response = await client.get(UPLOAD, { method: "POST", body: fetchOf(head) });
  await release(pluginNamed("late", { b: "Third." }));
  const received = Buffer.from(await response.arrayBuffer());

  const { dir, git } = await aGitFolder();
  await git("init");
  const pack = join(dir, ".git/objects/pack/pack-1.pack");
  await writeFile(pack, received.subarray(received.indexOf("PACK")));
  await git("index-pack", "--strict", pack);
  expect(await git("show", `${head}:plugins/late/skills/b/SKILL.md`)).toContain("First.");
});

test("a malformed request gets a clean error", async () => {
  const { client } = await aServedTeam();
  const gzip = { "content-encoding": "gzip" };
  const cases = [
    ["", {}, 400, "malformed_git_request"],
    ["hello", {}, 400, "malformed_git_request"],
    ["0003", {}, 400, "malformed_git_request"],
    ["00ffwant", {}, 400, "malformed_git_request"],
    ["0009done\n", {}, 400, "malformed_git_request"],
    [fetchOf("z".repeat(40)), {}, 400, "malformed_git_request"],
    ["plain", gzip, 400, "malformed_body"],
    [gzipSync(Buffer.alloc(2 << 20)), gzip, 413, "request_too_large"],
    [Buffer.alloc(2 << 20), {}, 413, "request_too_large"],
  ];
  for (const [body, headers, status, code] of cases) {
    expect(await (await client.get(UPLOAD, { method: "POST", body, headers })).json()).toMatchObject({
      status,
      code,
    });
  }
  expect(await client.status("git/claude.git/info/refs")).toBe(403);
  for (const path of ["nonsense", "constructor", "json", "claude/acme/missing"]) {
    expect(await client.status(`git/${path}.git/info/refs?service=git-upload-pack`)).toBe(404);
  }
});

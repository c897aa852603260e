import { execFileSync } from "node:child_process";
import {
  chmodSync,
  cpSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderOf } from "@/test/folders";
import { block, entry, installed, projectOf, snapshot, write } from "@/test/install-roots";
import { applyPlan, planWrites, wantFile, withLock } from ".";
import { retrying } from "./disk";

const SKILL = ".tool/skills/a/SKILL.md";
const skill = (text = "one\ntwo\n", owner = "acme/a") => wantFile(owner, SKILL, text);
const server = (value = { command: "a" }, owner = "acme/a") =>
  entry(owner, ".mcp.json", ["servers", "a"], value);
const link = (path, to) => ({ kind: "link", owner: "local", path, to });
const textAt = ({ folder }, path) => readFileSync(join(folder, path), "utf8");
const edit = (root, path, from, to) =>
  writeFileSync(join(root.folder, path), textAt(root, path).replaceAll(from, to));

async function expectRefusal(root, wanted, code, request = {}) {
  const before = [snapshot(root.folder), snapshot(root.home)];
  const error = await write(root, wanted, request).catch((refusal) => refusal);
  expect(error).toMatchObject({ code });
  expect([installed(root.folder), snapshot(root.home)]).toEqual([
    Object.fromEntries(Object.entries(before[0]).filter(([path]) => !path.startsWith(".skillcrib"))),
    before[1],
  ]);
  return error.message;
}

describe.each([
  ["a file", SKILL, (text) => skill(text)],
  ["an entry", ".mcp.json", (text) => server({ command: text })],
  ["a block", "AGENTS.md", (text) => block("acme/a", "AGENTS.md", text)],
])("%s", (_, path, wanting) => {
  test("that was edited survives a sync, an update and a removal, until --force", async () => {
    const root = projectOf();
    await write(root, [wanting("first")]);
    edit(root, path, "first", "mine");
    expect((await write(root, [wanting("first")])).obstacles).toMatchObject([
      { reason: "edited", blocks: false },
    ]);
    expect(await expectRefusal(root, [wanting("second")], "local_changes")).toContain(path);
    expect((await write(root, [])).obstacles).toMatchObject([{ action: "remove" }]);
    expect(textAt(root, path)).toContain("mine");
    await write(root, [], { force: true });
    expect(snapshot(root.folder)).toEqual({});
  });

  test("whose line ends changed is not edited", async () => {
    const root = projectOf();
    await write(root, [wanting("one\ntwo")]);
    edit(root, path, "\n", "\r\n");
    expect(await write(root, [wanting("one\ntwo")])).toMatchObject({ steps: [], obstacles: [] });
    await write(root, []);
    expect(snapshot(root.folder)).toEqual({});
  });

  test("of the user's is neither overwritten, nor taken away with an identical one of ours", async () => {
    const root = projectOf();
    await write(root, [wanting("mine")]);
    rmSync(join(root.folder, ".skillcrib"), { recursive: true });
    const original = snapshot(root.folder);
    await expectRefusal(root, [wanting("other")], "local_changes");
    await write(root, [wanting("mine")]);
    await write(root, []);
    expect(snapshot(root.folder)).toEqual(original);
  });

  test("that came with a clone is adopted, and can be removed", async () => {
    const root = projectOf();
    await write(root, [wanting("first")]);
    rmSync(join(root.folder, ".skillcrib"), { recursive: true });
    await write(root, [], { formerly: [wanting("first")] });
    expect(snapshot(root.folder)).toEqual({});
  });

  test("of a paused owner stays as it is", async () => {
    const root = projectOf();
    await write(root, [wanting("first")]);
    expect((await write(root, [], { paused: ["acme/a"] })).steps).toEqual([]);
    expect((await write(root, [])).changes).toMatchObject([{ action: "remove" }]);
  });
});

test("what two owners want alike is installed once, and stays until both are gone", async () => {
  const root = projectOf();
  const second = [skill(undefined, "acme/b"), server(undefined, "acme/b")];
  expect((await write(root, [skill(), server(), ...second])).changes).toHaveLength(2);
  expect((await write(root, second)).steps).toEqual([]);
});

test.each([
  ["a file", skill("other", "acme/b")],
  ["a name in another case", wantFile("acme/b", SKILL.toUpperCase(), "x")],
  ["a file and its folder", wantFile("acme/b", ".tool/skills", "x")],
  ["an entry", server({ command: "b" }, "acme/b")],
  ["an entry and its container", entry("acme/b", ".mcp.json", ["servers"], {})],
  ["an entry and its whole file", wantFile("acme/b", ".mcp.json", "{}")],
])("two owners who differ about %s are both named", async (_, other) => {
  const message = await expectRefusal(projectOf(), [skill(), server(), other], "install_conflict");
  expect([message.includes("acme/a"), message.includes("acme/b")]).toEqual([true, true]);
});

test.each([
  ["a.json", '{\n  "a": 1\n  "b": 2\n}', "a.json:3"],
  ["a.json", "[]", "a.json:1"],
  ["a.toml", "a = 1\n\na = 2\n", "a.toml:3"],
  ["a.yaml", "a: 1\na: 2\n", "a.yaml:2"],
])("%s that does not parse stops the run at its line", async (path, text, where) => {
  const wanted = [skill(), entry("acme/a", path, ["servers", "a"], {})];
  expect(await expectRefusal(projectOf({ [path]: text }), wanted, "file_unreadable")).toContain(where);
});

test.each([
  ["a.json", '{"servers": "none"}'],
  ["a.json", '{"servers": {}, "servers": {"b": 1}}'],
  ["a.yaml", "servers: &shared\n  b: 1\nother: *shared\n"],
])("a splice that would change the user's own values is refused: %s %j", async (path, text) => {
  await expectRefusal(
    projectOf({ [path]: text }),
    [entry("acme/a", path, ["servers", "a"], 1)],
    "settings_unfit",
  );
});

describe("nothing is written outside", () => {
  test.each([
    "../out",
    "/etc/x",
    "a/../../b",
    "a\\..\\b",
    ".git/hooks/pre-commit",
    "sub/.GIT/config",
    ".skillcrib/state/ledger.json",
    "~/../x",
  ])("by the path %s", (path) =>
    expectRefusal(projectOf(), [skill(), wantFile("acme/a", path, "x")], "path_escapes"),
  );

  test.each([".tool", ".tool/skills/a", ".mcp.json", ".skillcrib"])("by a link at %s", async (path) => {
    const outside = folderOf({ "file.json": "{}" });
    const root = projectOf({
      [path]: { link: path === ".mcp.json" ? join(outside, "file.json") : outside },
    });
    await expectRefusal(root, [skill(), server()], "path_escapes", { force: true });
    expect(snapshot(outside)).toEqual({ "file.json": "{}" });
  });

  test("by a link that took a folder's place after the install", async () => {
    const [root, outside] = [projectOf(), folderOf()];
    await write(root, [skill()]);
    renameSync(join(root.folder, ".tool"), join(outside, "moved"));
    symlinkSync(join(outside, "moved"), join(root.folder, ".tool"));
    await expectRefusal(root, [], "path_escapes");
    expect(snapshot(outside)).toHaveProperty(["moved/skills/a/SKILL.md"]);
  });

  test("by a ledger that came with a copy of the project", async () => {
    const root = projectOf();
    await write(root, [wantFile("acme/a", "~/.tool/a", "x")]);
    const copy = { ...root, folder: folderOf() };
    cpSync(root.folder, copy.folder, { recursive: true });
    await write(copy, []);
    expect(snapshot(root.home)).toHaveProperty([".tool/a"]);
    await write(root, []);
    expect(snapshot(root.home)).toEqual({});
  });
});

test("a default stays once the user's own entries rely on it", async () => {
  const root = projectOf();
  await write(root, [entry("acme/a", ".mcp.json", ["version"], 1, "default"), server()]);
  edit(root, ".mcp.json", '"servers": {', '"servers": {"own": {},');
  await write(root, []);
  expect(JSON.parse(textAt(root, ".mcp.json"))).toEqual({ version: 1, servers: { own: {} } });
});

test("a shared file keeps its link and its mode", async () => {
  const root = projectOf({ "AGENTS.md": "Mine\n", "CLAUDE.md": { link: "AGENTS.md" } });
  chmodSync(join(root.folder, "AGENTS.md"), 0o640);
  await write(root, [block("acme/a", "CLAUDE.md", "Ours"), block("acme/a", "AGENTS.md", "Ours")]);
  expect(installed(root.folder)["CLAUDE.md"]).toBe("-> AGENTS.md");
  expect(textAt(root, "AGENTS.md").match(/Ours/g)).toHaveLength(1);
  expect(statSync(join(root.folder, "AGENTS.md")).mode & 0o777).toBe(0o640);
});

test("a link becomes a copy where links fail, and a link again where they work", async () => {
  const root = projectOf({ "source/a/SKILL.md": "Mine" });
  const original = snapshot(root.folder);
  const wanted = [link(".tool/skills", "source"), wantFile("acme/b", "source/b/SKILL.md", "Ours")];
  for (const links of [undefined, false, true]) {
    await write(root, wanted, { links });
    expect(installed(root.folder)[".tool/skills"]).toBe(links === false ? undefined : "-> ../source");
    expect(["a", "b"].map((name) => textAt(root, `.tool/skills/${name}/SKILL.md`))).toEqual(["Mine", "Ours"]);
  }
  await write(root, []);
  expect(snapshot(root.folder)).toEqual(original);
});

test("a secret goes only into a file that git ignores, readable by its owner", async () => {
  const root = projectOf({ "tracked.json": "{}" });
  for (const args of [
    ["init", "--quiet"],
    ["add", "tracked.json"],
  ])
    execFileSync("git", args, { cwd: root.folder });
  const secret = (path) => ({ ...entry("local", path, ["token"], "hunter2"), secret: true });
  const ignoring = block("local", ".gitignore", "*.json");
  await expectRefusal(root, [secret("new.json")], "secret_in_git");
  await expectRefusal(root, [secret("tracked.json"), ignoring], "secret_in_git");
  await write(root, [secret("new.json"), ignoring]);
  expect(statSync(join(root.folder, "new.json")).mode & 0o777).toBe(0o600);
  expect(JSON.stringify(snapshot(join(root.folder, ".skillcrib")))).not.toContain("hunter2");
});

test("bytes that do not match their digest stop the run", async () => {
  await expectRefusal(
    projectOf(),
    [server(), { ...skill(), read: () => Buffer.from("other") }],
    "digest_mismatch",
  );
});

test("a file that another program changes while we ask is not overwritten", async () => {
  const root = projectOf({ ".mcp.json": "{}" });
  await withLock(root, async (keepLock) => {
    const plan = planWrites(root, { wanted: [skill(), server()] });
    writeFileSync(join(root.folder, ".mcp.json"), '{"theirs": 1}');
    await expect(applyPlan(plan, keepLock)).rejects.toThrow("changed by another program");
  });
  expect(snapshot(root.folder)).toEqual({ ".mcp.json": '{"theirs": 1}' });
});

test("a new folder that another program makes while we ask keeps what it holds", async () => {
  const root = projectOf();
  await withLock(root, (keepLock) => {
    const plan = planWrites(root, { wanted: [skill(), wantFile("acme/a", ".tool/other.md", "other")] });
    mkdirSync(join(root.folder, ".tool"));
    writeFileSync(join(root.folder, ".tool/mine.md"), "mine");
    return applyPlan(plan, keepLock);
  });
  expect(installed(root.folder)).toMatchObject({
    [SKILL]: "one\ntwo\n",
    ".tool/other.md": "other",
    ".tool/mine.md": "mine",
  });
  await write(root, []);
  expect(installed(root.folder)).toEqual({ ".tool/": "", ".tool/mine.md": "mine" });
});

test("a new folder arrives whole, unless a secret or a document of the user's in it has to keep its turn", () => {
  const secret = { ...wantFile("acme/a", ".tool/secret.json", "{}"), secret: true };
  const wanted = [
    skill(),
    secret,
    wantFile("acme/a", ".plain/deep/a.md", "a"),
    wantFile("acme/a", ".own/b.md", "b"),
  ];
  const { steps } = planWrites(projectOf(), { wanted, saved: [{ path: ".own/lock.json", content: "{}" }] });
  expect(steps.map(({ within }) => within)).toEqual([
    undefined,
    ".tool/skills",
    ".plain",
    undefined,
    undefined,
  ]);
});

test("an empty folder of the user's stays, and so does one of ours that they have filled", async () => {
  const root = projectOf();
  mkdirSync(join(root.folder, "theirs"));
  await write(root, [skill(), wantFile("acme/a", "theirs/a", "x")]);
  writeFileSync(join(root.folder, ".tool/notes"), "x");
  await write(root, []);
  expect(installed(root.folder)).toEqual({ ".tool/": "", ".tool/notes": "x", "theirs/": "" });
});

test("a locked file is tried again, and any other fault is not", () => {
  const failing =
    (...codes) =>
    () => {
      const code = codes.shift();
      if (code) throw Object.assign(new Error(code), { code });
      return "done";
    };
  expect(retrying(failing("EBUSY", "EPERM"))).toBe("done");
  expect(() => retrying(failing("ENOSPC"))).toThrow("ENOSPC");
});

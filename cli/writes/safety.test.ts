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
import { block, entry, installed, projectOf, snapshot, write } from "@/test/places";
import { applyPlan, planWrites, wantFile, withLock } from ".";
import { retrying } from "./disk";

const SKILL = ".tool/skills/a/SKILL.md";
const skill = (text = "one\ntwo\n", owner = "acme/a") => wantFile(owner, SKILL, text);
const server = (value = { command: "a" }, owner = "acme/a") =>
  entry(owner, ".mcp.json", ["servers", "a"], value);
const link = (path, to) => ({ kind: "link", owner: "local", path, to });
const textAt = ({ root }, path) => readFileSync(join(root, path), "utf8");
const edit = (place, path, from, to) =>
  writeFileSync(join(place.root, path), textAt(place, path).replaceAll(from, to));

async function expectRefusal(place, wanted, code, request = {}) {
  const before = [snapshot(place.root), snapshot(place.home)];
  const error = await write(place, wanted, request).catch((refusal) => refusal);
  expect(error).toMatchObject({ code });
  expect([installed(place.root), snapshot(place.home)]).toEqual([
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
    const place = projectOf();
    await write(place, [wanting("first")]);
    edit(place, path, "first", "mine");
    expect((await write(place, [wanting("first")])).obstacles).toMatchObject([
      { reason: "edited", blocks: false },
    ]);
    expect(await expectRefusal(place, [wanting("second")], "local_changes")).toContain(path);
    expect((await write(place, [])).obstacles).toMatchObject([{ action: "remove" }]);
    expect(textAt(place, path)).toContain("mine");
    await write(place, [], { force: true });
    expect(snapshot(place.root)).toEqual({});
  });

  test("whose line ends changed is not edited", async () => {
    const place = projectOf();
    await write(place, [wanting("one\ntwo")]);
    edit(place, path, "\n", "\r\n");
    expect(await write(place, [wanting("one\ntwo")])).toMatchObject({ steps: [], obstacles: [] });
    await write(place, []);
    expect(snapshot(place.root)).toEqual({});
  });

  test("of the user's is neither overwritten, nor taken away with an identical one of ours", async () => {
    const place = projectOf();
    await write(place, [wanting("mine")]);
    rmSync(join(place.root, ".skillcrib"), { recursive: true });
    const original = snapshot(place.root);
    await expectRefusal(place, [wanting("other")], "local_changes");
    await write(place, [wanting("mine")]);
    await write(place, []);
    expect(snapshot(place.root)).toEqual(original);
  });

  test("that came with a clone is adopted, and can be removed", async () => {
    const place = projectOf();
    await write(place, [wanting("first")]);
    rmSync(join(place.root, ".skillcrib"), { recursive: true });
    await write(place, [], { formerly: [wanting("first")] });
    expect(snapshot(place.root)).toEqual({});
  });

  test("of a paused owner stays as it is", async () => {
    const place = projectOf();
    await write(place, [wanting("first")]);
    expect((await write(place, [], { paused: ["acme/a"] })).steps).toEqual([]);
    expect((await write(place, [])).changes).toMatchObject([{ action: "remove" }]);
  });
});

test("what two owners want alike is installed once, and stays until both are gone", async () => {
  const place = projectOf();
  const second = [skill(undefined, "acme/b"), server(undefined, "acme/b")];
  expect((await write(place, [skill(), server(), ...second])).changes).toHaveLength(2);
  expect((await write(place, second)).steps).toEqual([]);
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
    const place = projectOf({
      [path]: { link: path === ".mcp.json" ? join(outside, "file.json") : outside },
    });
    await expectRefusal(place, [skill(), server()], "path_escapes", { force: true });
    expect(snapshot(outside)).toEqual({ "file.json": "{}" });
  });

  test("by a link that took a folder's place after the install", async () => {
    const [place, outside] = [projectOf(), folderOf()];
    await write(place, [skill()]);
    renameSync(join(place.root, ".tool"), join(outside, "moved"));
    symlinkSync(join(outside, "moved"), join(place.root, ".tool"));
    await expectRefusal(place, [], "path_escapes");
    expect(snapshot(outside)).toHaveProperty(["moved/skills/a/SKILL.md"]);
  });

  test("by a ledger that came with a copy of the project", async () => {
    const place = projectOf();
    await write(place, [wantFile("acme/a", "~/.tool/a", "x")]);
    const copy = { ...place, root: folderOf() };
    cpSync(place.root, copy.root, { recursive: true });
    await write(copy, []);
    expect(snapshot(place.home)).toHaveProperty([".tool/a"]);
    await write(place, []);
    expect(snapshot(place.home)).toEqual({});
  });
});

test("a default stays once the user's own entries rely on it", async () => {
  const place = projectOf();
  await write(place, [entry("acme/a", ".mcp.json", ["version"], 1, "default"), server()]);
  edit(place, ".mcp.json", '"servers": {', '"servers": {"own": {},');
  await write(place, []);
  expect(JSON.parse(textAt(place, ".mcp.json"))).toEqual({ version: 1, servers: { own: {} } });
});

test("a shared file keeps its link and its mode", async () => {
  const place = projectOf({ "AGENTS.md": "Mine\n", "CLAUDE.md": { link: "AGENTS.md" } });
  chmodSync(join(place.root, "AGENTS.md"), 0o640);
  await write(place, [block("acme/a", "CLAUDE.md", "Ours"), block("acme/a", "AGENTS.md", "Ours")]);
  expect(installed(place.root)["CLAUDE.md"]).toBe("-> AGENTS.md");
  expect(textAt(place, "AGENTS.md").match(/Ours/g)).toHaveLength(1);
  expect(statSync(join(place.root, "AGENTS.md")).mode & 0o777).toBe(0o640);
});

test("a link becomes a copy where links fail, and a link again where they work", async () => {
  const place = projectOf({ "source/a/SKILL.md": "Mine" });
  const original = snapshot(place.root);
  const wanted = [link(".tool/skills", "source"), wantFile("acme/b", "source/b/SKILL.md", "Ours")];
  for (const links of [undefined, false, true]) {
    await write(place, wanted, { links });
    expect(installed(place.root)[".tool/skills"]).toBe(links === false ? undefined : "-> ../source");
    expect(["a", "b"].map((name) => textAt(place, `.tool/skills/${name}/SKILL.md`))).toEqual([
      "Mine",
      "Ours",
    ]);
  }
  await write(place, []);
  expect(snapshot(place.root)).toEqual(original);
});

test("a secret goes only into a file that git ignores, readable by its owner", async () => {
  const place = projectOf({ "tracked.json": "{}" });
  for (const args of [
    ["init", "--quiet"],
    ["add", "tracked.json"],
  ])
    execFileSync("git", args, { cwd: place.root });
  const secret = (path) => ({ ...entry("local", path, ["token"], "hunter2"), secret: true });
  const ignoring = block("local", ".gitignore", "*.json");
  await expectRefusal(place, [secret("new.json")], "secret_in_git");
  await expectRefusal(place, [secret("tracked.json"), ignoring], "secret_in_git");
  await write(place, [secret("new.json"), ignoring]);
  expect(statSync(join(place.root, "new.json")).mode & 0o777).toBe(0o600);
  expect(JSON.stringify(snapshot(join(place.root, ".skillcrib")))).not.toContain("hunter2");
});

test("bytes that do not match their digest stop the run", async () => {
  await expectRefusal(
    projectOf(),
    [server(), { ...skill(), read: () => Buffer.from("other") }],
    "digest_mismatch",
  );
});

test("a file that another program changes while we ask is not overwritten", async () => {
  const place = projectOf({ ".mcp.json": "{}" });
  await withLock(place, async (keepLock) => {
    const plan = planWrites(place, { wanted: [skill(), server()] });
    writeFileSync(join(place.root, ".mcp.json"), '{"theirs": 1}');
    await expect(applyPlan(plan, keepLock)).rejects.toThrow("changed by another program");
  });
  expect(snapshot(place.root)).toEqual({ ".mcp.json": '{"theirs": 1}' });
});

test("a new folder that another program makes while we ask keeps what it holds", async () => {
  const place = projectOf();
  await withLock(place, (keepLock) => {
    const plan = planWrites(place, { wanted: [skill(), wantFile("acme/a", ".tool/other.md", "other")] });
    mkdirSync(join(place.root, ".tool"));
    writeFileSync(join(place.root, ".tool/mine.md"), "mine");
    return applyPlan(plan, keepLock);
  });
  expect(installed(place.root)).toMatchObject({
    [SKILL]: "one\ntwo\n",
    ".tool/other.md": "other",
    ".tool/mine.md": "mine",
  });
  await write(place, []);
  expect(installed(place.root)).toEqual({ ".tool/": "", ".tool/mine.md": "mine" });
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
    undefined,
    ".plain",
    undefined,
  ]);
});

test("an empty folder of the user's stays, and so does one of ours that they have filled", async () => {
  const place = projectOf();
  mkdirSync(join(place.root, "theirs"));
  await write(place, [skill(), wantFile("acme/a", "theirs/a", "x")]);
  writeFileSync(join(place.root, ".tool/notes"), "x");
  await write(place, []);
  expect(installed(place.root)).toEqual({ ".tool/": "", ".tool/notes": "x", "theirs/": "" });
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

import { describe, expect, test } from "vitest";
import { makeFile } from "@/lib/core/files/tree";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { tarGzOf, tarOf, zipOf } from "@/test/archives";
import { fileOf, folderOf } from "@/test/folders";
import { readFolder } from "./folder";
import { readUploadFile } from "./read";

const packedBy = (pack) => (entries, limits) => readUploadFile(fileOf(pack(entries)), { limits });
const READERS = {
  zip: packedBy(zipOf),
  tar: packedBy(tarOf),
  "tar.gz": packedBy(tarGzOf),
  folder: (entries, limits) => readFolder(folderOf(entries), { limits }),
};

const texts = ({ files }) => Object.fromEntries(files.map((f) => [f.path, Buffer.from(f.bytes).toString()]));
const refusal = (code, mention) => ({ code, message: expect.stringContaining(mention) });

describe.each(Object.entries(READERS))("a %s", (_kind, reader) => {
  const read = (entries, limits = {}) => reader(entries, { ...DEFAULT_LIMITS, ...limits });

  test("keeps bytes and modes, whatever the extension", async () => {
    const binary = Uint8Array.from({ length: 70_000 }, (_, index) => index % 251);
    const long = `${"deep/".repeat(25)}schema.xsd`;
    const upload = await read({
      "SKILL.md": "\ufeff---\r\nname: a\r\n---\r\n",
      "bin/": "",
      "bin/tool": { content: binary, mode: 0o700 },
      "data.tar.gz": { content: "", mode: 0o666 },
      [long]: "#!/bin/sh",
    });
    expect(upload.files).toEqual([
      makeFile("SKILL.md", "\ufeff---\r\nname: a\r\n---\r\n"),
      makeFile("bin/tool", binary, "755"),
      makeFile("data.tar.gz", ""),
      makeFile(long, "#!/bin/sh"),
    ]);
    expect(upload.skipped).toEqual([]);
  });

  test("gives each file a buffer of its own, copies included", async () => {
    const { files } = await read({ a: "one", b: "two", c: { link: "a" } });
    expect(new Set(files.map((file) => file.bytes.buffer)).size).toBe(3);
    expect(files.map((file) => file.bytes.buffer.byteLength)).toEqual([3, 3, 3]);
  });

  test("lists clutter once, by its outermost folder", async () => {
    const upload = await read({
      "__MACOSX/s/._SKILL.md": "x",
      "s/.DS_Store": "x",
      "s/._SKILL.md": "x",
      "s/.git/HEAD": "x",
      "s/.git/refs/heads/what?": "x",
      "s/.gitignore": "kept",
      "s/Icon\r": "",
      "s/SKILL.md": "kept",
      "s/SKILL.md:Zone.Identifier": "x",
    });
    expect(texts(upload)).toEqual({ "s/.gitignore": "kept", "s/SKILL.md": "kept" });
    expect(upload.skipped).toEqual([
      { path: "__MACOSX", reason: "macOS metadata" },
      { path: "s/.DS_Store", reason: "macOS metadata" },
      { path: "s/._SKILL.md", reason: "macOS metadata" },
      { path: "s/.git", reason: "Version control data" },
      { path: "s/Icon\\u{d}", reason: "macOS metadata" },
      { path: "s/SKILL.md:Zone.Identifier", reason: "Windows metadata" },
    ]);
  });

  test("composes decomposed names, in link targets too", async () => {
    const upload = await read({ "cafe\u0301/a": "x", b: { link: "cafe\u0301/a" } });
    expect(texts(upload)).toEqual({ b: "x", "caf\u00e9/a": "x" });
  });

  test("turns links to files, folders and other links into files", async () => {
    const upload = await read({
      "plugin/first": { link: "second" },
      "plugin/second": { link: "lib/run.sh" },
      "plugin/lib": { link: "../shared/lib" },
      "plugin/up": { link: "lib/../note" },
      "shared/lib/run.sh": { content: "run", mode: "755" },
      "shared/lib/note": { link: "../note" },
      "shared/note": "note",
    });
    expect(texts(upload)).toMatchObject({
      "plugin/first": "run",
      "plugin/lib/run.sh": "run",
      "plugin/lib/note": "note",
      "plugin/up": "note",
    });
    expect(upload.files).toHaveLength(8);
    expect(upload.files[0]).toEqual(makeFile("plugin/first", "run", "755"));
  });

  test.each([
    ["link_escapes", "s/out", { "s/out": { link: "../../elsewhere" } }],
    ["link_escapes", "out", { out: { link: "/no/such/place" } }],
    ["link_broken", "gone", { gone: { link: "missing" } }],
    ["link_broken", "config", { ".git/config": "secret", config: { link: ".git/config" } }],
    ["link_loop", "self", { self: { link: "self" } }],
    ["link_loop", "s/top", { "s/top": { link: ".." } }],
    ["link_loop", "a/next", { "a/next": { link: "../b" }, "b/next": { link: "../a" } }],
    ["path_not_portable", "s/aux.md", { "s/aux.md": "x" }],
    ["path_not_portable", "ckm:brand", { "ckm:brand/SKILL.md": "x" }],
    ["path_invalid", "a\\u{a}b", { "a\nb": "x" }],
  ])("refuses with %s, naming %s", async (code, path, entries) => {
    await expect(read(entries)).rejects.toMatchObject({ kind: "invalid", ...refusal(code, `"${path}`) });
  });

  test.each([
    ["fileBytes", 10, "SKILLCRIB_MAX_FILE_BYTES", { big: "x".repeat(10) }],
    ["unpackedBytes", 10, "SKILLCRIB_MAX_UNPACKED_BYTES", { a: "12345", b: "12345" }],
    ["uploadEntries", 3, "SKILLCRIB_MAX_UPLOAD_ENTRIES", { a: "", b: "", c: "" }],
    ["pathBytes", 6, "SKILLCRIB_MAX_PATH_BYTES", { ééé: "" }],
    ["pathBytes", 9, "SKILLCRIB_MAX_PATH_BYTES", { "a/bcd": "", alias: { link: "a" } }],
    ["pathDepth", 3, "SKILLCRIB_MAX_PATH_DEPTH", { "a/b/c": "" }],
  ])("allows %s up to its limit of %i and no further", async (name, value, setting, entries) => {
    await expect(read(entries, { [name]: value })).resolves.toHaveProperty("files");
    await expect(read(entries, { [name]: value - 1 })).rejects.toMatchObject({
      kind: "too_large",
      details: { value, limit: value - 1, setting },
    });
  });

  test("counts the bytes that links copy", async () => {
    const entries = { a: "x".repeat(100), b: { link: "a" }, c: { link: "a" } };
    await expect(read(entries, { unpackedBytes: 250 })).rejects.toMatchObject(
      refusal("limit_exceeded", '"c"'),
    );
  });

  test("stops links that double at every level", async () => {
    const levels = Array.from({ length: 28 }, (_, n) =>
      ["a", "b"].map((name) => [`${n}/${name}`, { link: `../${n + 1}` }]),
    );
    await expect(read([...levels.flat(), ["28/leaf", ""]])).rejects.toMatchObject(
      refusal("limit_exceeded", "SKILLCRIB_MAX_UPLOAD_ENTRIES"),
    );
  });
});

describe.each(["zip", "tar"])("a %s that no folder could be", (kind) => {
  const read = (entries) => READERS[kind](entries, DEFAULT_LIMITS);
  const twice = (first, second) => [first, second].map((entry) => ["a", entry]);

  test.each([
    ["path_escapes", "../x", { "../x": "" }],
    ["path_escapes", "/x", { "/x": "" }],
    ["path_escapes", ".git/../../x", { ".git/../../x": "" }],
    ["path_collision", "README.md", { "readme.md": "", "README.md": "" }],
    ["path_collision", "caf\u00e9", { "caf\u00e9": "one", "cafe\u0301": "two" }],
    ["path_collision", "a", twice("one", "two")],
    ["path_collision", "a", twice("one", { link: "b" })],
    ["path_collision", "link", { "d/x": "", link: { link: "d" }, "link/y": "" }],
    ["path_encoding", "s/", { x: { rawName: Buffer.from("732fcbb5c3f72e6d64", "hex"), zip: { flags: 0 } } }],
  ])("is refused with %s, naming %s", async (code, path, entries) => {
    await expect(read(entries)).rejects.toMatchObject(refusal(code, `"${path}`));
  });

  test("may list one file twice", async () => {
    expect(texts(await read(twice("same", "same")))).toEqual({ a: "same" });
  });
});

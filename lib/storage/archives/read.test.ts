import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { linkSync } from "node:fs";
import { join } from "node:path";
import { crc32, gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { makeFile } from "@/lib/core/files/tree";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { tarGzOf, tarOf, zipOf } from "@/test/archives";
import { fileOf, folderOf } from "@/test/folders";
import { readFolder } from "./folder";
import { readUploadFile } from "./read";

const read = (bytes, { fileName = undefined, ...limits } = {}) =>
  readUploadFile(fileOf(bytes), { fileName, limits: { ...DEFAULT_LIMITS, ...limits } });
const refusal = (code, mention = "") => ({ code, message: expect.stringContaining(mention) });
const SKILL = { "s/SKILL.md": "---\nname: s\n---\nDo it.\n", "s/notes.txt": "note ".repeat(200) };

test("a Python environment is skipped and listed, whatever its name", async () => {
  const environments = { "s/.venv/lib/a.py": "", "s/env/pyvenv.cfg": "", "s/env/lib/a.py": "" };
  const { files, skipped } = await read(zipOf({ ...SKILL, ...environments }));
  expect(files.map(({ path }) => path)).toEqual(Object.keys(SKILL));
  expect(skipped.map(({ path }) => path)).toEqual(["s/.venv", "s/env"]);
});

describe("the format", () => {
  test("comes from the content, not the name", async () => {
    const upload = await read(tarGzOf(SKILL), { fileName: "s.zip" });
    expect(upload.files.map((file) => file.path)).toEqual(Object.keys(SKILL));
  });

  test.each([
    ["a BOM and CRLF", Buffer.from("\ufeff---\r\nname: a\r\n---\r\n")],
    ["a stray NUL", Buffer.from("# Title\0")],
    ["UTF-16", Buffer.from("\ufeff# Title", "utf16le")],
    ["tar's magic word in its place", Buffer.from(`${"x".repeat(256)}mustard and more`)],
  ])("of Markdown with %s is one SKILL.md, unchanged", async (_what, bytes) => {
    expect((await read(bytes)).files).toEqual([makeFile("SKILL.md", new Uint8Array(bytes))]);
  });

  test.each([
    ["upload_empty", "is empty", ""],
    ["archive_unsupported", "7z", Buffer.from("377abcaf271c0004", "hex")],
    ["archive_unsupported", "web page", "<!DOCTYPE html><title>Sign in</title>"],
    ["archive_unsupported", "JSON", '{ "name": "a" }'],
    ["archive_unsupported", "holds no tar", gzipSync("text ".repeat(500))],
    ["archive_unsupported", "neither an archive nor text", Buffer.from("89504e470d0a1a0a0000", "hex")],
  ])("is refused with %s: %s", async (code, mention, bytes) => {
    await expect(read(bytes)).rejects.toMatchObject(refusal(code, mention));
  });
});

test.each([
  ["deploy.tar.gz", "deploy"],
  ["C:\\Users\\me\\deploy-1.2.ZIP", "deploy-1.2"],
  ["deploy-1.2", "deploy-1.2"],
  ["SKILL.md", undefined],
])("an upload called %s is named %s", async (fileName, name) => {
  expect((await read("# Text", { fileName })).name).toBe(name);
});

describe("a zip", () => {
  test("from Windows has backslashes and no modes", async () => {
    const windows = { zip: { system: 0, flags: 0 } };
    const upload = await read(zipOf({ "agents\\": windows, "agents\\a.yaml": { content: "a", ...windows } }));
    expect(upload.files).toEqual([makeFile("agents/a.yaml", "a")]);
  });

  test("from Finder has UTF-8 names without the flag", async () => {
    const upload = await read(zipOf({ "说明.md": { zip: { flags: 0 } } }));
    expect(upload.files[0].path).toBe("说明.md");
  });

  test("may give a legacy name's Unicode form in an extra field", async () => {
    const rawName = Buffer.from("cbb5c3f72e6d64", "hex");
    const extra = Buffer.concat([Buffer.from("75700e000100000000", "hex"), Buffer.from("说明.md")]);
    extra.writeUInt32LE(crc32(rawName), 5);
    const upload = await read(zipOf({ x: { rawName, zip: { flags: 0, extra } } }));
    expect(upload.files[0].path).toBe("说明.md");
  });

  test.each([
    ["archive_encrypted", "password", { flags: 1 }],
    ["archive_unsupported", "method 14", { method: 14 }],
    ["archive_corrupt", "checksum", { crc: 1 }],
    ["archive_corrupt", "too many bytes", { size: 10 }],
    ["archive_corrupt", "not enough bytes", { size: 2_000_000 }],
    ["limit_exceeded", "SKILLCRIB_MAX_FILE_BYTES", { size: 2 ** 31 }],
  ])("is refused with %s: %s", async (code, mention, zip) => {
    const error = await read(zipOf({ "s/data": { content: Buffer.alloc(1_000_000), zip } })).catch((e) => e);
    expect(error).toMatchObject(refusal(code, mention));
    expect(error.message).toContain('"s/data"');
  });

  test("with strong encryption is refused as encrypted", async () => {
    const archive = zipOf({ a: { zip: { flags: 0x41 } } });
    await expect(read(archive)).rejects.toMatchObject(refusal("archive_encrypted"));
  });

  test("whose entries share their data is refused", async () => {
    const one = zipOf({ a: randomBytes(4000) });
    const end = Buffer.from(one.subarray(-22));
    const listing = one.subarray(end.readUInt32LE(16), -22);
    end.writeUInt16LE(2, 10);
    const archive = Buffer.concat([one.subarray(0, -22), listing, end]);
    await expect(read(archive)).rejects.toMatchObject(refusal("archive_corrupt", "overlap"));
  });
});

describe("a tar", () => {
  test.each(["pax", "gnu"])("made by tar in %s format reads as its folder does", async (format) => {
    const folder = folderOf({
      [`${"long-".repeat(22)}é.md`]: "long",
      "bin/run": { content: "run", mode: "755" },
      alias: { link: "bin" },
    });
    linkSync(join(folder, "bin/run"), join(folder, "hard"));
    const flag = format === "gnu" && process.platform === "darwin" ? "gnutar" : format;
    const upload = await read(
      execFileSync("tar", ["-cz", `--format=${flag}`, "-C", folder, ".", "./bin/run"]),
    );
    expect(upload.files).toHaveLength(4);
    expect(upload.files).toEqual((await readFolder(folder, { limits: DEFAULT_LIMITS })).files);
  });

  test.each([
    ["link_escapes", { hardLink: "../secret" }],
    ["link_broken", { hardLink: "absent" }],
    ["archive_unsupported", { type: "S", content: "sparse" }],
  ])("is refused with %s", async (code, entry) => {
    await expect(read(tarOf({ odd: entry }))).rejects.toMatchObject(refusal(code, '"odd"'));
  });

  test("lists a pipe as skipped", async () => {
    const upload = await read(tarOf({ pipe: { type: "6" } }));
    expect(upload.skipped).toEqual([{ path: "pipe", reason: expect.stringContaining("pipe") }]);
  });

  test.each([
    ["skipped content", () => tarGzOf({ ".git/pack": Buffer.alloc(20_000) })],
    ["padding", () => gzipSync(Buffer.concat([tarOf(SKILL), Buffer.alloc(8_000_000)]))],
  ])("cannot hide a bomb in %s", async (_where, bomb) => {
    await expect(read(bomb(), { unpackedBytes: 10_000, uploadEntries: 10 })).rejects.toMatchObject(
      refusal("limit_exceeded", "SKILLCRIB_MAX_UNPACKED_BYTES"),
    );
  });
});

test("an upload past its limit is refused unread", async () => {
  await expect(read("x".repeat(11), { uploadBytes: 10 })).rejects.toMatchObject(
    refusal("limit_exceeded", "11 bytes; the limit is 10 (SKILLCRIB_MAX_UPLOAD_BYTES)"),
  );
});

describe.each([
  ["zip", zipOf(SKILL), { from: 4, spare: 0, step: 7 }],
  ["tar", tarOf(SKILL), { from: 320, spare: 512, step: 64 }],
  ["tar.gz", tarGzOf(SKILL), { from: 2, spare: 0, step: 3 }],
])("a damaged %s", (_kind, whole, { from, spare, step }) => {
  test("is refused wherever it is cut", async () => {
    for (let length = from; length < whole.length - spare; length += step) {
      await expect(read(whole.subarray(0, length)), `${length} bytes`).rejects.toMatchObject(
        refusal("archive_corrupt"),
      );
    }
  });

  test("never fails without a refusal, whichever byte changes", async () => {
    const change = fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), async (offset, value) => {
      const damaged = Buffer.from(whole);
      damaged[offset] = value;
      await read(damaged).catch((error) => expect(error.name, error.stack).toBe("AppError"));
    });
    await fc.assert(change, { seed: 1, numRuns: 150 });
  });
});

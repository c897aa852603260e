import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { afterAll, expect } from "vitest";
import { checkNoCollisions, checkPath } from "@/lib/core/files/paths";
import { makeFile, totalSize } from "@/lib/core/files/tree";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { tarGzOf, tarOf, zipOf } from "@/test/archives";
import { fuzz, isStorable, outcomeOf } from "@/test/fuzz/check";
import { byteSplices, PATH_TOKENS, splicedBytes, splicesOf, textOf } from "@/test/fuzz/mutations";
import { readUploadFile } from "./read";

const limits = { ...DEFAULT_LIMITS, uploadEntries: 200, unpackedBytes: 100_000 };
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "skillcrib-test-")));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** Whatever the bytes, the outcome is a refusal that can be shown, or a tree that can be written anywhere. */
async function read(bytes) {
  writeFileSync(join(scratch, "upload"), bytes);
  const { result, refusal } = await outcomeOf(() => readUploadFile(join(scratch, "upload"), { limits }));
  expect(isStorable([refusal?.message, refusal?.details, result?.skipped]), "it can be stored").toBe(true);
  const files = result?.files ?? [];
  for (const file of files) {
    checkPath(file.path, limits);
    expect(file.sha256).toBe(makeFile(file.path, file.bytes).sha256);
  }
  checkNoCollisions(files.map((file) => file.path));
  expect(totalSize(files)).toBeLessThanOrEqual(limits.unpackedBytes);
  return { result, refusal };
}

const oddPath = textOf(PATH_TOKENS, 5).filter((path) => !path.includes("\0"));
const plainPath = fc
  .array(fc.constantFrom("a", "b", "c"), { minLength: 1, maxLength: 3 })
  .map((names) => names.join("/"));
const target = fc
  .array(fc.constantFrom("a", "b", "c", "..", "."), { minLength: 1, maxLength: 4 })
  .map((names) => names.join("/"));
const file = fc.record({ content: fc.string({ maxLength: 8 }), mode: fc.constantFrom("644", "755") });

const anyEntries = fc.array(
  fc.tuple(
    fc.oneof(oddPath, plainPath).filter((path) => /[^/\\]$/.test(path)),
    fc.oneof(
      file,
      file,
      fc.record({ link: fc.oneof(target, oddPath).filter((to) => Buffer.byteLength(to) < 100) }),
    ),
  ),
  { maxLength: 4 },
);

fuzz("the same entries give the same tree as a zip and as a tar", 200, anyEntries, async (entries) => {
  const whole = [["SKILL.md", "Text"], ...entries];
  expect((await read(zipOf(whole))).result).toEqual((await read(tarGzOf(whole))).result);
});

const linked = fc.array(fc.tuple(plainPath, fc.oneof(file, file, fc.record({ link: target }))), {
  minLength: 2,
  maxLength: 4,
});

fuzz(
  "a link gives the file that the system finds after tar has unpacked it",
  200,
  linked,
  async (entries) => {
    const { result } = await read(tarOf(entries));
    if (!result || !entries.some(([, entry]) => entry.link)) return;
    const top = mkdtempSync(join(scratch, "unpacked-"));
    execFileSync("tar", ["-xf", join(scratch, "upload"), "-C", top]);
    for (const { path, bytes, mode } of result.files) {
      const real = realpathSync.native(join(top, path));
      expect(real.startsWith(`${top}/`)).toBe(true);
      expect([readFileSync(real), statSync(real).mode & 0o100 ? "755" : "644"]).toEqual([
        Buffer.from(bytes),
        mode,
      ]);
    }
    rmSync(top, { recursive: true });
  },
);

const SKILL = {
  "s/": "",
  "s/SKILL.md": "---\nname: s\n---\nDo it.\n",
  [`s/${"long-".repeat(22)}.sh`]: { content: "echo ".repeat(200), mode: "755" },
  "s/alias": { link: "SKILL.md" },
  "s/.DS_Store": "clutter",
};
const CONTENTS = [SKILL["s/SKILL.md"], "echo ".repeat(200), "SKILL.md", "clutter"];

const damaged = fc.tuple(fc.constantFrom(zipOf(SKILL), tarGzOf(SKILL)), byteSplices);

fuzz(
  "a damaged zip or tar.gz never gives bytes that were not packed",
  400,
  damaged,
  async ([whole, splices]) => {
    const bytes = splicedBytes(whole, splices);
    const { result } = await read(bytes);
    // Without its first bytes it is no archive, and may pass for one Markdown file.
    if (!bytes.subarray(0, 4).equals(whole.subarray(0, 4))) return;
    for (const one of result?.files ?? [])
      expect([...CONTENTS, ""]).toContain(Buffer.from(one.bytes).toString());
  },
);

/** Where a tar header keeps its name, mode, size, type, link target, format and the prefix of its name. */
const FIELDS = [0, 100, 124, 133, 156, 157, 257, 345];
const headerChange = fc.record({
  header: fc.nat(20),
  field: fc.constantFrom(...FIELDS),
  text: fc.oneof(
    fc.constantFrom(
      ..."0 1 2 3 5 6 7 x g L K S V -1 9 77777777777 ustar\x0000 ../ / \xff\xff \x80 \0".split(" "),
    ),
    fc.string({ maxLength: 4 }),
  ),
});

/** The checksum is made right again, since it would stop nearly every change at the door. */
function withHeadersChanged(whole, changes) {
  const tar = Buffer.from(whole);
  const blocks = Array.from({ length: tar.length / 512 }, (_, n) => tar.subarray(n * 512, (n + 1) * 512));
  const headers = blocks.filter((block) => block.toString("latin1", 257, 262) === "ustar");
  for (const { header, field, text } of changes) {
    const block = headers[header % headers.length];
    block.write(text, field, "latin1");
    const sum = block.fill(" ", 148, 156).reduce((total, byte) => total + byte, 0);
    block.write(`${sum.toString(8).padStart(6, "0")}\0`, 148);
  }
  return tar;
}

const TAR = tarOf({ ...SKILL, "s/hard": { hardLink: "s/SKILL.md" } });
const headerChanges = fc.array(headerChange, { minLength: 1, maxLength: 3 });

fuzz(
  "a tar with any header is read or refused",
  400,
  fc.tuple(headerChanges, fc.boolean()),
  ([changes, gzipped]) => {
    const tar = withHeadersChanged(TAR, changes);
    return read(gzipped ? gzipSync(tar) : tar);
  },
);

const extended = fc.tuple(
  fc.constantFrom("x", "g"),
  fc.array(
    fc.tuple(
      fc.constantFrom("path", "linkpath", "size", "GNU.sparse.size", "__proto__"),
      fc.oneof(textOf(PATH_TOKENS, 4), fc.constantFrom("0", "3", "513", "-1", "1e9", "9".repeat(400))),
    ),
    { maxLength: 3 },
  ),
  fc.option(splicesOf(fc.constantFrom([0x2d], [0x30], [0x39], [0x20], [0x0a]), 1)),
  fc.nat(4),
);

fuzz(
  "a tar with any extended header is read or refused",
  300,
  extended,
  ([type, fields, splices, before]) => {
    const records = fields.map(([key, value]) => {
      const rest = ` ${key}=${value}\n`;
      return String(Buffer.byteLength(rest) + 4).padStart(4, "0") + rest;
    });
    const content = splicedBytes(Buffer.from(records.join("")), splices ?? []);
    return read(tarOf(Object.entries(SKILL).toSpliced(before, 0, ["header", { type, content }])));
  },
);

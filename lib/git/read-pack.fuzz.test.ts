import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect } from "vitest";
import { checkPath } from "@/lib/core/files/paths";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { readCommit } from "@/lib/storage/archives/git-commit";
import { fuzz, isStorable, outcomeOf } from "@/test/fuzz/check";
import { byteSplices, PATH_TOKENS, splicedBytes, textOf } from "@/test/fuzz/mutations";
import { deltaOn, idOf, packed, packOf, repositoryOf } from "@/test/packs";
import { readPack } from "./read-pack";

const limits = { ...DEFAULT_LIMITS, uploadEntries: 200, unpackedBytes: 10_000_000 };
const scratch = mkdtempSync(join(tmpdir(), "skillcrib-test-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** Runs git in a new repository, which is gone afterwards. */
function withGit(use) {
  const cwd = mkdtempSync(join(scratch, "repository-"));
  const env = { PATH: process.env.PATH, HOME: scratch, GIT_CONFIG_NOSYSTEM: "1" };
  const git = (line, input) => execFileSync("git", line.split(" "), { cwd, env, input, stdio: "pipe" });
  git("init --bare --template=");
  try {
    return use(git);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

const textsOf = (objects) => new Set([...objects.values()].map(({ bytes }) => bytes.toString("latin1")));

/** Versions of one file, which git stores as deltas of each other. Past 64 KiB a copy takes several steps. */
const versions = fc
  .tuple(fc.constantFrom(20, 400, 9000), fc.array(byteSplices, { minLength: 1, maxLength: 5 }))
  .map(([lines, changes]) => {
    const all = [Buffer.from(Array.from({ length: lines }, (_, n) => `Line ${n * n}\n`).join(""))];
    for (const splices of changes) all.push(splicedBytes(all.at(-1), splices));
    return all;
  });

function packedByGit(blobs, byOffset) {
  return withGit((git) => {
    git("unpack-objects", packOf(...blobs.map((bytes) => packed("blob", bytes))));
    const ids = new Set(blobs.map((bytes) => `${idOf("blob", bytes)}\n`));
    return git(`pack-objects --stdout${byOffset ? " --delta-base-offset" : ""}`, [...ids].join(""));
  });
}

fuzz("what git packs is read back", 10, fc.tuple(versions, fc.boolean()), ([blobs, byOffset]) => {
  const expected = new Set(blobs.map((bytes) => bytes.toString("latin1")));
  expect(textsOf(readPack(packedByGit(blobs, byOffset), limits))).toEqual(expected);
});

const BASE = Buffer.from("The quick brown fox jumps over the lazy dog. ".repeat(4));
const SMALL = [BASE, Buffer.concat([BASE, Buffer.from("Again.")]), BASE.subarray(9)];
const PACKS = [true, false].map((byOffset) => packedByGit(SMALL, byOffset));

fuzz(
  "a damaged pack gives only objects under their own ids",
  1000,
  fc.tuple(fc.constantFrom(...PACKS), byteSplices),
  async ([pack, splices]) => {
    const { result = [] } = await outcomeOf(() => readPack(splicedBytes(pack, splices), limits));
    for (const [id, { type, bytes }] of result) expect(idOf(type, bytes)).toBe(id);
  },
);

// From 180 bytes to 14: copy 9 from offset 4, insert "!?", copy the first 3.
const STEPS = Buffer.from([0xb4, 1, 14, 0x91, 4, 9, 2, 0x21, 0x3f, 0x90, 3]);

fuzz("a delta that is read gives what git makes of it", 300, byteSplices, async (splices) => {
  const pack = packOf(packed("blob", BASE), deltaOn(BASE, splicedBytes(STEPS, splices)));
  const { result } = await outcomeOf(() => readPack(pack, limits));
  if (!result) return;
  const listing = withGit((git) => {
    git("unpack-objects", pack);
    return git("cat-file --batch-all-objects --batch-check=%(objectname)").toString();
  });
  expect([...result.keys()].sort()).toEqual(listing.trim().split("\n"));
});

const name = fc.oneof(
  fc.constantFrom("a", "b", "c", "d", "", "."),
  textOf(PATH_TOKENS, 3).filter((text) => !text.includes("\0")),
);
const { folder } = fc.letrec((tie) => ({
  folder: fc.array(fc.tuple(name, tie("entry")), { maxLength: 3 }),
  entry: fc.oneof(
    { maxDepth: 3 },
    fc.record({ mode: fc.constantFrom("100644", "100755"), content: fc.uuid() }),
    fc.record({
      mode: fc.constantFrom("120000", "160000", "0", "x"),
      content: fc.constantFrom("a", "../a", "..", "/"),
    }),
    tie("folder"),
  ),
}));

const filesIn = (entries, above = []) =>
  entries.flatMap(([one, entry]) =>
    Array.isArray(entry) ? filesIn(entry, [...above, one]) : [{ names: [...above, one], ...entry }],
  );

fuzz(
  "a commit is refused, or each of its files is read or listed as skipped",
  500,
  folder,
  async (entries) => {
    const { pack, commit } = repositoryOf(entries);
    writeFileSync(join(scratch, "pack"), pack);
    const { result, refusal } = await outcomeOf(() =>
      readCommit(join(scratch, "pack"), { commit, folder: "", limits }),
    );
    if (refusal) return expect(isStorable(refusal.message)).toBe(true);
    for (const { path } of result.files) checkPath(path, limits);
    const contents = result.files.map(({ bytes }) => Buffer.from(bytes).toString());
    const missing = filesIn(entries).filter(
      ({ mode, content }) => mode.startsWith("100") && !contents.includes(content),
    );
    if (result.skipped.length === 0) expect(missing).toEqual([]);
  },
);

import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { makeFile, sortByPath } from "@/lib/core/files/tree";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { sha256Hex } from "@/lib/core/text/hash";
import { fileOf } from "@/test/folders";
import { readUploadFile } from "./read";
import { writeZip } from "./write";

afterEach(() => vi.unstubAllEnvs());

test("files read back with the same names, bytes and modes", async () => {
  const file = fc.tuple(
    fc.constantFrom("SKILL.md", "a/b c.bin", "说明/😀.md", "__proto__", "10", "9"),
    fc.uint8Array({ maxLength: 3000, size: "max" }),
    fc.constantFrom("644", "755"),
  );
  const roundTrip = fc.asyncProperty(fc.uniqueArray(file, { selector: ([path]) => path }), async (parts) => {
    const files = parts.map((part) => makeFile(...part));
    const upload = await readUploadFile(fileOf(await writeZip(files)), { limits: DEFAULT_LIMITS });
    expect(upload.files).toEqual(sortByPath(files));
  });
  await fc.assert(roundTrip, { seed: 1, numRuns: 40 });
});

// Indexes publish each zip's hash, so a change here is a change for every subscriber.
test.each(["UTC", "Pacific/Kiritimati", "America/St_Johns"])(
  "the bytes are fixed, also in %s",
  async (zone) => {
    vi.stubEnv("TZ", zone);
    const files = [makeFile("run.sh", "echo hello\n".repeat(50), "755"), makeFile("SKILL.md", "# Skill\n")];
    for (const order of [files, files.toReversed()]) {
      expect(sha256Hex(await writeZip(order))).toBe(
        "26179fedcc7c8bd9a604cab9be851ded9c0d64b11626cdf9be750ec19a026d8b",
      );
    }
  },
);

import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isAppError } from "@/lib/core/errors";
import { DEFAULT_LIMITS } from "@/lib/core/limits";
import { readPack } from "./read-pack";

const idOf = (text) => createHash("sha1").update(`blob ${text.length}\0${text}`).digest("hex");
const packOf = (...objects) =>
  Buffer.concat([Buffer.from("PACK\0\0\0\x02\0\0\0"), Buffer.of(objects.length), ...objects]);
const blob = (text, stated = text.length) => Buffer.concat([Buffer.of(0x30 | stated), deflateSync(text)]);
const deltaOn = (text, steps) =>
  Buffer.concat([
    Buffer.of(0x70 | steps.length),
    Buffer.from(idOf(text), "hex"),
    deflateSync(Buffer.from(steps)),
  ]);

// From 5 bytes to 4: copy 3 from offset 1, then insert "!".
const PACK = packOf(deltaOn("hello", [5, 4, 0x91, 1, 3, 1, 0x21]), blob("hello"));

test("a delta may come before its base", () => {
  expect(readPack(PACK, DEFAULT_LIMITS).get(idOf("ell!")).bytes.toString()).toBe("ell!");
});

test("an object larger than it states is not inflated", () => {
  expect(() => readPack(packOf(blob("a".repeat(1000), 3)), DEFAULT_LIMITS)).toThrow(/cannot be read/);
});

test("a delta that states a huge result meets the limit before it is applied", () => {
  const pack = packOf(blob("hello"), deltaOn("hello", [5, 0xff, 0xff, 0xff, 0xff, 0x7f]));
  expect(() => readPack(pack, DEFAULT_LIMITS)).toThrow(/SKILLCRIB_MAX_UNPACKED_BYTES/);
});

test("a damaged pack is refused in words, or yields only objects that match their ids", () => {
  const damage = fc.tuple(fc.nat(PACK.length - 1), fc.nat(255), fc.nat(PACK.length));
  fc.assert(
    fc.property(damage, ([at, byte, length]) => {
      const pack = Buffer.from(PACK).fill(byte, at, at + 1);
      try {
        const objects = [...readPack(pack.subarray(0, length), DEFAULT_LIMITS)];
        return objects.every(([id, { type, bytes }]) => type !== "blob" || id === idOf(bytes.toString()));
      } catch (error) {
        return isAppError(error);
      }
    }),
  );
});

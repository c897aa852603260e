// Changes to valid input, which reach much deeper into a parser than random input does.
import fc from "fast-check";

/** Takes out `cut` units at an offset, which wraps around, and puts `put` in their place. */
export interface Splice<T> {
  readonly at: number;
  readonly cut: number;
  readonly put: T;
}

const anywhere = fc.noBias(fc.nat(2 ** 20));

export function splicesOf<T>(put: fc.Arbitrary<T>, maxLength = 4): fc.Arbitrary<Splice<T>[]> {
  const cut = fc.constantFrom(0, 0, 1, 1, 2, 4, 16, 2 ** 20);
  return fc.array(fc.record({ at: anywhere, cut, put }), { minLength: 1, maxLength });
}

/** Text made of a grammar's own tokens, and now and then any character. */
export function textOf(tokens: readonly string[], maxLength = 12): fc.Arbitrary<string> {
  const unit = fc.oneof(
    { arbitrary: fc.constantFrom(...tokens), weight: 12 },
    { arbitrary: fc.string({ unit: "binary", minLength: 1, maxLength: 1 }), weight: 1 },
  );
  return fc.array(unit, { maxLength, size: "max" }).map((units) => units.join(""));
}

export function splicedText(text: string, splices: readonly Splice<string>[]): string {
  return splices.reduce((now, { at, cut, put }) => {
    const offset = at % (now.length + 1);
    return now.slice(0, offset) + put + now.slice(offset + cut);
  }, text);
}

const EDGES = [[0], [1], [0x7f], [0x80], [0xff], [0, 0, 0, 0], [0xff, 0xff], [0xff, 0xff, 0xff, 0xff]];
const someBytes = fc.oneof(fc.constantFrom(...EDGES), fc.array(fc.nat(255), { maxLength: 4 }));

/** Most of these keep the length, so that the offsets in a binary format stay right. */
export const byteSplices = fc.oneof(
  splicesOf(someBytes),
  splicesOf(someBytes).map((splices) => splices.map((one) => ({ ...one, cut: one.put.length }))),
  splicesOf(someBytes, 1).map((splices) => splices.map((one) => ({ ...one, cut: one.put.length }))),
);

export function splicedBytes(bytes: Buffer, splices: readonly Splice<readonly number[]>[]): Buffer {
  return splices.reduce((now, { at, cut, put }) => {
    const offset = at % (now.length + 1);
    return Buffer.concat([now.subarray(0, offset), Buffer.from(put), now.subarray(offset + cut)]);
  }, bytes);
}

/** The bytes as a network might deliver them. The sizes repeat. */
export async function* inChunks(bytes: Buffer, sizes: readonly number[]): AsyncGenerator<Buffer> {
  for (let at = 0, turn = 0; at < bytes.length; turn++) {
    const size = sizes[turn % sizes.length];
    yield bytes.subarray(at, at + size);
    at += size;
  }
}

export const chunkSizes = fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1, maxLength: 5 });

/** What tends to go wrong in any text. */
export const ODD_CHARACTERS = [
  "\0",
  "\r",
  "\t",
  "\u00A0",
  "\u0085",
  "\u2028",
  "\uFEFF",
  "\u202E",
  "e\u0301",
  "😀",
];

/** What tends to go wrong in a path. */
export const PATH_TOKENS = [
  ..."a a b A / / / \\ . .. ../ ./ C: ~ .git .GIT git~1 con NUL. ._ __MACOSX é ß ſ İ K : * ／ ‥".split(" "),
  ...[" ", "\u200C", "x".repeat(100), ...ODD_CHARACTERS],
];
